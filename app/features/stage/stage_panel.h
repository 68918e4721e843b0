#pragma once

#include "app/document/document.h"

#include <QWidget>

class QBoxLayout;

namespace windfall {

class StageView;

// The stage under its bar: green flag, stop, turbo, and the choice of size. The window decides what a size
// means and calls setStageWidth().
class StagePanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int leastWidth = 300; // For its bar.

    explicit StagePanel(Document& document, QWidget* parent = nullptr);

    StageView& view() { return *m_view; }
    // The panel is as wide as the stage, or as `panelWidth` if that is more.
    void setStageWidth(int width, int panelWidth = 0);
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
    void addBesideStage(QWidget* column);

private:
    void makeActions();
    void followMode();

    Document& m_document;
    StageView* m_view;
    QBoxLayout* m_barExtras;
    QBoxLayout* m_stageRow;
    QAction* m_flag = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_turbo = nullptr;
    QAction* m_smallStage = nullptr;
    QAction* m_fullScreen = nullptr;
};

} // namespace windfall
