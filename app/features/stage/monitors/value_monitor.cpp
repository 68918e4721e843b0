#include "app/features/stage/monitors/value_monitor.h"

#include "app/features/stage/monitors/monitor_text.h"
#include "app/features/stage/monitors/slider_range_dialog.h"
#include "app/ui/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace windfall {
namespace {

// In stage pixels, and close to Scratch's, since projects arrange their monitors by them.
constexpr double readoutHeight = 23;
constexpr double sliderHeight = 19;
constexpr double readoutMargin = 8;
constexpr double knobRadius = 6.5;

double advanceOf(const QFont& font, const QString& text)
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text));
}

void drawElided(QPainter& painter, const QRectF& rect, const QString& text)
{
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, rect.width() + 1));
}

} // namespace

bool ValueMonitor::readValue()
{
    const std::optional<Value> value = document().player().runtime().monitorValue(monitor());
    if (!value)
        return false;
    m_number = value->toNumber();
    if (QString text = monitorText(*value); text != m_text) {
        m_text = std::move(text);
        setAccessibleDescription(m_text);
        updatePlace();
    }
    return true;
}

QFont ValueMonitor::shownFont() const
{
    QFont font = valueFont();
    if (isLarge())
        font.setPixelSize(16);
    return font;
}

double ValueMonitor::labelWidth() const
{
    return std::min(advanceOf(labelFont(), label()), stageWidth / 2.0);
}

QSizeF ValueMonitor::contentSize() const
{
    const double text = advanceOf(shownFont(), m_text);
    if (isLarge())
        return {std::clamp(text + 10, 48.0, double(stageWidth)), readoutHeight + 2};
    const double width = labelWidth() + std::max(text + 8, 40.0) + 3 * readoutMargin;
    if (hasSlider())
        return {std::clamp(width, 130.0, double(stageWidth)), readoutHeight + sliderHeight};
    return {std::min(width, double(stageWidth)), readoutHeight};
}

QLineF ValueMonitor::track() const
{
    const double y = readoutHeight + sliderHeight / 2 - 1.5;
    const double inset = readoutMargin + knobRadius - 2;
    return {inset, y, contentSize().width() - inset, y};
}

void ValueMonitor::paintContent(QPainter& painter)
{
    QRectF patch({0, 0}, contentSize());
    if (!isLarge()) {
        paintPanel(painter);
        painter.setFont(labelFont());
        painter.setPen(themeColours().text);
        drawElided(painter, {readoutMargin, 0, labelWidth(), readoutHeight}, label());
        patch.setCoords(labelWidth() + 2 * readoutMargin, 3, patch.right() - readoutMargin,
                        readoutHeight - 3);
    }
    paintPatch(painter, patch);
    painter.setFont(shownFont());
    drawElided(painter, patch.adjusted(3, -2, -3, 2), m_text);
    if (hasSlider())
        paintSlider(painter);
}

void ValueMonitor::paintSlider(QPainter& painter) const
{
    const double share = (m_number - monitor().sliderMin) / (monitor().sliderMax - monitor().sliderMin);
    const QLineF line = track();
    const QPointF knob = line.pointAt(std::isnan(share) ? 0 : std::clamp(share, 0.0, 1.0));
    const ThemeColours& colours = themeColours();
    painter.setPen(QPen(colours.border, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line);
    painter.setPen(QPen(colours.accent, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(line.p1(), knob);
    painter.setPen(QPen(colours.accent, 2));
    painter.setBrush(colours.surface);
    painter.drawEllipse(knob, knobRadius - 1, knobRadius - 1);
}

bool ValueMonitor::takePress(QPointF pos)
{
    if (!hasSlider() || pos.y() < readoutHeight - 2)
        return false;
    // The monitor grows with its number, which must not move the track under the pointer.
    m_heldTrack = track();
    dragContent(pos);
    return true;
}

void ValueMonitor::dragContent(QPointF pos)
{
    const double share = std::clamp((pos.x() - m_heldTrack.x1()) / m_heldTrack.dx(), 0.0, 1.0);
    const double stepsPerUnit = monitor().isDiscrete ? 1 : 100;
    const double exact = std::lerp(monitor().sliderMin, monitor().sliderMax, share);
    const auto [lowest, highest] = std::minmax(monitor().sliderMin, monitor().sliderMax);
    const double value = std::clamp(std::round(exact * stepsPerUnit) / stepsPerUnit + 0.0, lowest, highest);
    if (value != m_number)
        document().player().post(VariableChange{monitor().sprite, monitor().id, value});
}

void ValueMonitor::mouseDoubleClickEvent(QMouseEvent* event)
{
    const bool isOnSlider = hasSlider() && event->position().y() / scale() >= readoutHeight - 2;
    if (isOnSlider || !isEditable() || event->button() != Qt::LeftButton)
        mousePressEvent(event);
    else if (monitor().mode == Monitor::Mode::Default)
        setMode(Monitor::Mode::Large);
    else
        setMode(isLarge() && isVariable() ? Monitor::Mode::Slider : Monitor::Mode::Default);
}

void ValueMonitor::fillMenu(QMenu& menu)
{
    const auto addMode = [&](const QString& text, Monitor::Mode mode) {
        QAction* action = menu.addAction(text, this, [this, mode] { setMode(mode); });
        action->setCheckable(true);
        action->setChecked(monitor().mode == mode);
    };
    addMode(tr("Normal Readout"), Monitor::Mode::Default);
    addMode(tr("Large Readout"), Monitor::Mode::Large);
    if (isVariable())
        addMode(tr("Slider"), Monitor::Mode::Slider);
    if (hasSlider())
        menu.addAction(tr("Change Slider Range…"), this, &ValueMonitor::askForRange);
}

void ValueMonitor::setMode(Monitor::Mode mode)
{
    editMonitor(tr("Change Monitor"), [mode](Monitor& monitor) { monitor.mode = mode; });
}

void ValueMonitor::askForRange()
{
    auto* dialog =
        new SliderRangeDialog({monitor().sliderMin, monitor().sliderMax, monitor().isDiscrete}, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        editMonitor(tr("Change Slider Range"), [range = dialog->range()](Monitor& monitor) {
            monitor.sliderMin = range.lowest;
            monitor.sliderMax = range.highest;
            monitor.isDiscrete = range.isDiscrete;
        });
    });
    dialog->open();
}

} // namespace windfall
