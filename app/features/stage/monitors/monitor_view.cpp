#include "app/features/stage/monitors/monitor_view.h"

#include "app/features/stage/monitors/monitor_text.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace windfall {
namespace {

// Without hinting, text takes the same room at every scale.
QFont scalableFont(QFont::Weight weight)
{
    QFont font = interfaceFont(12, weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QColor blockColour(const Catalogue& catalogue, const QString& opcode)
{
    const BlockSpec* spec = catalogue.find(opcode);
    const Category* category = spec ? catalogue.category(spec->category) : nullptr;
    return category ? QColor(category->colour) : themeColours().mutedText;
}

} // namespace

MonitorView::MonitorView(Document& document, QWidget* stage)
    : QWidget(stage), m_document(document), m_valueFont(scalableFont(QFont::Normal)),
      m_labelFont(scalableFont(QFont::Bold))
{
}

bool MonitorView::follow(const Monitor& monitor)
{
    bool isNew = monitor != m_monitor;
    if (std::exchange(m_isLabelInDoubt, false) || isNew) {
        const QString label =
            monitorLabel(monitor, m_document.project(), m_document.catalogue(), blockLanguage());
        isNew |= std::exchange(m_label, label) != label;
        m_monitor = monitor;
        m_colour = blockColour(m_document.catalogue(), monitor.opcode);
        setAccessibleName(m_label);
    }
    if (!readValue())
        return false;
    if (isNew)
        updatePlace();
    return true;
}

void MonitorView::setScale(double scale)
{
    m_scale = scale;
    updatePlace();
}

void MonitorView::givePlace(QPointF position)
{
    m_givenPlace = position;
    updatePlace();
}

QRectF MonitorView::stageRect() const
{
    const QPointF resting = m_monitor.position.value_or(m_givenPlace.value_or(QPointF()));
    return {m_gesture == Gesture::Moving ? m_movedTo : resting, contentSize()};
}

void MonitorView::updatePlace()
{
    const auto scaled = [this](double length) {
        constexpr double farthest = 5000; // A file may hold any number.
        return std::isnan(length) ? 0 : int(std::ceil(std::clamp(length, -farthest, farthest) * m_scale));
    };
    const QRectF place = stageRect();
    setGeometry(scaled(place.x()), scaled(place.y()), scaled(place.width()), scaled(place.height()));
    update();
}

void MonitorView::editMonitor(const QString& title, const std::function<void(Monitor&)>& change)
{
    m_document.edit(title, [&](Project& project) {
        for (Monitor& monitor : project.monitors) {
            if (monitor.id == m_monitor.id && monitor.sprite == m_monitor.sprite)
                change(monitor);
        }
    });
}

void MonitorView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale, m_scale);
    paintContent(painter);
}

void MonitorView::paintPanel(QPainter& painter) const
{
    painter.setPen(themeColours().strongBorder);
    painter.setBrush(themeColours().sunken);
    painter.drawRoundedRect(QRectF({0.5, 0.5}, contentSize() - QSizeF(1, 1)), 5, 5);
}

void MonitorView::paintPatch(QPainter& painter, const QRectF& rect) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(isHighContrast() ? m_colour.lighter(135) : m_colour);
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(isHighContrast() ? Qt::black : Qt::white);
}

void MonitorView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressPos = event->position() / m_scale;
    if (takePress(m_pressPos))
        m_gesture = Gesture::Content;
    else
        m_gesture = m_isEditable ? Gesture::Pressed : Gesture::None;
}

void MonitorView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double dragDistance = 3;
    const QPointF pos = event->position() / m_scale;
    if (m_gesture == Gesture::Content)
        dragContent(pos);
    if (m_gesture == Gesture::Pressed && QLineF(m_pressPos, pos).length() > dragDistance)
        m_gesture = Gesture::Moving;
    if (m_gesture != Gesture::Moving)
        return;
    const QPointF wanted = mapToParent(event->position()) / m_scale - m_pressPos;
    const QSizeF room = (QSizeF(stageWidth, stageHeight) - contentSize()).expandedTo({0, 0});
    m_movedTo = {std::round(std::clamp(wanted.x(), 0.0, room.width())),
                 std::round(std::clamp(wanted.y(), 0.0, room.height()))};
    updatePlace();
}

void MonitorView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Content)
        releaseContent();
    else if (gesture == Gesture::Pressed)
        Q_EMIT clicked(m_monitor);
    else if (gesture == Gesture::Moving)
        editMonitor(tr("Move Monitor"), [this](Monitor& monitor) { monitor.position = m_movedTo; });
}

void MonitorView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_isEditable)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->addSeparator();
    menu->addAction(tr("Hide"), this, [this] {
        editMonitor(tr("Hide Monitor"), [](Monitor& monitor) { monitor.visible = false; });
    });
    menu->popup(event->globalPos());
}

} // namespace windfall
