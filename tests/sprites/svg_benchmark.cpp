// Times SvgDrawing on a folder of SVG files, beside QtSvg, and holds both against a browser's pictures.
//
//     svg_benchmark SVG_FOLDER REFERENCE_FOLDER [OUTPUT_FOLDER]
//
// For NAME.svg, the reference folder has NAME.svg.txt with the view box that Scratch gives it, and
// NAME.svg@SCALE.png with what Scratch draws at that scale.

#include "sprites/svg/svg_drawing.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>

#include <cstdio>
#include <functional>

using namespace windfall;

namespace {

struct Tally {
    qint64 pictures = 0;
    qint64 picturesAlike = 0; // At most 1% of their pixels differ visibly.
    qint64 picturesTouchingAlike = 0;
    qint64 edgePixels = 0;      // Of the reference: not clear, beside one that is.
    qint64 touchMismatches = 0; // Pixels that are clear in one picture only.
    qint64 readNs = 0;
    qint64 paintNs = 0;

    // Gives a line about this picture.
    QString add(const QImage& actual, const QImage& expected)
    {
        const auto* ours = reinterpret_cast<const QRgb*>(actual.constBits());
        const auto* theirs = reinterpret_cast<const QRgb*>(expected.constBits());
        const int width = expected.width();
        const int count = width * expected.height();
        int visible = 0;
        int mismatches = 0;
        int edges = 0;
        for (int i = 0; i < count; ++i) {
            visible += ours[i] != theirs[i] && differVisibly(ours[i], theirs[i]);
            mismatches += (ours[i] == 0) != (theirs[i] == 0);
            edges +=
                theirs[i] != 0
                && ((i % width > 0 && theirs[i - 1] == 0) || (i % width < width - 1 && theirs[i + 1] == 0)
                    || (i >= width && theirs[i - width] == 0)
                    || (i + width < count && theirs[i + width] == 0));
        }
        ++pictures;
        picturesAlike += visible * 100 <= count;
        picturesTouchingAlike += mismatches == 0;
        edgePixels += edges;
        touchMismatches += mismatches;
        return QString::asprintf("%6.2f%% differ, %5d touch mismatches, %5d edge pixels",
                                 100.0 * visible / count, mismatches, edges);
    }

    static bool differVisibly(QRgb first, QRgb second)
    {
        for (int shift = 0; shift < 32; shift += 8) {
            if (std::abs(int(first >> shift & 255) - int(second >> shift & 255)) > 48)
                return true;
        }
        return false;
    }

    void print(const char* name) const
    {
        std::printf(
            "%s: %lld of %lld look alike, %lld touch alike; %.2f touch mismatches per 100 edge pixels; "
            "reading %.0f ms, painting %.0f ms\n",
            name, picturesAlike, pictures, picturesTouchingAlike, 100.0 * touchMismatches / edgePixels,
            readNs / 1e6, paintNs / 1e6);
    }
};

void timed(qint64& totalNs, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    totalNs += timer.nsecsElapsed();
}

QImage painted(QSize size, double scale, Tally& tally, const std::function<void(QPainter&)>& paint)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    timed(tally.paintNs, [&] { paint(painter); });
    return image;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct Comparison {
    QDir references;
    QString outputFolder;
    Tally ours;
    Tally qtSvg;
    int files = 0;
    int exactViewBoxes = 0;
    QList<qint64> zoomedNs;

    void add(const QFileInfo& file)
    {
        const QByteArray bytes = contentsOf(file.filePath());
        Result<std::unique_ptr<SvgDrawing>> drawing;
        QSvgRenderer renderer;
        timed(ours.readNs, [&] { drawing = SvgDrawing::read(bytes); });
        timed(qtSvg.readNs, [&] { renderer.load(bytes); });
        ++files;
        if (!drawing) {
            std::printf("%s: %s\n", qPrintable(file.fileName()), qPrintable(drawing.error().message));
            return;
        }
        const QRectF box = (*drawing)->viewBox();
        compareViewBox(file.fileName(), box);
        timeZoomedView(**drawing);
        renderer.setViewBox(box);
        for (const QFileInfo& reference : references.entryInfoList({file.fileName() + "@*.png"})) {
            const double scale = reference.completeBaseName().section(u'@', -1).toDouble();
            const QImage expected =
                QImage(reference.filePath()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
            const QImage actual =
                painted(expected.size(), scale, ours, [&](QPainter& p) { (*drawing)->paint(p); });
            std::printf("%s %s\n", qPrintable(ours.add(actual, expected)), qPrintable(reference.fileName()));
            qtSvg.add(painted(expected.size(), scale, qtSvg,
                              [&](QPainter& p) {
                                  renderer.render(&p, {{0, 0}, box.size()});
                              }),
                      expected);
            if (!outputFolder.isEmpty())
                actual.save(QDir(outputFolder).filePath(reference.fileName()));
        }
    }

    // As on a large stage that shows the middle of a drawing at 16 times its size.
    void timeZoomedView(const SvgDrawing& drawing)
    {
        const QSizeF shift = (QSizeF(60, 45) - drawing.viewBox().size()) / 2;
        const auto paint = [&](QPainter& painter) {
            painter.translate(shift.width(), shift.height());
            drawing.paint(painter);
        };
        Tally first; // It also decodes images.
        Tally second;
        painted({960, 720}, 16, first, paint);
        painted({960, 720}, 16, second, paint);
        zoomedNs.append(second.paintNs);
    }

    void compareViewBox(const QString& name, const QRectF& box)
    {
        const QByteArray expected = contentsOf(references.filePath(name + ".txt"));
        QList<double> numbers;
        for (const QByteArray& number : expected.split(' '))
            numbers.append(number.toDouble());
        if (numbers == QList{box.x(), box.y(), box.width(), box.height()})
            ++exactViewBoxes;
        else
            std::printf("%s: view box %.9g %.9g %.9g %.9g, not %s\n", qPrintable(name), box.x(), box.y(),
                        box.width(), box.height(), expected.constData());
    }
};

} // namespace

int main(int argc, char* argv[])
{
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("usage: svg_benchmark SVG_FOLDER REFERENCE_FOLDER [OUTPUT_FOLDER]\n", stderr);
        return 2;
    }
    Comparison comparison{.references = arguments[2], .outputFolder = arguments.value(3)};
    for (const QFileInfo& file : QDir(arguments[1]).entryInfoList({"*.svg"}))
        comparison.add(file);
    std::ranges::sort(comparison.zoomedNs);
    const QList<qint64>& zoomed = comparison.zoomedNs;
    std::printf("zoomed view: median %.1f ms, slowest %.1f ms\n", zoomed.value(zoomed.size() / 2) / 1e6,
                zoomed.value(zoomed.size() - 1) / 1e6);
    std::printf("%d of %d view boxes are exact\n", comparison.exactViewBoxes, comparison.files);
    comparison.ours.print("Windfall");
    comparison.qtSvg.print("QtSvg");
}
