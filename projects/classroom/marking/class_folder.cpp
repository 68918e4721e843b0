#include "projects/classroom/marking/class_folder.h"

#include "projects/files/disk.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>
#include <set>

namespace windfall {
namespace {

namespace fs = std::filesystem;

struct ClassFolderText {
    Q_DECLARE_TR_FUNCTIONS(Submissions)
};

Submission submissionAt(const QString& path, const QString& name)
{
    return {name, [path] { return readFile(path); }};
}

// QDirIterator would leave out, without a word, names that are not UTF-8 and folders that it may not read.
class FolderWalk {
public:
    explicit FolderWalk(const fs::path& folder) { addFolder(folder, {}); }

    const QList<Submission>& files() const { return m_files; }

private:
    void addFolder(const fs::path& folder, const QString& name)
    {
        std::error_code failure;
        const fs::path real = fs::canonical(folder, failure);
        if (!failure && !m_foldersAbove.insert(real).second)
            return;
        for (fs::directory_iterator entry(folder, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure)) {
            const QString own = QFileInfo(entry->path()).fileName();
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
            addFault(name, ClassFolderText::tr("The name of this file or its folder has letters that cannot "
                                               "be read. Rename it."));
        } else {
            m_files.append(submissionAt(file.filePath(), name));
        }
    }

    void addFault(const QString& name, const QString& why)
    {
        m_files.append(Submission::unreadable(name, why));
    }

    QList<Submission> m_files;
    std::set<fs::path> m_foldersAbove; // A link may lead back to one of them.
};

} // namespace

Result<QList<Submission>> findSubmissions(const QStringList& paths)
{
    QList<Submission> all;
    for (const QString& path : paths) {
        const QFileInfo place(path);
        if (!place.exists())
            return Error{ClassFolderText::tr("There is no file or folder called \"%1\".").arg(path)};
        const QString name = QFileInfo(QDir::cleanPath(place.absoluteFilePath())).fileName();
        QList<Submission> found =
            place.isDir() ? submissionsInFolder(name, FolderWalk(place.filesystemAbsoluteFilePath()).files())
                          : submissionsInFile(submissionAt(path, name));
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
