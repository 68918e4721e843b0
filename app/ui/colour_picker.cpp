#include "app/ui/colour_picker.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QAbstractSlider>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

namespace windfall {

// A slider whose track shows the colours that it would give. A click anywhere on it goes straight there.
class ColourSlider final : public QAbstractSlider {
public:
    ColourSlider()
    {
        setOrientation(Qt::Horizontal);
        setRange(0, 100);
        setFixedHeight(26);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setCursor(Qt::PointingHandCursor);
    }

    void setShades(const QGradientStops& shades)
    {
        m_shades = shades;
        update();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        setValue(qRound((event->position().x() - travel().x1()) / travel().dx() * maximum()));
    }
    void paintEvent(QPaintEvent*) override
    {
        QLinearGradient gradient(travel().p1(), travel().p2());
        gradient.setStops(m_shades);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(themeColours().border);
        painter.setBrush(gradient);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 3.5, -1.5, -3.5), 9.5, 9.5);
        painter.setPen(QPen(hasFocus() ? themeColours().accent : themeColours().mutedText, 2));
        painter.setBrush(Qt::white);
        painter.drawEllipse(travel().pointAt(double(value()) / maximum()), 11, 11);
    }

private:
    QLineF travel() const
    {
        return {height() / 2.0, height() / 2.0, width() - height() / 2.0, height() / 2.0};
    }

    QGradientStops m_shades;
};

Swatch::Swatch(const QColor& colour, int diameter, QWidget* parent)
    : QAbstractButton(parent), m_colour(colour)
{
    setFixedSize(diameter, diameter);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void Swatch::setColour(const QColor& colour)
{
    m_colour = colour;
    m_gradient = {};
    update();
}

void Swatch::setGradient(const QBrush& gradient)
{
    m_gradient = gradient;
    update();
}

void Swatch::paintEvent(QPaintEvent*)
{
    const ThemeColours& colours = themeColours();
    const QPointF middle = QRectF(rect()).center();
    const double radius = width() / 2.0 - 3.5;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isChecked() || underMouse() || hasFocus()) {
        painter.setPen(QPen(colours.accent, 2));
        painter.drawEllipse(middle, radius + 2.5, radius + 2.5);
    }
    painter.setPen(colours.strongBorder);
    painter.setBrush(m_colour.isValid() && !m_gradient.gradient() ? m_colour : Qt::white);
    painter.drawEllipse(middle, radius, radius);
    if (m_gradient.gradient()) {
        QBrush brush = m_gradient;
        brush.setTransform({2 * radius, 0, 0, 2 * radius, middle.x() - radius, middle.y() - radius});
        painter.setBrush(brush);
        painter.drawEllipse(middle, radius, radius);
    }
    if (!m_colour.isValid()) {
        const QPointF arm = QPointF(radius, -radius) * 0.62;
        painter.setPen(QPen(colours.danger, 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle - arm, middle + arm);
    } else if (m_isRing) {
        painter.setBrush(colours.surface);
        painter.drawEllipse(middle, radius / 2, radius / 2);
    }
}

ColourPicker::ColourPicker(const QColor& colour, NoColour noColour, QWidget* parent) : QWidget(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addLayout(makePaintbox(noColour));
    layout->addLayout(makeSliders());
    setFocusProxy(m_sliders[0]);
    setColour(colour);
}

void ColourPicker::choose(const QColor& colour)
{
    setColour(colour);
    Q_EMIT picked(colour);
}

void ColourPicker::setColour(const QColor& colour)
{
    const QColor start = colour.isValid() ? colour : QColor(Qt::red);
    const std::array shares = {std::max(0.0F, start.hsvHueF()), start.hsvSaturationF(), start.valueF()};
    const QSignalBlocker quiet(this);
    for (size_t index = 0; index < m_sliders.size(); ++index)
        m_sliders[index]->setValue(qRound(shares[index] * 100));
    showChoice(colour);
}

QLayout* ColourPicker::makePaintbox(NoColour noColour)
{
    constexpr int paintboxColumns = 10;
    const auto addSwatch = [&](const QColor& colour) {
        auto* swatch = new Swatch(colour, 32);
        swatch->setAccessibleName(colour.isValid() ? colour.name() : tr("No colour"));
        swatch->setCheckable(true);
        connect(swatch, &Swatch::clicked, this, [this, colour] {
            choose(colour);
            Q_EMIT swatchClicked();
        });
        return swatch;
    };
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    int index = 0;
    for (const QRgb colour : paintboxColours) {
        grid->addWidget(addSwatch(colour), index / paintboxColumns, index % paintboxColumns);
        ++index;
    }
    if (noColour == NoColour::NotOffered)
        return grid;
    const int lastRow = index / paintboxColumns;
    QLabel* label = plainLabel(tr("No colour"));
    label->setIndent(4);
    grid->addWidget(addSwatch(QColor()), lastRow, 0);
    grid->addWidget(label, lastRow, 1, 1, paintboxColumns - 1);
    return grid;
}

QLayout* ColourPicker::makeSliders()
{
    const QStringList names = {tr("Colour"), tr("Saturation"), tr("Brightness")};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    for (int row = 0; row < names.size(); ++row) {
        ColourSlider* slider = m_sliders[size_t(row)] = new ColourSlider;
        slider->setAccessibleName(names[row]);
        QLabel* number = plainLabel("0", nullptr, Role::Muted);
        number->setFixedWidth(26);
        connect(slider, &QAbstractSlider::valueChanged, number, qOverload<int>(&QLabel::setNum));
        connect(slider, &QAbstractSlider::valueChanged, this, &ColourPicker::mix);
        grid->addWidget(plainLabel(names[row], nullptr, Role::Strong), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(number, row, 2);
    }
    return grid;
}

void ColourPicker::mix()
{
    const auto share = [this](size_t index) { return float(m_sliders[index]->value()) / 100; };
    const QColor colour(QColor::fromHsvF(share(0), share(1), share(2)).rgb());
    showChoice(colour);
    Q_EMIT picked(colour);
}

void ColourPicker::showChoice(const QColor& colour)
{
    for (Swatch* swatch : findChildren<Swatch*>())
        swatch->setChecked(swatch->colour() == colour);
    constexpr int steps = 6;
    for (size_t index = 0; index < m_sliders.size(); ++index) {
        // The rainbow stays bright, so that it can be read while the colour is black.
        std::array shares = {float(m_sliders[0]->value()) / 100, 0.85F, 1.0F};
        if (index > 0)
            shares = {shares[0], float(m_sliders[1]->value()) / 100, float(m_sliders[2]->value()) / 100};
        QGradientStops shades;
        for (int step = 0; step <= steps; ++step) {
            shares[index] = float(step) / steps;
            shades.append({shares[index], QColor::fromHsvF(shares[0], shares[1], shares[2])});
        }
        m_sliders[index]->setShades(shades);
    }
}

} // namespace windfall
