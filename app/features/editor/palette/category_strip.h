#pragma once

#include <QWidget>

class QListWidget;
class QToolButton;

namespace windfall {

class PaletteView;

// The coloured dots that jump to a category of the palette, and the buttons that add an extension and fold
// the palette away.
class CategoryStrip : public QWidget {
    Q_OBJECT

public:
    // `paletteAction` is checked while the palette is shown.
    CategoryStrip(PaletteView& palette, QAction& paletteAction, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons();
    void listCategories();
    void fitRows();
    void followPalette();
    void jumpTo(const QString& category);
    void chooseExtension();

    PaletteView& m_palette;
    QAction& m_paletteAction;
    QListWidget* m_list;
};

} // namespace windfall
