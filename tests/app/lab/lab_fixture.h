#pragma once

#include "app/features/lab/plot/plot_view.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/main_window.h"
#include "app/features/window/workbench.h"
#include "app/platform/disk.h"
#include "projects/files/disk.h"
#include "tests/app/lab/fixtures.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QTemporaryDir>

namespace windfall {

// For tests of the lab in the whole window.
class LabFixture : public QObject {
protected:
    void launch(const QString& project)
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(m_store);
        player().useManualClock();
        m_window->resize(1280, 720);
        m_window->launch({.pathOrExample = project});
        gestures::reactivate(m_window.get());
    }

    // Twenty frames of a falling ball and a drifting cloud. With watches, the lab is open.
    void launchFall(const QStringList& watches = {})
    {
        const QString path = m_folder.filePath("fall.txt");
        const QString rest =
            "//@ monitor v: x 5, y 5\n//@ sprite Cloud: x 100\nwhen flag clicked\nforever\nchange x by (1)";
        QVERIFY(saveFile(path, (fixtures::fallingText() + rest).toUtf8()));
        launch(path);
        gestures::click(*m_window, "greenFlag");
        if (!watches.isEmpty())
            QVERIFY(lab().show(watches));
        run(20);
    }

    void openLab()
    {
        gestures::click(*m_window, "lab");
        fixtures::waitForHistory(lab());
    }

    void run(int frames)
    {
        player().runFrames(frames);
        gestures::settle();
    }

    QByteArray exported(const QString& choice, const QString& name)
    {
        gestures::click(*m_window, "moreInLab");
        gestures::chooseFromMenu(choice);
        gestures::answerFileDialog(m_folder.filePath(name));
        const Result<QByteArray> bytes = readFile(m_folder.filePath(name));
        return bytes ? *bytes : QByteArray();
    }

    template <typename Widget>
    Widget* child(const QString& name = {})
    {
        return m_window->findChild<Widget*>(name);
    }

    QStringList plotted()
    {
        QStringList names;
        for (const Watch& watch : lab().watches())
            names.append(watch.name());
        return names;
    }

    QPointF inPlot(double x, int lane = 0) { return {plot().xOf(x), plot().lanes[lane].area.center().y()}; }
    const Plot& plot() { return child<PlotView>()->plot(); }
    Lab& lab() { return m_window->lab(); }
    Player& player() { return m_window->session().document().player(); }
    StageView& stage() { return m_window->workbench().stagePanel().view(); }
    double ballY() { return player().world().spriteNamed("Ball")->pose.y; }

    QTemporaryDir m_folder;
    TemporaryStore m_store;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace windfall
