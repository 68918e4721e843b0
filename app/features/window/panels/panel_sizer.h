#pragma once

#include "app/features/window/preferences.h"

#include <QMap>
#include <QObject>

class QLayout;
class QWidget;

namespace windfall {

class PanelGrip;
class Workbench;

// Gives a workbench's panels their sizes: those that suit the window, or else those that the user has dragged
// them to, which it remembers. The workbench owns it.
class PanelSizer : public QObject {
    Q_OBJECT

public:
    struct Parts {
        PanelGrip& sideGrip;
        PanelGrip& stageGrip;
        QWidget& editorColumn; // The editor above its reading band.
        QLayout& aboveReading; // The editor, which asks for no height, and the panels that do.
    };

    PanelSizer(Workbench& workbench, Parts parts, Preferences& preferences);

    void fit();
    // For a project that has just opened. One that is for reading folds a palette that would crowd its
    // scripts, until the user edits it or asks for blocks.
    void setReading(bool isReading);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Panel = Preferences::Panel;

    void follow(PanelGrip& grip, const std::function<Panel()>& panelOf);
    Panel sidePanel() const;
    Panel stagePanel() const;
    void fitStageSide();
    void fitFullScreen();

    Workbench& m_workbench;
    Parts m_parts;
    Preferences& m_preferences;
    QMap<Panel, int> m_wishes;
    bool m_isReading = false;
};

} // namespace windfall
