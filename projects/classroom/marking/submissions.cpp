#include "projects/classroom/marking/submissions.h"

#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"
#include "projects/files/open_project.h"
#include "projects/files/storage/archive.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDirIterator>

namespace windfall {
namespace {

constexpr int deepestZip = 2;

struct SubmissionText {
    Q_DECLARE_TR_FUNCTIONS(Submissions)
};

bool isClutter(const QString& path)
{
    const QStringList parts = path.split(u'/');
    const auto isHidden = [](const QString& part) {
        return (part.startsWith(u'.') && part != u"." && part != u"..") || part == u"__MACOSX";
    };
    const QString name = parts.last().toLower();
    return name.isEmpty() || std::ranges::any_of(parts, isHidden) || name == u"thumbs.db"
           || name == u"desktop.ini" || isExercisePath(name) || name.endsWith(u".csv")
           || name.endsWith(u".html");
}

Result<QByteArray> readZipEntry(const Archive& archive, qsizetype entry)
{
    const Archive::Content content = archive.read(entry, limits::fileBytes);
    switch (content.fault) {
    case Archive::Fault::None:
        return content.bytes;
    case Archive::Fault::Locked:
        return Error{SubmissionText::tr("The zip has a password. Unpack it first.")};
    case Archive::Fault::TooLarge:
        return Error{SubmissionText::tr("The file is too large to open.")};
    case Archive::Fault::Damaged:
        break;
    }
    return Error{SubmissionText::tr("The file is damaged inside the zip. Download the zip again.")};
}

// Null for any other file, and for a project that only has the ending of a zip.
std::shared_ptr<const Archive> asBundle(const Submission& file)
{
    if (!file.name.endsWith(u".zip", Qt::CaseInsensitive))
        return nullptr;
    const Result<QByteArray> bytes = file.read();
    if (!bytes)
        return nullptr;
    Result<Archive> archive = Archive::open(*bytes);
    const auto isProjectJson = [](const QString& name) { return name.section(u'/', -1) == u"project.json"; };
    if (!archive || std::ranges::any_of(archive->names(), isProjectJson)
        || std::ranges::all_of(archive->names(), isClutter))
        return nullptr;
    return std::make_shared<const Archive>(std::move(*archive));
}

void addSubmission(QList<Submission>& found, const Submission& file, const QString& prefix, int depth)
{
    const std::shared_ptr<const Archive> bundle = depth < deepestZip ? asBundle(file) : nullptr;
    if (!bundle) {
        found.append(file);
        return;
    }
    for (qsizetype entry = 0; entry < bundle->names().size(); ++entry) {
        if (isClutter(bundle->names()[entry]))
            continue;
        const QString name = prefix + bundle->names()[entry];
        addSubmission(found, {name, [bundle, entry] { return readZipEntry(*bundle, entry); }}, name + u'/',
                      depth + 1);
    }
    if (bundle->wasCutShort()) {
        const Error error{
            SubmissionText::tr("The zip has lost its end, so files may be missing. Download it again.")};
        found.append({file.name, [error] { return Result<QByteArray>(error); }});
    }
}

Submission submissionAt(const QString& path, const QString& name)
{
    return {name, [path] { return readFile(path); }};
}

QList<Submission> submissionsUnder(const QFileInfo& place)
{
    QList<Submission> found;
    if (!place.isDir()) {
        addSubmission(found, submissionAt(place.filePath(), place.fileName()), {}, 0);
        return found;
    }
    const QDir folder(place.absoluteFilePath());
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        if (const QString name = folder.relativeFilePath(path); !isClutter(name))
            addSubmission(found, submissionAt(path, name), name + u'/', 0);
    }
    return found;
}

} // namespace

Result<Project> readSubmittedProject(const QByteArray& bytes, const QString& fileName)
{
    const Result<OpenedProject> opened = openProjectFile({fileName, bytes});
    return opened ? Result<Project>(opened->project) : opened.error();
}

Result<QList<Submission>> findSubmissions(const QStringList& paths)
{
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    QList<Submission> all;
    for (const QString& path : paths) {
        const QFileInfo place(path);
        if (!place.exists())
            return Error{SubmissionText::tr("There is no file or folder called \"%1\".").arg(path)};
        QList<Submission> found = submissionsUnder(place);
        std::ranges::stable_sort(found, order, &Submission::name);
        // With several paths, two files of one name must stay apart.
        for (Submission& submission : found) {
            if (paths.size() > 1)
                submission.name =
                    place.fileName() == submission.name ? path : QDir(path).filePath(submission.name);
            all.append(submission);
        }
    }
    return all;
}

} // namespace windfall
