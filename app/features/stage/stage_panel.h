#pragma once

#include "app/document/document.h"

#include <QWidget>

class QBoxLayout;

namespace windfall {

class StageView;

// The stage under its bar: green flag, stop, turbo, and the choice of size. The window decides what a size
// means and calls setStageWidth(), which makes this panel as wide.
class StagePanel : public QWidget {
    Q_OBJECT

public:
    explicit StagePanel(Document& document, QWidget* parent = nullptr);

    StageView& view() { return *m_view; }
    void setStageWidth(int width);
    // Of the bar and the strips.
    int heightBesideStage() const;

    // For menus too. The last three are checkable.
    QAction* flagAction() const { return m_flag; }
    QAction* stopAction() const { return m_stop; }
    QAction* turboAction() const { return m_turbo; }
    QAction* smallStageAction() const { return m_smallStage; }
    QAction* fullScreenAction() const { return m_fullScreen; }

    // Lays a large green flag over the stage, until the project is started or the size changes.
    void inviteToStart();

    // After the stop sign.
    void addToBar(QWidget* widget);
    void addUnderStage(QWidget* strip);

private:
    void makeActions();
    void followMode();

    Document& m_document;
    StageView* m_view;
    QBoxLayout* m_barExtras;
    QAction* m_flag = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_turbo = nullptr;
    QAction* m_smallStage = nullptr;
    QAction* m_fullScreen = nullptr;
};

} // namespace windfall
