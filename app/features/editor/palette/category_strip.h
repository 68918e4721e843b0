#pragma once

#include <QWidget>

class QListWidget;

namespace windfall {

class PaletteView;

// The coloured dots that jump to a category of the palette, and the button that adds an extension.
class CategoryStrip : public QWidget {
    Q_OBJECT

public:
    explicit CategoryStrip(PaletteView& palette, QWidget* parent = nullptr);

private:
    void listCategories();
    void followPalette();
    void chooseExtension();

    PaletteView& m_palette;
    QListWidget* m_list;
};

} // namespace windfall
