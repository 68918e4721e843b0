#include "app/features/assets/costume_import.h"

#include "sprites/drawing/bitmap_reader.h"
#include "sprites/drawing/painted_picture.h"
#include "sprites/drawing/picture.h"
#include "sprites/model/project.h"
#include "sprites/svg/markup.h"
#include "sprites/svg/svg_values.h"

#include <QColorSpace>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeData>

namespace windfall {
namespace {

constexpr qsizetype mostImportedMegabytes = 50;
constexpr int longestImportedSide = 16384; // Of an SVG, in stage pixels.
constexpr qint64 mostFrames = 300;
constexpr qint64 mostPixelsInAllFrames = 640'000'000; // So 300 frames of 1920 x 1080 pass.
constexpr QSize finestStage(stageWidth * 2, stageHeight * 2);
constexpr char svgMimeType[] = "image/svg+xml";

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(Assets)
};

Error damagedPicture(const QString& fileName)
{
    return {ImportText::tr(
                "“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.")
                .arg(fileName)};
}

Error pictureOfTooManyPixels(const QString& fileName)
{
    return {ImportText::tr("“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.")
                .arg(fileName, QString::number(BitmapReader::mostPixels / 1'000'000))};
}

QString costumeNameFor(const QString& fileName)
{
    const QString name = QFileInfo(fileName).completeBaseName().simplified();
    return name.isEmpty() ? fileName : name;
}

QSize shrunkToStage(QSize size)
{
    const bool fits = size.boundedTo(finestStage) == size;
    return fits ? size : size.scaled(finestStage, Qt::KeepAspectRatio).expandedTo({1, 1});
}

// A small picture keeps its size on the stage, a middling one keeps its pixels, and a large one is shrunk.
Costume fittedCostume(const QString& name, QSize original, const QImage& shrunk)
{
    const bool isSmall = original.width() <= stageWidth && original.height() <= stageHeight;
    const QImage fitted = isSmall ? shrunk.scaled(original * 2) : shrunk;
    return {name, pngAssetOf(fitted), QRectF(fitted.rect()).center(), 2};
}

Result<QList<Costume>> readFrames(const QString& fileName, BitmapReader& reader)
{
    const QSize size = reader.size();
    const qint64 frameCount = reader.frameCount();
    const qint64 framesAllowed = std::min(mostFrames, mostPixelsInAllFrames / size.width() / size.height());
    if (frameCount > framesAllowed) {
        return Error{ImportText::tr("“%1” is too long. An animation of this size can have up to %2 frames, "
                                    "and it has %3. Try a shorter one.")
                         .arg(fileName, QString::number(framesAllowed), QString::number(frameCount))};
    }
    QList<Costume> costumes;
    while (costumes.size() < frameCount) {
        const QImage frame = reader.read(shrunkToStage(size));
        if (frame.isNull())
            return damagedPicture(fileName);
        costumes.append(fittedCostume(costumeNameFor(fileName), size, frame));
    }
    return costumes;
}

// The SVG reader forgives a file that ends too soon, but half a picture is not what was asked for.
bool isWholeSvg(QByteArray bytes)
{
    const QByteArray text = bytes.replace('\0', "").trimmed(); // Zeros are half of UTF-16.
    const qsizetype start = text.indexOf("<svg");
    const bool isOneTag = text.endsWith("/>") && text.lastIndexOf('<') == start;
    return start >= 0 && (isOneTag || text.contains("</svg"));
}

// Scratch takes a costume's size from the view box but draws it at `width` and `height`, so a file in
// which these differ would be cut off.
QByteArray withSizeOfViewBox(const QByteArray& bytes)
{
    auto root = svg::readWholeMarkup(bytes);
    const auto viewBox = root ? svg::parseViewBox(root->value(u"viewBox")) : std::nullopt;
    if (!viewBox)
        return bytes;
    const auto fits = [&](QStringView side, double length) {
        return !root->has(side) || std::abs(svg::parseLength(root->value(side), 0).value_or(0) - length) < 1;
    };
    if (fits(u"width", viewBox->width()) && fits(u"height", viewBox->height()))
        return bytes;
    svg::setViewBox(*root, *viewBox);
    return svg::writeMarkup(*root);
}

Result<QList<Costume>> readVectorFile(const QString& fileName, const QByteArray& bytes)
{
    if (!isWholeSvg(bytes))
        return damagedPicture(fileName);
    const Costume costume(costumeNameFor(fileName), Asset::fromBytes(withSizeOfViewBox(bytes), "svg"),
                          std::nullopt);
    const Picture& picture = costume.picture();
    if (!picture.problem().isEmpty()) {
        return Error{
            ImportText::tr("“%1” cannot be used: %2. Try another picture.").arg(fileName, picture.problem())};
    }
    if (std::max(picture.size().width(), picture.size().height()) > longestImportedSide) {
        return Error{
            ImportText::tr("“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.")
                .arg(fileName, QString::number(longestImportedSide))};
    }
    return QList<Costume>{costume};
}

Result<QList<Costume>> readCostumes(const QString& fileName, const QByteArray& bytes)
{
    if (bytes.size() > mostImportedMegabytes << 20) {
        return Error{ImportText::tr("“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.")
                         .arg(fileName, QString::number(mostImportedMegabytes))};
    }
    BitmapReader reader(bytes);
    if (reader.problem() == BitmapReader::Problem::None)
        return readFrames(fileName, reader);
    if (reader.problem() == BitmapReader::Problem::TooBig)
        return pictureOfTooManyPixels(fileName);
    if (reader.problem() == BitmapReader::Problem::OtherKind && reader.otherKind() != u"SVG") {
        //: %2 is a kind of file, such as HEIC.
        return Error{
            ImportText::tr("“%1” is a kind of picture that Windfall cannot open: %2. Open it in your "
                           "photo app, save or export a copy as JPEG or PNG, and add that copy.")
                .arg(fileName, reader.otherKind())};
    }
    return readVectorFile(fileName, bytes);
}

Result<QList<Costume>> costumeOfPixels(const QString& name, const QImage& image)
{
    if (image.isNull())
        return damagedPicture(name);
    if (qint64(image.width()) * image.height() > BitmapReader::mostPixels)
        return pictureOfTooManyPixels(name);
    QImage shrunk =
        image.scaled(shrunkToStage(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    shrunk.convertToColorSpace(QColorSpace::SRgb);
    shrunk.setColorSpace({});
    return QList<Costume>{fittedCostume(name, image.size(), shrunk)};
}

} // namespace

Result<QList<Costume>> importCostumeFiles(const QList<UserFile>& files)
{
    QList<Costume> all;
    for (const UserFile& file : files) {
        const auto costumes = readCostumes(file.name, file.bytes);
        if (!costumes)
            return costumes.error();
        all += *costumes;
    }
    return all;
}

Result<QList<Costume>> importCostumes(const QMimeData& data, const QString& name)
{
    if (!fileNamesIn(data).isEmpty()) {
        const Result<QList<UserFile>> files = filesIn(data);
        return files ? importCostumeFiles(*files) : files.error();
    }
    // The file itself is preferred, since its size can be checked before it is decoded.
    for (const char* type : {svgMimeType, "image/png", "image/jpeg"}) {
        if (data.hasFormat(type))
            return readCostumes(name, data.data(type));
    }
    return costumeOfPixels(name, data.imageData().value<QImage>());
}

bool holdsPictures(const QMimeData& data)
{
    return data.hasImage() || data.hasFormat(svgMimeType) || data.hasFormat("image/png")
           || data.hasFormat("image/jpeg") || !fileNamesIn(data).isEmpty();
}

Costume blankCostume(const QString& name)
{
    const QByteArray svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2" viewBox="-1 -1 2 2"/>)";
    return {name, Asset::fromBytes(svg, "svg"), QPointF(0, 0)};
}

FileType pictureFileType()
{
    return {ImportText::tr("Pictures"), BitmapReader::fileEndings() << "svg"};
}

} // namespace windfall
