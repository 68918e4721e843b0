#include "projects/files/open_project.h"

#include "projects/bundled/examples/examples.h"
#include "projects/files/disk.h"
#include "projects/files/text/project_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace windfall {
namespace {

Result<OpenedProject> openScriptText(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<ProjectReading> reading = readProjectTextFile(*bytes);
    if (!reading) {
        return Error{QCoreApplication::translate("ProjectFile", "\"%1\" cannot be opened. %2")
                         .arg(QDir::toNativeSeparators(path), reading.error().message)};
    }
    OpenedProject opened{.project = std::move(reading->project)};
    for (const TextNotice& notice : std::as_const(reading->notices)) {
        if (notice.kind != TextNotice::Kind::Created)
            opened.warnings.append(notice.toString());
    }
    return opened;
}

} // namespace

bool isScriptTextPath(const QString& path)
{
    return path.endsWith(u".txt", Qt::CaseInsensitive);
}

bool namesProject(const QString& pathOrExample)
{
    return QFileInfo::exists(pathOrExample) || findExample(pathOrExample);
}

Result<OpenedProject> openProjectOrExample(const QString& pathOrExample)
{
    if (!QFileInfo(pathOrExample).isFile() && findExample(pathOrExample)) {
        Result<Project> example = loadExample(pathOrExample);
        if (!example)
            return example.error();
        return OpenedProject{.project = std::move(*example)};
    }
    if (!QFileInfo::exists(pathOrExample) && QFileInfo(pathOrExample).suffix().isEmpty()) {
        return Error{QCoreApplication::translate("ProjectFile", "There is no file or example called \"%1\".")
                         .arg(QDir::toNativeSeparators(pathOrExample))};
    }
    return isScriptTextPath(pathOrExample) ? openScriptText(pathOrExample) : openProject(pathOrExample);
}

} // namespace windfall
