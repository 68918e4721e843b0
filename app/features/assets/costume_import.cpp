#include "app/features/assets/costume_import.h"

#include "app/features/assets/svg_source.h"
#include "sprites/drawing/picture.h"
#include "sprites/model/project.h"
#include "sprites/svg/svg_values.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QtEndian>

namespace windfall {
namespace {

constexpr qsizetype mostImportedBytes = qsizetype(50) << 20;
constexpr qint64 mostImportedPixels = 8192 * 8192;
constexpr double longestImportedSide = 16384; // Of an SVG, in stage pixels.
constexpr qsizetype mostFrames = 300;
constexpr QSize finestStage(stageWidth * 2, stageHeight * 2);
constexpr char svgMimeType[] = "image/svg+xml";

Error damagedPicture(const QString& fileName)
{
    return {
        QCoreApplication::translate(
            "Assets", "“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, BMP or SVG file.")
            .arg(fileName)};
}

Error enormousPicture(const QString& fileName)
{
    return {QCoreApplication::translate("Assets", "“%1” is too big. Try a smaller picture.").arg(fileName)};
}

QString costumeNameFor(const QString& fileName)
{
    const QString name = QFileInfo(fileName).completeBaseName().simplified();
    return name.isEmpty() ? fileName : name;
}

// A small picture keeps its size on the stage, a middling one keeps its pixels, and a large one is shrunk.
QImage fittedToStage(const QImage& image)
{
    if (image.width() <= stageWidth && image.height() <= stageHeight)
        return image.scaled(image.size() * 2);
    if (image.width() <= finestStage.width() && image.height() <= finestStage.height())
        return image;
    const QSize fitted = image.size().scaled(finestStage, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Costume fittedCostume(const QString& name, const QImage& image)
{
    const QImage fitted = fittedToStage(image);
    return bitmapCostume(name, fitted, QRectF(fitted.rect()).center());
}

// Qt fills the missing part of a JPEG with grey, and says nothing.
bool isCutShortJpeg(const QByteArray& bytes)
{
    qsizetype at = 2;
    const auto byteAt = [&](qsizetype place) { return int(quint8(bytes[place])); };
    while (at + 4 <= bytes.size() && byteAt(at) == 0xFF && byteAt(at + 1) != 0xDA)
        at += byteAt(at + 1) == 0xFF ? 1 : 2 + byteAt(at + 2) * 256 + byteAt(at + 3);
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

// Likewise the missing rows of a BMP, with whatever was in the memory.
bool isCutShortBmp(const QByteArray& bytes, QSize size)
{
    constexpr qsizetype headerBytes = 34;
    if (bytes.size() < headerBytes)
        return true;
    const qint64 start = qFromLittleEndian<quint32>(bytes.constData() + 10);
    const bool hasOldHeader = qFromLittleEndian<quint32>(bytes.constData() + 14) == 12;
    const qint64 bitsPerPixel = qFromLittleEndian<quint16>(bytes.constData() + (hasOldHeader ? 24 : 28));
    const quint32 compression = hasOldHeader ? 0 : qFromLittleEndian<quint32>(bytes.constData() + 30);
    const bool hasRuns = compression == 1 || compression == 2;
    return !hasRuns && bytes.size() < start + (size.width() * bitsPerPixel + 31) / 32 * 4 * size.height();
}

Result<QList<Costume>> readFrames(const QString& fileName, QImageReader& reader)
{
    const QSize size = reader.size();
    const qsizetype frameCount = std::max(reader.imageCount(), 1);
    if (frameCount > mostFrames || frameCount * size.width() * size.height() > 2 * mostImportedPixels)
        return enormousPicture(fileName);

    reader.setAutoTransform(true);
    QList<Costume> costumes;
    while (costumes.size() < frameCount) {
        const QImage frame = reader.read();
        if (frame.isNull())
            return damagedPicture(fileName);
        costumes.append(fittedCostume(costumeNameFor(fileName), frame));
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
    auto root = readSvgSource(bytes);
    const auto viewBox = root ? svg::parseViewBox(root->value(u"viewBox")) : std::nullopt;
    if (!viewBox)
        return bytes;
    const auto fits = [&](QStringView side, double length) {
        return !root->has(side) || std::abs(svg::parseLength(root->value(side), 0).value_or(0) - length) < 1;
    };
    if (fits(u"width", viewBox->width()) && fits(u"height", viewBox->height()))
        return bytes;
    svg::setViewBox(*root, *viewBox);
    return writeSvgSource(*root);
}

Result<QList<Costume>> readVectorFile(const QString& fileName, const QByteArray& bytes)
{
    if (!isWholeSvg(bytes))
        return damagedPicture(fileName);
    const Costume costume(costumeNameFor(fileName), Asset::fromBytes(withSizeOfViewBox(bytes), "svg"),
                          std::nullopt);
    const Picture& picture = costume.picture();
    if (!picture.problem().isEmpty()) {
        return Error{QCoreApplication::translate("Assets", "“%1” cannot be used: %2. Try another picture.")
                         .arg(fileName, picture.problem())};
    }
    if (std::max(picture.size().width(), picture.size().height()) > longestImportedSide)
        return enormousPicture(fileName);
    return QList<Costume>{costume};
}

Result<QList<Costume>> readCostumes(const QString& fileName, QByteArray bytes)
{
    if (bytes.size() > mostImportedBytes)
        return enormousPicture(fileName);
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const QByteArray format = QImageReader::imageFormat(&buffer);
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(format))
        return readVectorFile(fileName, bytes);
    QImageReader reader(&buffer, format);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() > mostImportedPixels)
        return enormousPicture(fileName);
    if ((format == "jpeg" && isCutShortJpeg(bytes)) || (format == "bmp" && isCutShortBmp(bytes, size)))
        return damagedPicture(fileName);
    return readFrames(fileName, reader);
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
    const auto image = data.imageData().value<QImage>();
    if (image.isNull())
        return damagedPicture(name);
    if (qint64(image.width()) * image.height() > mostImportedPixels)
        return enormousPicture(name);
    return QList<Costume>{fittedCostume(name, image)};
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

Costume bitmapCostume(const QString& name, const QImage& image, QPointF rotationCentre)
{
    // A light compression, since a photograph is encoded again after every stroke on it.
    constexpr int quality = 75;
    QBuffer buffer;
    image.save(&buffer, "png", quality);
    return {name, Asset::fromBytes(buffer.data(), "png"), rotationCentre, 2};
}

FileType pictureFileType()
{
    return {QCoreApplication::translate("Assets", "Pictures"), {"png", "jpg", "jpeg", "gif", "bmp", "svg"}};
}

} // namespace windfall
