#pragma once

#include "app/features/stage/monitors/monitor_layer.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/ui/theme.h"
#include "projects/files/text/project_text.h"
#include "tests/support/gestures.h"

#include <QVBoxLayout>

namespace windfall {

inline Project projectOfLines(const QStringList& lines)
{
    const Result<Project> project = projectFromText(lines.join(u'\n'));
    if (!project)
        qFatal("%s", qPrintable(project.error().message));
    return *project;
}

// The stage above the sprite pane, in a window of their own, with a clock that the test turns.
struct StageRig {
    explicit StageRig(const QStringList& lines) : document(projectOfLines(lines))
    {
        document.player().useManualClock();
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(panel);
        layout->addWidget(pane);
        window.resize(500, 700);
        gestures::activate(window);
        stage->setFocus();
    }

    void run(int frames = 1)
    {
        document.player().runFrames(frames);
        gestures::settle();
    }
    void start()
    {
        gestures::click(window, "greenFlag");
        run();
    }
    QPointF at(double x, double y) const { return stage->stageToView().map(QPointF(x, y)); }
    const Pose& pose(const QString& sprite) const { return document.world().spriteNamed(sprite)->pose; }
    QString variable(const QString& name) const
    {
        return document.world().variableNamed(document.world().stage(), name)->toText();
    }

    Document document;
    QWidget window;
    StagePanel* panel = new StagePanel(document);
    SpritePane* pane = new SpritePane(document);
    StageView* stage = &panel->view();
};

} // namespace windfall
