#pragma once

#include "app/features/paint/artwork/paint.h"
#include "app/ui/colour_picker.h"

namespace windfall::paint {

void showPaintOn(Swatch& swatch, const Paint& paint);

// A colour picker under a row that makes its colour one end of a gradient.
class PaintChooser : public QWidget {
    Q_OBJECT

public:
    enum class Gradients { Offered, NotOffered };

    PaintChooser(const Paint& paint, Gradients gradients);

Q_SIGNALS:
    void picked(const windfall::paint::Paint& paint);
    // A ready colour was clicked, and there is no second one to choose.
    void finished();

private:
    QLayout* makeGradientRow();
    Paint withFade(Paint::Fade fade) const;
    void chooseEnd(QColor Paint::*end);
    void change(const Paint& paint);
    void refresh();

    Paint m_paint;
    QColor Paint::*m_end = &Paint::colour; // The one that the picker sets.
    ColourPicker* m_picker;
    QList<Swatch*> m_fades;
    QWidget* m_ends = nullptr;
    Swatch* m_first = nullptr;
    Swatch* m_second = nullptr;
};

} // namespace windfall::paint
