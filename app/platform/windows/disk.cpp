#include "app/platform/desktop/saving.h"
#include "app/platform/windows/handle.h"
#include "projects/files/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

#include <optional>

// Not QSaveFile, which does not tell why it failed, gives up at once on a file that is in use, and leaves its
// temporary file behind when the program is killed.

namespace windfall {
namespace {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

SaveFailure failureOf(DWORD code)
{
    switch (code) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case ERROR_DISK_QUOTA_EXCEEDED:
    case ERROR_NOT_ENOUGH_QUOTA:
        return SaveFailure::DiskFull;
    case ERROR_ACCESS_DENIED:
    case ERROR_NETWORK_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return SaveFailure::ReadOnly;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return SaveFailure::InUse;
    case ERROR_FILENAME_EXCED_RANGE:
        return SaveFailure::NameTooLong;
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_NETNAME_DELETED:
    case ERROR_NETWORK_UNREACHABLE:
    case ERROR_SEM_TIMEOUT:
    case ERROR_UNEXP_NET_ERR:
        return SaveFailure::NetworkLost;
    default:
        return SaveFailure::Other;
    }
}

Error lastFailure(const QString& path)
{
    return notSaved(path, failureOf(GetLastError()));
}

// In this form a path may be longer than 260 characters, whatever the system's settings.
std::wstring longPathOf(const QString& path)
{
    const QString full = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (full.startsWith(uR"(\\)") ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full).toStdWString();
}

Handle openExisting(const QString& path, DWORD access, DWORD sharing)
{
    return ownHandle(CreateFileW(longPathOf(path).c_str(), access, sharing, nullptr, OPEN_EXISTING,
                                 FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// The long form of a path would let such names through, and Explorer could then not open the file.
// After a colon, the bytes would go unseen into a side stream of another file.
std::optional<SaveFailure> faultInName(const QString& name)
{
    constexpr qsizetype longestName = 255;
    static const QRegularExpression signs(R"([\x00-\x1f<>:"|?*])");
    if (name.contains(signs))
        return SaveFailure::NameHasSigns;
    if (isReservedFileName(name))
        return SaveFailure::NameReserved;
    return name.size() > longestName ? std::optional(SaveFailure::NameTooLong) : std::nullopt;
}

bool isDevice(const QString& path)
{
    return path.compare(u"NUL", Qt::CaseInsensitive) == 0
           || QDir::toNativeSeparators(path).startsWith(uR"(\\.\pipe\)", Qt::CaseInsensitive);
}

bool isOpenElsewhere(const QString& path)
{
    return !openExisting(path, DELETE, 0) && GetLastError() == ERROR_SHARING_VIOLATION;
}

// Who may read and change the file. Empty if there is none, or its disk keeps no such list.
QByteArray permissionsOf(const QString& path)
{
    const std::wstring file = longPathOf(path);
    DWORD size = 0;
    GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    QByteArray descriptor(size, 0);
    return GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size)
               ? descriptor
               : QByteArray();
}

class HandleSaver : public FileSaver {
public:
    HandleSaver(QString path, Handle file) : m_path(std::move(path)), m_file(std::move(file)) {}

    Result<> write(QByteArrayView bytes) override
    {
        constexpr qsizetype largestPiece = 8 << 20; // Shares refuse very large writes.
        for (DWORD written = 0; !bytes.isEmpty(); bytes = bytes.sliced(written)) {
            const auto size = DWORD(std::min(bytes.size(), largestPiece));
            if (!WriteFile(m_file.get(), bytes.data(), size, &written, nullptr))
                return lastFailure(m_path);
        }
        return {};
    }

    Result<> commit() override { return {}; }

protected:
    QString m_path;
    Handle m_file;
};

// Writes a new file beside the old one, and renames it over that. The new file is never closed before, so no
// virus scanner can take hold of it, and it may be renamed even in a folder where nothing may be deleted.
class ReplacingSaver final : public HandleSaver {
public:
    ReplacingSaver(QString path, QString target, Handle file)
        : HandleSaver(std::move(path), std::move(file)), m_target(std::move(target))
    {
        setVanishing(true);
    }

    Result<> commit() override
    {
        // A network share may say only now that it is full.
        if (!FlushFileBuffers(m_file.get()) || !setVanishing(false))
            return lastFailure(m_path);
        if (const std::optional<SaveFailure> failure = renameWithPatience()) {
            setVanishing(true);
            return notSaved(m_path, *failure);
        }
        m_file.reset();
        return {};
    }

private:
    // Such a file is deleted when its handle is closed, also by the death of the program.
    bool setVanishing(bool on)
    {
        FILE_DISPOSITION_INFO disposition{on};
        return SetFileInformationByHandle(m_file.get(), FileDispositionInfo, &disposition,
                                          sizeof disposition);
    }

    std::optional<SaveFailure> rename()
    {
        const std::wstring name = longPathOf(m_target);
        const size_t nameBytes = name.size() * sizeof(wchar_t);
        std::vector<std::byte> request(sizeof(FILE_RENAME_INFO) + nameBytes);
        auto* header = reinterpret_cast<FILE_RENAME_INFO*>(request.data());
        header->ReplaceIfExists = TRUE;
        header->FileNameLength = DWORD(nameBytes);
        std::memcpy(request.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), nameBytes);
        if (SetFileInformationByHandle(m_file.get(), FileRenameInfo, header, DWORD(request.size())))
            return std::nullopt;
        // Windows answers "access denied" for a file that is open, too.
        const SaveFailure failure = failureOf(GetLastError());
        return failure == SaveFailure::ReadOnly && isOpenElsewhere(m_target) ? SaveFailure::InUse : failure;
    }

    // Virus scanners, the search index and OneDrive each hold a file for a moment.
    std::optional<SaveFailure> renameWithPatience()
    {
        constexpr int tries = 20;
        constexpr int pauseMs = 100;
        std::optional<SaveFailure> failure = rename();
        // The holder may have let go between the two questions in rename().
        if (failure == SaveFailure::ReadOnly)
            failure = rename();
        for (int tried = 0; failure == SaveFailure::InUse && tried < tries; ++tried) {
            QThread::msleep(pauseMs);
            failure = rename();
        }
        return failure;
    }

    QString m_target; // With links followed.
};

std::wstring finalPathOf(const Handle& file)
{
    std::wstring path(GetFinalPathNameByHandleW(file.get(), nullptr, 0, VOLUME_NAME_NT), L'\0');
    GetFinalPathNameByHandleW(file.get(), path.data(), DWORD(path.size()), VOLUME_NAME_NT);
    return path;
}

} // namespace

