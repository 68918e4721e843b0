#include "projects/classroom/marking/submissions.h"

#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/person_name.h"
#include "projects/files/limits.h"
#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "projects/files/storage/archive.h"

#include <QCoreApplication>

#include <map>

namespace windfall {
namespace {

constexpr int deepestZip = 2;

struct SubmissionText {
    Q_DECLARE_TR_FUNCTIONS(Submissions)
};

bool hasEndingOf(const QString& path, const QStringList& endings)
{
    return path.contains(u'.') && endings.contains(path.section(u'.', -1), Qt::CaseInsensitive);
}

bool isScratchFile(const QString& path)
{
    return hasEndingOf(path, {"sb3", "sb2", "sb"});
}

bool isProjectJson(const QString& path)
{
    return path.section(u'/', -1).toLower() == u"project.json";
}

bool isProjectAsset(const QString& path)
{
    return hasEndingOf(
        path, {"svg", "png", "jpg", "jpeg", "bmp", "gif", "wav", "mp3", "ttf", "otf", "woff", "woff2"});
}

// With its last slash, and so empty at the top.
QString folderAbove(const QString& path)
{
    return path.left(path.lastIndexOf(u'/', -2) + 1);
}

bool isLeftByComputer(const QString& path)
{
    const auto isHidden = [](const QString& part) {
        return (part.startsWith(u'.') && part != u"." && part != u"..") || part == u"__MACOSX";
    };
    QStringList folders = path.split(u'/');
    const QString name = folders.takeLast().toLower();
    if (std::ranges::any_of(folders, isHidden) || name.startsWith(u"._"))
        return true;
    return name.isEmpty() || name == u"thumbs.db" || name == u"desktop.ini"
           || (isHidden(name) && !isScratchFile(name));
}

Error exerciseIsNoWork()
{
    return {SubmissionText::tr(
        "This is the exercise itself, not work on it. Work comes from \"Save to Hand In\".")};
}

QList<Submission> withoutClutter(QList<Submission> files)
{
    files.removeIf([](const Submission& file) { return isLeftByComputer(file.name); });
    // An exercise or a report that is all there is in a subfolder may be all that a learner handed in.
    const auto isPaper = [](const Submission& file) {
        return isExercisePath(file.name) || hasEndingOf(file.name, {"csv", "html"});
    };
    QSet<QString> foldersWithRows = {QString()};
    for (const Submission& file : std::as_const(files)) {
        if (isPaper(file))
            continue;
        for (QString folder = folderAbove(file.name); !folder.isEmpty(); folder = folderAbove(folder))
            foldersWithRows.insert(folder);
    }
    for (Submission& file : files) {
        if (isPaper(file) && foldersWithRows.contains(folderAbove(file.name))) {
            file = Submission::unreadable(file.name, isExercisePath(file.name)
                                                         ? exerciseIsNoWork().message
                                                         : SubmissionText::tr("This is not a project."));
            file.isPaper = true;
        }
    }
    return files;
}

// The first part is the project.json. Opening the project names any other that could not be read.
Result<QByteArray> packedAgain(const QList<Submission>& parts)
{
    QList<Archive::Entry> entries;
    QSet<QString> names;
    qsizetype allBytes = 0;
    for (const Submission& part : parts) {
        const Result<QByteArray> bytes = part.read();
        if (!bytes && entries.isEmpty())
            return bytes.error();
        const QString name = part.name.section(u'/', -1);
        if (!bytes || names.contains(name))
            continue;
        allBytes += bytes->size();
        if (allBytes > limits::fileBytes)
            return Error{SubmissionText::tr("The file is too large to open.")};
        names.insert(name);
        entries.append({name, *bytes});
    }
    return Archive::pack(entries);
}

// Each project.json and the pictures and sounds beside or below it become one submission, which is named
// after their folder. At the top that name is empty.
QList<Submission> withProjectsPacked(const QList<Submission>& files)
{
    QMap<QString, QList<Submission>> projects;
    QList<Submission> others;
    for (const Submission& file : files) {
        if (isProjectJson(file.name) && !projects.contains(folderAbove(file.name)))
            projects.insert(folderAbove(file.name), {file});
        else
            others.append(file);
    }
    QList<Submission> found;
    for (const Submission& file : std::as_const(others)) {
        QString folder = folderAbove(file.name);
        while (!folder.isEmpty() && !projects.contains(folder))
            folder = folderAbove(folder);
        (isProjectAsset(file.name) && projects.contains(folder) ? projects[folder] : found).append(file);
    }
    for (auto project = projects.cbegin(); project != projects.cend(); ++project) {
        found.append({project.key().section(u'/', 0, -2), [parts = *project] { return packedAgain(parts); },
                      project->first().changedAt});
    }
    return found;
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

// Empty for a file that is no zip of submissions, such as a project or an essay, though these are zips too.
QList<Submission> bundledIn(const Submission& file, const QString& namesIn)
{
    if (isScratchFile(file.name) || isExercisePath(file.name))
        return {};
    const Result<QByteArray> bytes = file.read();
    if (!bytes || (!Archive::looksLikeZip(*bytes) && !hasEndingOf(file.name, {"zip"})))
        return {};
    Result<Archive> opened = Archive::open(*bytes, namesIn);
    if (!opened)
        return {};
    const auto archive = std::make_shared<const Archive>(std::move(*opened));
    const QStringList& names = archive->names();
    const bool hasProjectJson = std::ranges::any_of(names, isProjectJson);
    if (!hasEndingOf(file.name, {"zip"}) && !hasProjectJson && std::ranges::none_of(names, isScratchFile))
        return {};

    QList<Submission> entries;
    for (qsizetype entry = 0; entry < names.size(); ++entry) {
        entries.append({.name = names[entry],
                        .read = [archive, entry] { return readZipEntry(*archive, entry); },
                        .changedAt = archive->changedAt(entry),
                        .hasGuessedName = archive->hasGuessedName(entry)});
    }
    QList<Submission> found = withProjectsPacked(withoutClutter(entries));
    const auto rows = std::ranges::count(found, false, &Submission::isPaper);
    if (rows == 0 || (rows == 1 && hasProjectJson))
        return {};
    if (archive->wasCutShort()) {
        found.append(Submission::unreadable(
            {}, SubmissionText::tr("The zip has lost its end, so files may be missing. Download it again.")));
    }
    return found;
}

// What is in a zip gets `prefix` before its name, and what has no name gets the zip's.
void addSubmission(QList<Submission>& found, const Submission& file, const QString& prefix,
                   const QString& namesIn, int depth = 0)
{
    const QList<Submission> inside = bundledIn(file, namesIn);
    if (inside.isEmpty() || (depth == deepestZip && inside.size() == 1)) {
        found.append(file);
    } else if (depth == deepestZip) {
        found.append(Submission::unreadable(
            file.name, SubmissionText::tr("This zip is inside too many other zips. Unpack it first.")));
    } else {
        for (Submission entry : inside) {
            entry.name = entry.name.isEmpty() ? file.name : prefix + entry.name;
            addSubmission(found, entry, entry.name + u'/', namesIn, depth + 1);
        }
    }
}

QList<Submission> sortedByName(const QList<Submission>& submissions)
{
    std::multimap<std::pair<QString, QString>, Submission> inOrder;
    for (const Submission& submission : submissions)
        inOrder.emplace(std::pair(sortingKey(submission.name), submission.name), submission);
    QList<Submission> sorted;
    for (const auto& [key, submission] : inOrder)
        sorted.append(submission);
    return sorted;
}

} // namespace

Submission Submission::unreadable(const QString& name, const QString& why)
{
    return {name, [why] { return Result<QByteArray>(Error{why}); }};
}

QList<Submission> submissionsInFile(const Submission& file, const QString& namesIn)
{
    QList<Submission> found;
    addSubmission(found, file, {}, namesIn);
    return sortedByName(found);
}

QList<Submission> submissionsInFolder(const QString& folderName, const QList<Submission>& files,
                                      const QString& namesIn)
{
    QList<Submission> found;
    for (Submission file : withProjectsPacked(withoutClutter(files))) {
        const QString prefix = file.name + u'/';
        file.name = file.name.isEmpty() ? folderName : file.name;
        addSubmission(found, file, prefix, namesIn);
    }
    return sortedByName(found);
}

QList<Submission> submissionsInFiles(const QList<UserFile>& files, const QString& namesIn)
{
    QList<Submission> found;
    for (const UserFile& file : files) {
        addSubmission(found,
                      {file.name, [bytes = file.bytes] { return Result<QByteArray>(bytes); }, file.changedAt},
                      files.size() > 1 ? file.name + u'/' : QString(), namesIn);
    }
    return sortedByName(found);
}

Result<OpenedProject> openSubmission(const UserFile& file)
{
    Result<OpenedProject> opened = openProjectFile(file);
    if (!opened && isExerciseFile(file))
        return exerciseIsNoWork();
    if (opened)
        opened->warnings += projectWarnings(opened->project);
    return opened;
}

} // namespace windfall
