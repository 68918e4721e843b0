#include "app/features/editor/fields/stage_dropper.h"

#include "app/features/editor/fields/callout.h"
#include "app/ui/colour_picker.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace windfall {

StageDropper::StageDropper(QImage stage) : m_stage(std::move(stage)), m_aim(m_stage.rect().center())
{
    setAccessibleName(tr("Stage. Move with the arrow keys, and press Enter to take the colour."));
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

void presentWithDropper(Callout& callout, ColourPicker* picker,
                        const std::function<QImage()>& takeStagePicture)
{
    QToolButton* button = iconButton("editor/dropper", StageDropper::tr("Pick a colour from the stage"));
    button->setText(StageDropper::tr("Pick from the stage"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(picker);
    column->addWidget(button, 0, Qt::AlignCenter);
    callout.present(content);
    picker->setFocus();

    const auto swapTo = [&callout, column, picker, button](QWidget* shown, QWidget* hidden) {
        shown->show();
        shown->setFocus();
        hidden->hide();
        button->setVisible(shown == picker);
        column->activate();
        callout.place();
    };
    QObject::connect(button, &QToolButton::clicked, content, [column, picker, swapTo, takeStagePicture] {
        auto* dropper = new StageDropper(takeStagePicture());
        column->addWidget(dropper);
        swapTo(dropper, picker);
        QObject::connect(dropper, &StageDropper::picked, picker,
                         [picker, dropper, swapTo](const QColor& colour) {
                             swapTo(picker, dropper);
                             dropper->deleteLater();
                             picker->choose(colour);
                         });
    });
}

} // namespace windfall