Result<std::unique_ptr<FileSaver>> beginSaving(const QString& path)
{
    using Saver = std::unique_ptr<FileSaver>;
    if (isDevice(path)) {
        Handle device = ownHandle(CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(),
                                              GENERIC_WRITE, shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
        if (!device)
            return lastFailure(path);
        return Saver(std::make_unique<HandleSaver>(path, std::move(device)));
    }
    const QFileInfo old(path);
    if (const std::optional<SaveFailure> fault = faultInName(old.fileName()))
        return notSaved(path, *fault);
    if (old.isDir())
        return notSaved(path, SaveFailure::Other);
    if (old.exists() && !old.isWritable())
        return notSaved(path, SaveFailure::ReadOnly);

    const QString target = old.isSymbolicLink() && old.exists() ? old.canonicalFilePath() : path;
    const QString temporary = QFileInfo(target).dir().filePath(
        QStringLiteral("windfall-%1.tmp").arg(QRandomGenerator::global()->generate64(), 0, 36));
    QByteArray permissions = permissionsOf(target);
    SECURITY_ATTRIBUTES security{sizeof security, permissions.isEmpty() ? nullptr : permissions.data(),
                                 FALSE};
    Handle file = ownHandle(CreateFileW(longPathOf(temporary).c_str(), GENERIC_WRITE | DELETE, 0, &security,
                                        CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file)
        return lastFailure(path);
    return Saver(std::make_unique<ReplacingSaver>(path, target, std::move(file)));
}

Result<> makeFolder(const QString& path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return {};
    if (const QString above = folder.absolutePath(); above != folder.absoluteFilePath()) {
        if (Result<> made = makeFolder(above); !made)
            return made;
    }
    // Not QDir::mkpath(), which does not tell why it failed.
    if (CreateDirectoryW(longPathOf(path).c_str(), nullptr))
        return {};
    const SaveFailure failure = failureOf(GetLastError());
    return QFileInfo(path).isDir() ? Result<>() : notSaved(path, failure);
}

bool isSameFile(const QString& path, const QString& other)
{
    const Handle first = openExisting(path, 0, shareAll);
    const Handle second = openExisting(other, 0, shareAll);
    BY_HANDLE_FILE_INFORMATION one{};
    BY_HANDLE_FILE_INFORMATION two{};
    if (!first || !second || !GetFileInformationByHandle(first.get(), &one)
        || !GetFileInformationByHandle(second.get(), &two))
        return false;
    // Some shares give every file the number 0.
    if (one.nFileIndexHigh == 0 && one.nFileIndexLow == 0)
        return finalPathOf(first) == finalPathOf(second);
    return one.dwVolumeSerialNumber == two.dwVolumeSerialNumber && one.nFileIndexHigh == two.nFileIndexHigh
           && one.nFileIndexLow == two.nFileIndexLow;
}

} // namespace windfall
