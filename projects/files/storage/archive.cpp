#include "projects/files/storage/archive.h"

#include "blocks/notation/text_encoding.h"
#include "projects/files/limits.h"
#include "projects/files/storage/archive_repair.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <zip.h>

namespace windfall {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource zipSourceOf(const QByteArray& bytes)
{
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

// The archive takes a share of the source, and the caller keeps its own.
zip_t* openZipSource(const ZipSource& source, int flags)
{
    zip_t* handle = source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr;
    if (handle)
        zip_source_keep(source.get());
    return handle;
}

bool addZipEntry(zip_t* handle, const Archive::Entry& entry)
{
    constexpr zip_uint16_t dosNewYear1980 = 0x21; // A fixed date keeps the bytes the same from save to save.
    constexpr zip_uint32_t quickDeflate = 4;
    ZipSource source = zipSourceOf(entry.bytes);
    const zip_int64_t index =
        zip_file_add(handle, entry.name.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0)
        return false;
    zip_source_keep(source.get());
    // Sounds and bitmaps are most of a project and hardly shrink.
    const bool isText = entry.name.endsWith(u".json") || entry.name.endsWith(u".svg");
    return zip_set_file_compression(handle, index, isText ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                    isText ? quickDeflate : 0)
               == 0
           && zip_file_set_dostime(handle, index, 0, dosNewYear1980, 0) == 0;
}

std::optional<QByteArray> zipSourceBytes(const ZipSource& source)
{
    zip_stat_t status;
    if (zip_source_stat(source.get(), &status) != 0 || zip_source_open(source.get()) != 0)
        return std::nullopt;
    QByteArray bytes(qsizetype(status.size), Qt::Uninitialized);
    const bool isWhole = zip_source_read(source.get(), bytes.data(), status.size) == bytes.size();
    zip_source_close(source.get());
    return isWhole ? std::optional(bytes) : std::nullopt;
}

} // namespace

void Archive::Discard::operator()(zip* handle) const
{
    zip_discard(handle);
}

bool Archive::attach(QByteArray bytes)
{
    m_bytes = std::move(bytes);
    m_handle.reset(openZipSource(zipSourceOf(m_bytes), ZIP_RDONLY));
    return m_handle != nullptr;
}

// Windows writes names in its own code page, and does not say which.
void Archive::addName(qsizetype entry, const QString& namesIn)
{
    const QByteArray raw = zip_get_name(m_handle.get(), entry, ZIP_FL_ENC_RAW);
    const bool isMarked = raw == zip_get_name(m_handle.get(), entry, ZIP_FL_ENC_STRICT);
    if (Result<QString> name = decodeText(raw, isMarked ? QString() : namesIn)) {
        m_names.append(name->replace(u'\\', u'/'));
        return;
    }
    // In Big5, GBK and Shift JIS, the second byte of a character may be that of a backslash.
    static const QRegularExpression separator(R"((?<![^\x00-\x7f])\\)");
    m_names.append(QString::fromUtf8(zip_get_name(m_handle.get(), entry, 0)).replace(separator, "/"));
    if (!raw.isValidUtf8())
        m_guessedNames.insert(entry);
}

qint64 Archive::changedAt(qsizetype entry) const
{
    zip_stat_t status;
    return zip_stat_index(m_handle.get(), entry, 0, &status) == 0 ? status.mtime : 0;
}

Result<Archive> Archive::open(QByteArray bytes, const QString& namesIn)
{
    const Error tooManyEntries{
        QCoreApplication::translate("Archive", "It holds more than %L1 files.").arg(limits::archiveEntries)};
    // libzip would set memory aside for each entry before we could count them.
    if (bytes.count("PK\x01\x02") > limits::archiveEntries)
        return tooManyEntries;

    Archive archive;
    if (!archive.attach(std::move(bytes))) {
        archive.m_wasCutShort = true;
        if (!archive.attach(withRebuiltDirectory(archive.m_bytes)))
            return Error{
                QCoreApplication::translate("Archive", "The file is damaged or only part of it is there.")};
    }
    const zip_int64_t count = zip_get_num_entries(archive.m_handle.get(), 0);
    for (zip_int64_t entry = 0; entry < count; ++entry)
        archive.addName(entry, namesIn);
    return archive;
}

Archive::Content Archive::read(qsizetype entry, qsizetype mostBytes) const
{
    zip_stat_t status;
    if (zip_stat_index(m_handle.get(), entry, 0, &status) != 0)
        return {.fault = Fault::Damaged};
    if (status.encryption_method != ZIP_EM_NONE)
        return {.fault = Fault::Locked};
    if (status.size > zip_uint64_t(mostBytes))
        return {.fault = Fault::TooLarge};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_handle.get(), entry, 0),
                                                                  zip_fclose);
    if (!file)
        return {.fault = Fault::Damaged};

    // The spare byte takes the read to the end, where libzip checks the sum, and shows up a false size.
    QByteArray bytes(qsizetype(status.size) + 1, Qt::Uninitialized);
    qsizetype size = 0;
    zip_int64_t count = 0;
    while (size < bytes.size()
           && (count = zip_fread(file.get(), bytes.data() + size, bytes.size() - size)) > 0)
        size += count;
    bytes.truncate(size);
    return {.bytes = bytes, .fault = count == 0 ? Fault::None : Fault::Damaged};
}

Result<QByteArray> Archive::pack(const QList<Entry>& entries)
{
    const Error failed{
        QCoreApplication::translate("Archive", "There is not enough memory to save the project.")};
    const ZipSource output(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip, Discard> handle(openZipSource(output, ZIP_TRUNCATE));
    if (!handle)
        return failed;
    for (const Entry& entry : entries) {
        if (!addZipEntry(handle.get(), entry))
            return failed;
    }
    // Closing frees the handle, but only if it succeeds.
    zip* const closing = handle.release();
    if (zip_close(closing) != 0) {
        zip_discard(closing);
        return failed;
    }
    if (std::optional<QByteArray> bytes = zipSourceBytes(output))
        return std::move(*bytes);
    return failed;
}

} // namespace windfall
