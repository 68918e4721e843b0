#pragma once

#include "app/features/paint/canvas.h"

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace windfall {
class Swatch;
}

namespace windfall::paint {

class ColourStrip;

// The colours, and whatever else the current tool can be told: a size, a font, the kind of a point.
class OptionBar : public QWidget {
    Q_OBJECT

public:
    OptionBar(Easel& easel, Canvas& canvas, QWidget* parent = nullptr);

    // For after the tool has changed. The palette is followed without being told.
    void refresh();

private:
    QWidget* addGroup(const QString& label, const QList<QWidget*>& controls);
    void addColours();
    void addSize();
    void addFont();
    void addPointButtons();
    void addCentreButtons();
    void pickColour(Swatch& well, VectorArt::Part part);
    void setColour(VectorArt::Part part, const Paint& paint, const QString& mergeKey = {});
    int Palette::*sizeInUse() const;
    bool needsPlainInk() const;

    Easel& m_easel;
    Canvas& m_canvas;
    Swatch* m_fill = nullptr;
    ColourStrip* m_strip = nullptr;
    Swatch* m_outline = nullptr;
    QSpinBox* m_outlineWidth = nullptr;
    QSlider* m_size = nullptr;
    QLabel* m_sizeNumber = nullptr;
    QComboBox* m_font = nullptr;
    QWidget* m_fillGroup = nullptr;
    QWidget* m_outlineGroup = nullptr;
    QWidget* m_sizeGroup = nullptr;
    QWidget* m_fontGroup = nullptr;
    QWidget* m_pointGroup = nullptr;
    QWidget* m_centreGroup = nullptr;
    QLabel* m_fillLabel = nullptr;
};

} // namespace windfall::paint
