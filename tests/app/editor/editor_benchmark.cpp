// Times the editor on a sprite with 10,000 blocks. Each frame includes painting the whole window.
// Exits with 1 if switching takes 300 ms, or if one frame in twenty takes 16 ms.
//
// Then times the editor and the stage on projects with thousands of variables; the argument "variables"
// asks for that alone. Exits with 1 if ten times as many take twenty times as long to open, or if a
// paste or an undo takes 300 ms.

#include "app/features/stage/stage_panel.h"
#include "projects/files/project_file.h"
#include "projects/files/text/project_text.h"
#include "tests/support/editor_driver.h"

#include <QApplication>
#include <QClipboard>

#include <cstdio>
#include <ctime>

using namespace windfall;

namespace {

constexpr int benchmarkBlocks = 10'000;

// Ten blocks, with numbers that differ from those of every other piece.
QString tenBlocks(int number)
{
    return QString(
               "if <(x position) > [%1]> then\nchange [speed v] by ((%1.5) * (gravity))\nsay [step %1]\nend\n"
               "move (timer) steps\nnext costume\n")
        .arg(number);
}

Project crowdedProject(int scripts)
{
    QString text = "//@ sprite Empty\n//@ sprite Crowded\n";
    const int pieces = benchmarkBlocks / 10;
    for (int piece = 0; piece < pieces; ++piece)
        text += tenBlocks(piece) + ((piece + 1) % (pieces / scripts) == 0 ? "\n" : "");
    Project project = *projectFromText(text);
    const int rowHeight = pieces / scripts * 300 + 60;
    int index = 0;
    for (Script& script : project.sprites[2].scripts) {
        const int row = index / 10;
        script.position = QPointF(index++ % 10 * 420, row * rowHeight);
    }
    return project;
}

// Processor time, which other programs on a busy machine disturb far less than the wall clock.
double timeMs(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    QCoreApplication::processEvents();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

bool reportFrames(QWidget& window, const char* name, const std::function<void(int)>& frame)
{
    std::vector<double> times(200);
    for (size_t index = 0; index < times.size(); ++index)
        times[index] = timeMs([&] {
            frame(int(index));
            window.update();
        });
    std::ranges::sort(times);
    std::printf("  %-18s median %5.1f ms, 95th percentile %5.1f ms, worst %5.1f ms\n", name, times[100],
                times[190], times.back());
    return times[190] < 16;
}

bool measureWorkspace(int scripts)
{
    EditorRig rig(crowdedProject(scripts));
    EditorDriver& user = rig.user;
    const double switching =
        timeMs([&] { rig.document.setCurrentSprite(rig.document.project().sprites[2].id); });
    std::printf("%d blocks in %d scripts\n  %-18s %5.1f ms\n", benchmarkBlocks, scripts, "switching",
                switching);
    bool isQuick = switching < 300;

    const QPointF start = user.originOf(user.block("control_if"));
    const auto sweep = [&](int frame) { user.carryTo(start + QPointF(10 + frame % 7, 4 * frame)); };
    user.pickUpFromPalette("control_repeat");
    isQuick &= reportFrames(rig.window, "dragging a loop", sweep);
    std::printf("  %-18s %5.1f ms\n", "dropping it", timeMs([&] { user.release(); }));
    rig.document.undoStack().undo();

    const BlockId second = user.block("looks_nextcostume");
    std::printf("  %-18s %5.1f ms\n", "lifting a tail", timeMs([&] { user.pickUp(second); }));
    isQuick &= reportFrames(rig.window, "dragging it", sweep);
    user.key(Qt::Key_Escape);
    user.release();
    isQuick &= reportFrames(rig.window, "scrolling", [&](int) { user.workspace().scrollBy({0, 40}); });
    return isQuick;
}

// Each variable has a monitor, as in a file from Scratch, and one in ten of those is shown.
QByteArray fileWithVariables(int count)
{
    Project project = *projectFromText(u"//@ sprite Ball");
    for (int number = 0; number < count; ++number) {
        const Variable variable{newId(), QString("variable %1").arg(number), number};
        project.sprites.first().variables.append(variable);
        project.monitors.append({.id = variable.id, .opcode = "data_variable", .visible = number % 10 == 0});
    }
    return *writeProject(project);
}

bool measureVariables()
{
    QList<double> openings;
    bool isQuick = true;
    for (const int count : {1000, 3000, 10'000}) {
        const QByteArray file = fileWithVariables(count);
        EditorRig rig;
        auto* stage = new StagePanel(rig.document, &rig.window);
        stage->setGeometry(1000, 0, 200, 200);
        stage->show();
        QGuiApplication::clipboard()->setText("change [variable 5 v] by (1)");
        openings.append(timeMs([&] { rig.document.reset(readProject(file, "variables.sb3")->project); }));
        const double paste = timeMs([&] { rig.user.key(Qt::Key_V, Qt::ControlModifier); });
        const double undo = timeMs([&] { rig.document.undoStack().undo(); });
        const double added = timeMs([&] {
            rig.document.edit("Add", [](Project& project) {
                project.sprites.first().variables.prepend({newId(), "a new one"});
            });
        });
        const double frame = timeMs([&] { rig.document.player().runFrames(1); });
        std::printf(
            "%5d variables: open %.0f ms, paste %.1f ms, undo %.1f ms, one more %.1f ms, frame %.1f ms\n",
            count, openings.last(), paste, undo, added, frame);
        isQuick &= std::max(paste, undo) < 300;
    }
    return isQuick && openings.last() < 20 * openings.first();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    bool isQuick = true;
    if (!QApplication::arguments().contains("variables")) {
        for (const int scripts : {1, 100, 1000})
            isQuick &= measureWorkspace(scripts);
    }
    isQuick &= measureVariables();
    return isQuick ? 0 : 1;
}
