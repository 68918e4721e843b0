#include "app/features/paint/controls/colour_controls.h"

#include "app/ui/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScreen>

namespace windfall::paint {
namespace {

// Places in the paintbox.
constexpr size_t commonestColours[] = {10, 11, 12, 14, 17, 18, 39, 34, 19, 32};

class ColourPopup final : public QWidget {
public:
    explicit ColourPopup(QWidget* parent) : QWidget(parent, Qt::Popup)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
    }

    void moveOnScreen(QPoint wanted)
    {
        const QRect room = parentWidget()->screen()->availableGeometry();
        move(std::max(room.left(), std::min(wanted.x(), room.right() - width())),
             std::min(wanted.y(), room.bottom() - height()));
    }

protected:
    // It grows for a gradient's second colour.
    void resizeEvent(QResizeEvent*) override { moveOnScreen(pos()); }
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().strongBorder);
        painter.fillRect(rect().adjusted(1, 1, -1, -1), themeColours().surface);
    }
};

} // namespace

ColourStrip::ColourStrip(QWidget* parent) : QWidget(parent)
{
    constexpr int diameter = 25;
    int left = 0;
    for (const size_t place : commonestColours) {
        const QColor colour = paintboxColours[place];
        auto* swatch = new Swatch(colour, diameter, this);
        swatch->setAccessibleName(colour.name());
        swatch->setFocusPolicy(Qt::NoFocus);
        swatch->move(left, 0);
        left += diameter - 1;
        connect(swatch, &Swatch::clicked, this, [this, colour] { Q_EMIT picked(colour); });
    }
    setFixedHeight(diameter);
    setMaximumWidth(left + 1);
}

void ColourStrip::resizeEvent(QResizeEvent*)
{
    for (Swatch* swatch : findChildren<Swatch*>())
        swatch->setVisible(swatch->geometry().right() < width());
}

PaintChooser* popUpPaintChooser(Swatch& well, const Paint& paint, PaintChooser::Gradients gradients)
{
    constexpr int margin = 12;
    auto* popup = new ColourPopup(well.parentWidget());
    auto* chooser = new PaintChooser(paint, gradients);
    QObject::connect(chooser, &PaintChooser::finished, popup, &QWidget::close);
    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->addWidget(chooser);

    popup->adjustSize();
    popup->moveOnScreen(well.mapToGlobal(QPoint(-margin, well.height() + 4)));
    popup->show();
    return chooser;
}

} // namespace windfall::paint
