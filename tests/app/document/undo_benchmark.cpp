// What edits cost. Peak memory never falls, so a run of the program measures one case.
//
//     undo_benchmark list        300 edits while a script writes a list of 200,000 items
//     undo_benchmark song        200 edits of a four-minute song while the project runs
//     undo_benchmark variables   an edit and its undo, among more and more variables

#include "app/document/document.h"
#include "tests/support/peak_memory.h"
#include "tests/support/projects_in_text.h"

#include <QGuiApplication>

#include <cstdio>
#include <ctime>

using namespace windfall;

namespace {

double processorMs()
{
    return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC;
}

void editWhileRunning(const Project& project, int edits, const std::function<void(Sprite&, int)>& change)
{
    Document document(project);
    Player& player = document.player();
    player.useManualClock();
    player.post(GreenFlag{});
    player.runFrames(1);
    const double megabytesBefore = peakMegabytes();
    const double startMs = processorMs();
    for (int edit = 1; edit <= edits; ++edit) {
        document.editSprite("Edit", [&](Sprite& sprite) { change(sprite, edit); });
        player.runFrames(1);
    }
    std::printf(
        "peak %.0f MB more; undo holds %.1f MB in %d steps, rewind %.1f MB; %.2f ms an edit and frame\n",
        peakMegabytes() - megabytesBefore, double(document.undoStack().bytesUsed()) / (1 << 20),
        document.undoStack().count(), double(player.timeline().bytesUsed()) / (1 << 20),
        (processorMs() - startMs) / edits);
}

void editBesideAList()
{
    Project project = projectOf({"//@ list xs", "when flag clicked", "forever",
                                 "replace item (1) of [xs v] with (timer)", "turn right (1) degrees", "end"});
    project.sprites[0].lists[0].items = listOfMany(200'000);
    editWhileRunning(project, 300, [](Sprite& sprite, int edit) { sprite.scripts[0].position.setX(edit); });
}

void editASong()
{
    constexpr qsizetype songBytes = 4 * 60 * 44'100 * 2 * 2;
    const Project project = projectOf({"when flag clicked", "forever", "turn right (1) degrees", "end"});
    editWhileRunning(project, 200, [](Sprite& sprite, int edit) {
        sprite.sounds = {Sound{"song", {QByteArray(songBytes, char(edit)), "wav", QString::number(edit)}}};
    });
}

void editAmongVariables()
{
    for (const int count : {1000, 10'000, 100'000}) {
        Project project = projectOf({"show"});
        for (int number = 0; number < count; ++number)
            project.sprites[0].variables.append({newId(), QString::number(number), number});
        Document document(project);
        const double startMs = processorMs();
        document.edit("Delete", [](Project& edited) { edited.sprites[0].variables.removeFirst(); });
        document.undoStack().undo();
        std::printf("%d variables: %.1f ms\n", count, processorMs() - startMs);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QMap<QString, void (*)()> cases = {
        {"list", editBesideAList}, {"song", editASong}, {"variables", editAmongVariables}};
    const auto run = cases.value(QCoreApplication::arguments().value(1));
    if (!run) {
        std::fputs("usage: undo_benchmark list|song|variables\n", stderr);
        return 2;
    }
    run();
}
