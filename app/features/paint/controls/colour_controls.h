#pragma once

#include "app/features/paint/controls/paint_chooser.h"

namespace windfall::paint {

// The commonest colours in a row, one click away. It shows as many as there is room for.
class ColourStrip : public QWidget {
    Q_OBJECT

public:
    explicit ColourStrip(QWidget* parent = nullptr);

    QSize sizeHint() const override { return maximumSize(); }

Q_SIGNALS:
    void picked(const QColor& colour);

protected:
    void resizeEvent(QResizeEvent* event) override;
};

// The pop-up closes once the chooser is finished, and takes it with it.
PaintChooser* popUpPaintChooser(Swatch& well, const Paint& paint, PaintChooser::Gradients gradients);

} // namespace windfall::paint
