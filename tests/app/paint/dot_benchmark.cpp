// Adds a dot to every SVG costume of the projects in a folder, once in its middle and once outside it, and
// reports how much the rest of the picture changed and how long a stroke takes.
//
//     dot_benchmark FOLDER [FOLDER_FOR_PICTURES_OF_DIFFERENCES]

#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "tests/app/paint/added_dot.h"
#include "tests/support/paint_rig.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QGuiApplication>

using namespace windfall;

namespace {

struct DotTally {
    int failed = 0;
    int identical = 0; // To within rounding.
    int resampled = 0; // Nothing has moved by more than a pixel.
    int changed = 0;
};

QMap<QString, Costume> svgCostumesIn(const QString& folder)
{
    QMap<QString, Costume> costumes;
    for (QDirIterator files(folder, {"*.sb3", "*.sb2"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const auto opened = openProjectOrExample(files.next());
        for (const Sprite& sprite : opened ? opened->project.sprites : QList<Sprite>()) {
            for (const Costume& costume : sprite.costumes) {
                if (costume.asset().format == u"svg" && !costume.asset().bytes.isEmpty())
                    costumes.insert(costume.asset().id, costume);
            }
        }
    }
    return costumes;
}

// How many pixels of `image` have a channel that is far from all that `other` has within one pixel.
int strayPixels(const QImage& image, const QImage& other)
{
    constexpr int tolerance = 64;
    const auto channelOf = [](const QImage& source, QPoint pixel, int channel) {
        return source.valid(pixel) ? int(source.constScanLine(pixel.y())[pixel.x() * 4 + channel]) : 0;
    };
    const auto isStray = [&](QPoint pixel, int channel) {
        const int value = channelOf(image, pixel, channel);
        int least = channelOf(other, pixel, channel);
        int most = least;
        for (int step = 0; step < 9 && (value < least - tolerance || value > most + tolerance); ++step) {
            const int beside = channelOf(other, pixel + QPoint(step % 3 - 1, step / 3 - 1), channel);
            least = std::min(least, beside);
            most = std::max(most, beside);
        }
        return value < least - tolerance || value > most + tolerance;
    };
    int strays = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) != other.pixel(x, y))
                strays +=
                    int(isStray({x, y}, 0) || isStray({x, y}, 1) || isStray({x, y}, 2) || isStray({x, y}, 3));
        }
    }
    return strays;
}

void tryDot(const Costume& costume, QPointF place, const QString& picturePath, DotTally& tally)
{
    const auto dot = rig::AddedDot::to(costume, place);
    if (!dot) {
        ++tally.failed;
        qInfo().noquote() << costume.asset().id << "failed:" << dot.error().message;
    } else if (rig::shareDiffering(dot->before, dot->after, 2) == 0) {
        ++tally.identical;
    } else if (const int strays = strayPixels(dot->before, dot->after) + strayPixels(dot->after, dot->before);
               strays == 0) {
        ++tally.resampled;
    } else {
        ++tally.changed;
        qInfo().noquote() << costume.asset().id << costume.picture().size() << strays << "pixels changed";
        if (!picturePath.isEmpty() && dot->before.save(picturePath + "-before.png"))
            dot->after.save(picturePath + "-after.png");
    }
}

qint64 strokeMs(const Costume& costume)
{
    const auto artwork = paint::Artwork::open(costume, {});
    if (!artwork)
        return 0;
    QElapsedTimer timer;
    timer.start();
    (*artwork)->add(paint::Mark::stroke(rig::circleOf((*artwork)->mount().centre, 20), Qt::red, 8, 1));
    (*artwork)->toCostume({}).picture().raster(0);
    return timer.elapsed();
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const QMap<QString, Costume> costumes = svgCostumesIn(arguments.value(1));
    if (costumes.isEmpty()) {
        qWarning("Name a folder of projects with SVG costumes.");
        return 2;
    }
    DotTally inside;
    DotTally outside;
    QList<qint64> times;
    for (const Costume& costume : costumes) {
        const QRectF frame(-costume.pivot(), costume.picture().size());
        const QString path =
            arguments.size() > 2 ? QDir(arguments[2]).filePath(costume.asset().id) : QString();
        tryDot(costume, frame.center(), path, inside);
        tryDot(costume, frame.topLeft() - QPointF(20, 12), path, outside);
        times.append(strokeMs(costume));
    }
    std::ranges::sort(times);
    qInfo() << costumes.size() << "costumes";
    for (const auto& [name, tally] : {std::pair("inside:", inside), std::pair("outside:", outside)})
        qInfo() << name << tally.identical << "identical," << tally.resampled << "moved by under a pixel,"
                << tally.changed << "changed," << tally.failed << "failed";
    qInfo() << "a stroke: median" << times[times.size() / 2] << "ms, slowest" << times.last() << "ms";
    return inside.changed + inside.failed + outside.changed + outside.failed == 0 ? 0 : 1;
}
