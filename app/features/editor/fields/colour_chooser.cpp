#include "app/features/editor/fields/colour_chooser.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QSlider>
#include <QToolButton>

namespace windfall {

StageDropper::StageDropper(QImage stage) : m_stage(std::move(stage)), m_aim(m_stage.rect().center())
{
    setAccessibleName(tr("Stage. Move with the arrow keys, and press Enter to take the color."));
    setFixedSize(m_stage.size());
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void StageDropper::aimAt(QPoint pixel)
{
    m_aim = {std::clamp(pixel.x(), 0, width() - 1), std::clamp(pixel.y(), 0, height() - 1)};
    update();
}

void StageDropper::mouseReleaseEvent(QMouseEvent*)
{
    Q_EMIT picked(m_stage.pixelColor(m_aim));
}

void StageDropper::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint heading(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                         int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    aimAt(m_aim + heading * (event->modifiers() & Qt::ShiftModifier ? 1 : 8));
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT picked(m_stage.pixelColor(m_aim));
}

void StageDropper::paintEvent(QPaintEvent*)
{
    constexpr double magnification = 5;
    constexpr double radius = 44;
    const QPointF centre = QPointF(m_aim) + QPointF(0.5, 0.5);
    QPainterPath lens;
    lens.addEllipse(centre, radius, radius);
    QPainter painter(this);
    painter.drawImage(0, 0, m_stage);
    painter.setClipPath(lens);
    painter.drawImage(QRectF(centre * (1 - magnification), QSizeF(m_stage.size()) * magnification), m_stage);
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(lens, QPen(themeColours().text, 11));
    painter.strokePath(lens, QPen(m_stage.pixelColor(m_aim), 9));
    painter.setPen(themeColours().strongBorder);
    painter.drawEllipse(centre, magnification, magnification);
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

ColourChooser::ColourChooser(const QColor& colour, std::function<QImage()> takeStagePicture)
    : m_takeStagePicture(std::move(takeStagePicture)), m_controls(new QWidget)
{
    const QString names[] = {tr("Color"), tr("Saturation"), tr("Brightness")};
    auto* grid = new QGridLayout(m_controls);
    grid->setContentsMargins(6, 2, 6, 2);
    grid->setVerticalSpacing(3);
    for (size_t index = 0; index < m_sliders.size(); ++index) {
        QSlider* slider = m_sliders[index] = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setFixedWidth(170);
        slider->setAccessibleName(names[index]);
        m_numbers[index] = plainLabel({});
        const int row = 2 * int(index);
        grid->addWidget(plainLabel(names[index], nullptr, Role::Strong), row, 0);
        grid->addWidget(m_numbers[index], row, 1, Qt::AlignRight);
        grid->addWidget(slider, row + 1, 0, 1, 2);
        connect(slider, &QSlider::valueChanged, this, [this, index](int value) {
            showSliders();
            Q_EMIT picked(colourWith(index, value));
        });
    }
    QToolButton* dropper = iconButton("editor/dropper", tr("Pick a color from the stage"));
    dropper->setText(tr("Pick from the stage"));
    dropper->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(dropper, &QToolButton::clicked, this, &ColourChooser::showDropper);
    grid->addWidget(dropper, 6, 0, 1, 2, Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_controls);
    setFocusProxy(m_sliders[0]);
    setColour(colour);
}

QColor ColourChooser::colourWith(size_t slider, int value) const
{
    const auto share = [&](size_t index) {
        return float(index == slider ? value : m_sliders[index]->value()) / 100;
    };
    return QColor::fromHsvF(std::fmod(share(0), 1.0F), share(1), share(2));
}

void ColourChooser::setColour(const QColor& colour)
{
    const float shares[] = {std::max(colour.hsvHueF(), 0.0F), colour.hsvSaturationF(), colour.valueF()};
    for (size_t index = 0; index < m_sliders.size(); ++index) {
        const QSignalBlocker quiet(m_sliders[index]);
        m_sliders[index]->setValue(qRound(shares[index] * 100));
    }
    showSliders();
}

void ColourChooser::showSliders()
{
    for (size_t index = 0; index < m_sliders.size(); ++index) {
        QStringList stops;
        for (int value = 0; value <= 100; value += 10)
            stops.append(
                QStringLiteral("stop:%1 %2").arg(value / 100.0).arg(colourWith(index, value).name()));
        m_numbers[index]->setNum(m_sliders[index]->value());
        m_sliders[index]->setStyleSheet(
            QStringLiteral("QSlider:horizontal { min-height: 28px; }"
                           "QSlider::groove:horizontal { height: 20px; border-radius: 10px; "
                           "background: qlineargradient(x1:0, y1:0, x2:1, y2:0, %1); }"
                           "QSlider::sub-page:horizontal { background: transparent; }"
                           "QSlider::handle:horizontal { width: 20px; margin: -2px 0; border-radius: 12px; }")
                .arg(stops.join(u',')));
    }
}

void ColourChooser::showDropper()
{
    auto* dropper = new StageDropper(m_takeStagePicture());
    layout()->addWidget(dropper);
    dropper->show();
    dropper->setFocus();
    m_controls->hide();
    layout()->activate();
    Q_EMIT resized();
    connect(dropper, &StageDropper::picked, this, [this, dropper](const QColor& colour) {
        setColour(colour);
        m_controls->show();
        setFocus();
        dropper->hide();
        dropper->deleteLater();
        layout()->activate();
        Q_EMIT resized();
        Q_EMIT picked(colour);
    });
}

} // namespace windfall
