#include "projects/classroom/marking/class_folder.h"

#include "blocks/notation/text_encoding.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

#include <filesystem>
#include <fstream>
#include <set>

namespace windfall {
namespace {

namespace fs = std::filesystem;

struct ClassFolderText {
    Q_DECLARE_TR_FUNCTIONS(Submissions)
};

Submission submissionAt(const QString& path, const QString& name)
{
    return {name, [path] { return readFile(path); }, QFileInfo(path).lastModified().toSecsSinceEpoch()};
}

// Qt cannot open a file whose path is not UTF-8.
Result<QByteArray> readOddlyNamed(const fs::path& path)
{
    std::error_code failure;
    const auto size = fs::file_size(path, failure);
    if (!failure && size > size_t(limits::fileBytes))
        return Error{ClassFolderText::tr("The file is too large to open.")};
    QByteArray bytes(failure ? 0 : qsizetype(size), 0);
    if (failure || !std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
        return Error{ClassFolderText::tr("This file cannot be read. Ask for a new copy of it.")};
    return bytes;
}

// QDirIterator would leave out, without a word, names that are not UTF-8 and folders that it may not read.
class FolderWalk {
public:
    FolderWalk(const fs::path& folder, QString namesIn) : m_namesIn(std::move(namesIn))
    {
        addFolder(folder, {});
    }

    const QList<Submission>& files() const { return m_files; }

private:
    // As Latin-1 any bytes are text, and different names stay different.
    QString textOf(const fs::path& name) const
    {
        const std::u8string units = name.u8string();
        const QByteArray bytes(reinterpret_cast<const char*>(units.data()), qsizetype(units.size()));
        const Result<QString> text = decodeText(bytes, bytes.isValidUtf8() ? QString() : m_namesIn);
        return text ? *text : QString::fromLatin1(bytes);
    }

    void addFolder(const fs::path& folder, const QString& name)
    {
        std::error_code failure;
        const fs::path real = fs::canonical(folder, failure);
        if (!failure && !m_foldersAbove.insert(real).second)
            return;
        for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure)) {
            const QString own = textOf(entry->path().filename());
            addEntry(*entry, name.isEmpty() ? own : name + u'/' + own);
        }
        m_foldersAbove.erase(real);
        if (failure)
            addFault(name, ClassFolderText::tr("This folder cannot be read. Ask for a new copy of it."));
    }

    void addEntry(const fs::directory_entry& entry, const QString& name)
    {
        std::error_code unused;
        const QFileInfo file(entry.path());
        if (entry.is_directory(unused)) {
            if (!file.fileName().startsWith(u'.'))
                addFolder(entry.path(), name);
        } else if (!entry.is_regular_file(unused)) {
            addFault(name, ClassFolderText::tr("This is not a file, or it is a link that leads nowhere."));
        } else if (!file.exists()) {
            m_files.append({.name = name,
                            .read = [path = entry.path()] { return readOddlyNamed(path); },
                            .hasGuessedName = m_namesIn.isEmpty()});
        } else {
            m_files.append(submissionAt(file.filePath(), name));
        }
    }

    void addFault(const QString& name, const QString& why)
    {
        m_files.append(Submission::unreadable(name, why));
    }

    QString m_namesIn;
    QList<Submission> m_files;
    std::set<fs::path> m_foldersAbove; // A link may lead back to one of them.
};

} // namespace

Result<QList<Submission>> findSubmissions(const QStringList& paths, const QString& namesIn)
{
    QList<Submission> all;
    for (const QString& path : paths) {
        const QFileInfo place(path);
        if (!place.exists())
            return Error{ClassFolderText::tr("There is no file or folder called \"%1\".").arg(path)};
        const QString name = QFileInfo(QDir::cleanPath(place.absoluteFilePath())).fileName();
        QList<Submission> found =
            place.isDir() ? submissionsInFolder(
                name, FolderWalk(place.filesystemAbsoluteFilePath(), namesIn).files(), namesIn)
                          : submissionsInFile(submissionAt(path, name), namesIn);
        // With several paths, two files of one name must stay apart.
        for (Submission& submission : found) {
            if (paths.size() > 1)
                submission.name = submission.name == name ? path : QDir(path).filePath(submission.name);
            all.append(submission);
        }
    }
    return all;
}

} // namespace windfall
