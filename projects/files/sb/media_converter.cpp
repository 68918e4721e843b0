#include "projects/files/sb/media_converter.h"

#include "projects/files/sb/form_decoder.h"
#include "projects/files/sb/sound_decoder.h"
#include "sprites/audio/sound_file.h"

#include <QBuffer>
#include <QCryptographicHash>

#include <algorithm>
#include <limits>

namespace windfall::sb {
namespace {

enum ImageMediaField : quint8 { PlainForm = 1, JpegBytes = 4, FormWithLettering = 5 };

// A form, or the bytes of a JPEG file.
Object pictureOf(Object media)
{
    if (media[FormWithLettering].isForm())
        return media[FormWithLettering];
    return media[JpegBytes].is(ObjectClass::Bytes) ? media[JpegBytes] : media[PlainForm];
}

QByteArray pictureFileOf(Object picture)
{
    if (!picture.isForm())
        return picture.bytes().toByteArray();
    const QImage image = Form(picture).decode();
    QBuffer file;
    return !image.isNull() && image.save(&file, "png") ? file.data() : QByteArray();
}

QByteArray soundFileOf(const SoundMedia& sound)
{
    return sound.rate() > 0 && sound.bitsInValue() > 0 ? encodeWav(sound.decode()) : QByteArray();
}

QString md5Of(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

} // namespace

MediaConverter::MediaConverter(const ObjectTable& table, Loading& loading) : m_loading(loading)
{
    for (qsizetype index = 0; index < table.size(); ++index) {
        const Object media = table[index];
        const bool isPicture = media.is(ObjectClass::ImageMedia);
        if ((isPicture || media.is(ObjectClass::SoundMedia)) && loading.allow(Loading::Limit::Things))
            m_fileNames.insert(media.identity(), isPicture ? addPicture(media) : addSound(media));
    }
}

QHash<QString, QByteArray> MediaConverter::convertAll() const
{
    QHash<QString, QByteArray> files;
    for (const auto& [name, media] : m_sources.asKeyValueRange()) {
        const QByteArray file = media.is(ObjectClass::ImageMedia) ? pictureFileOf(pictureOf(media))
                                                                  : soundFileOf(SoundMedia(media));
        if (!file.isEmpty())
            files.insert(name, file);
    }
    return files;
}

// As in Scratch 3, forms that differ only in their palettes count as alike.
QString MediaConverter::addPicture(Object media)
{
    const Object picture = pictureOf(media);
    if (!picture.isForm())
        return addFile(media, digestOf(picture), u".jpg", picture.bytes().size());
    const Form form(picture);
    const QSize size = form.size();
    const QString shape = QStringLiteral("%1 %2 %3").arg(size.width()).arg(size.height()).arg(form.depth());
    return addFile(media, digestOf(form.bits()) + shape, u".png",
                   qint64(sizeof(QRgb)) * size.width() * size.height());
}

QString MediaConverter::addSound(Object media)
{
    const SoundMedia sound(media);
    const QString shape = QStringLiteral("%1 %2").arg(sound.rate()).arg(sound.bitsInValue());
    return addFile(media, digestOf(sound.data()) + shape, u".wav",
                   qint64(sizeof(float)) * sound.sampleCount());
}

QString MediaConverter::addFile(Object media, const QString& likeness, QStringView ending,
                                qint64 decodedBytes)
{
    QString name = md5Of(likeness.toLatin1()).append(ending);
    const auto charge = qsizetype(std::min<qint64>(decodedBytes, std::numeric_limits<qsizetype>::max()));
    if (!m_sources.contains(name) && m_loading.allow(Loading::Limit::UnpackedBytes, charge))
        m_sources.insert(name, media);
    return name;
}

QString MediaConverter::digestOf(Object data)
{
    QString& digest = m_digests[data.identity()];
    if (digest.isEmpty())
        digest = md5Of(data.bytes());
    return digest;
}

} // namespace windfall::sb
