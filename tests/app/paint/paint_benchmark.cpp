// Paints or imports as a child would, and reports the processor time and the peak memory of the process.
// A stroke's time runs from pressing the mouse until the canvas, the list and the stage are drawn again.
//
//     paint_benchmark CASE [FILE]
//
//     photo FILE    imports the photograph, and draws 200 short strokes on it
//     costume FILE  the same on a costume that keeps all the photograph's pixels
//     vector        draws 500 strokes in an empty vector costume
//     import FILE   only imports

#include "app/features/assets/costume_import.h"
#include "app/features/paint/costume_edits.h"
#include "app/ui/theme.h"
#include "tests/support/paint_rig.h"
#include "tests/support/peak_memory.h"

#include <QApplication>
#include <QRandomGenerator>

#include <ctime>

using namespace windfall;

namespace {

double processorMsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void drawStrokes(rig::Studio& studio, int count)
{
    QRandomGenerator random(1);
    const rig::Hand hand(studio.tab);
    hand.draw("brush", rig::red, {{-100, -100}});
    const double atFirst = peakMegabytes();
    QList<double> times;
    while (times.size() < count) {
        QList<QPointF> points = {{random.bounded(360.0) - 180, random.bounded(260.0) - 130}};
        while (points.size() < 6)
            points.append(points.last() + QPointF(random.bounded(10.0), random.bounded(16.0) - 8));
        times.append(processorMsOf([&] {
            hand.drag(points);
            studio.stage();
        }));
    }
    std::ranges::sort(times);
    qInfo() << count << "strokes: median" << times[count / 2] << "ms, slowest" << times.last() << "ms,"
            << peakMegabytes() - atFirst << "MB more," << studio.document.undoStack().count()
            << "steps to undo";
    qInfo() << "making its file:" << processorMsOf([&] { studio.costume().asset(); }) << "ms";
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    applyTheme();
    const QString name = QApplication::arguments().value(1);
    const Result<UserFile> file = readUserFile(QApplication::arguments().value(2));
    if (name != u"vector" && !(file && QStringList{"photo", "costume", "import"}.contains(name))) {
        qWarning("Name a case: vector, or else photo, costume or import with a picture file.");
        return 2;
    }

    rig::Studio studio;
    if (name == u"costume") {
        paint::addCostumes(studio.document, {{name, Asset::fromBytes(file->bytes, "jpg"), std::nullopt, 2}});
    } else if (name != u"vector") {
        Result<QList<Costume>> costumes = Error{};
        const double ms = processorMsOf([&] { costumes = importCostumeFiles({*file}); });
        if (!costumes) {
            qWarning().noquote() << costumes.error().message;
            return 1;
        }
        paint::addCostumes(studio.document, *costumes);
        qInfo() << "importing" << costumes->size() << "costumes:" << ms << "ms";
    }
    if (name != u"import")
        drawStrokes(studio, name == u"vector" ? 500 : 200);
    qInfo() << "peak:" << peakMegabytes() << "MB";
    return 0;
}
