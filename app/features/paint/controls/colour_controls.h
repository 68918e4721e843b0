#pragma once

#include "app/ui/colour_picker.h"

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

// The pop-up closes once a ready colour is clicked, and takes the picker with it.
ColourPicker* popUpColourPicker(Swatch& well);

} // namespace windfall::paint
