#pragma once

#include "app/features/paint/canvas.h"

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace windfall::paint {

class OptionBar;
class SelectionBar;

// The canvas with its name field, tools and buttons around it.
class PaintEditor : public QWidget {
    Q_OBJECT

public:
    explicit PaintEditor(Easel& easel, QWidget* parent = nullptr);

    // For after Easel::open().
    void showName();
    QAction& pasteAction();

Q_SIGNALS:
    void renameRequested(const QString& name);
    void foreignPasteRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeTopRow();
    QWidget* makeToolbox();
    QLayout* makeBottomRow();
    void arrangeToolbox();
    void chooseTool(ToolKind kind);
    void convert();
    void followKind();

    Easel& m_easel;
    Canvas* m_canvas;
    OptionBar* m_options;
    SelectionBar* m_selectionBar;
    QButtonGroup* m_tools;
    QWidget* m_toolbox = nullptr;
    QWidget* m_nameLabel;
    QLineEdit* m_name;
    QLabel* m_hint;
    QLabel* m_problem;
    QPushButton* m_convert;
    ToolKind m_toolBeforeDropper = ToolKind::Brush;
};

} // namespace windfall::paint
