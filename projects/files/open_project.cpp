#include "projects/files/open_project.h"

#include "blocks/notation/text_encoding.h"
#include "projects/bundled/examples/examples.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"
#include "projects/files/storage/package.h"
#include "projects/files/text/project_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace windfall {
namespace {

struct OpenProjectText {
    Q_DECLARE_TR_FUNCTIONS(ProjectFile)
};

// A download that went wrong leaves a web page, whose tags would pass for boolean blocks. Nor is a
// JSON array, such as an input file, script text.
bool looksLikeData(const QByteArray& bytes)
{
    static const QRegularExpression start(R"(^\s*(<(!|\?xml|html|svg)|\[\s*[{\]]))",
                                          QRegularExpression::CaseInsensitiveOption);
    return start.match(openingText(bytes)).hasMatch();
}

Result<OpenedProject> openScriptText(const QByteArray& bytes, const QString& encoding)
{
    if (bytes.size() > limits::textBytes)
        return Error{OpenProjectText::tr("It is not a Scratch project, and as text it is longer than %1 MB.")
                         .arg(limits::textBytes / limits::megabyte)};
    const Result<QString> text = decodeText(bytes, encoding);
    if (!text) {
        //: %1 is a whole sentence that says why it is not text either.
        return Error{OpenProjectText::tr("It is not a Scratch project. %1").arg(text.error().message)};
    }
    Result<ProjectReading> reading = readProjectText(*text);
    if (!reading)
        return reading.error();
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

Result<OpenedProject> openProjectFile(const UserFile& file, const QString& encoding)
{
    const QString& name = file.place.isEmpty() ? file.name : file.place;
    if (file.bytes.isEmpty() || Package::recognises(file.bytes) || looksLikeData(file.bytes))
        return readProject(file.bytes, name);
    Result<OpenedProject> opened = openScriptText(file.bytes, encoding);
    return opened ? std::move(opened) : cannotOpen(name, opened.error());
}

Result<OpenedProject> openProjectOrExample(const QString& pathOrExample, const QString& encoding)
{
    if (!QFileInfo(pathOrExample).isFile() && findExample(pathOrExample)) {
        Result<Project> example = loadExample(pathOrExample);
        if (!example)
            return example.error();
        return OpenedProject{.project = std::move(*example)};
    }
    if (!QFileInfo::exists(pathOrExample) && QFileInfo(pathOrExample).suffix().isEmpty()) {
        return Error{OpenProjectText::tr("There is no file or example called \"%1\".")
                         .arg(QDir::toNativeSeparators(pathOrExample))};
    }
    const Result<QByteArray> bytes = readFile(pathOrExample);
    if (!bytes)
        return bytes.error();
    return openProjectFile({QFileInfo(pathOrExample).fileName(), *bytes, pathOrExample}, encoding);
}

} // namespace windfall
