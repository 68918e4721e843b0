#include "app/platform/file_picker.h"

#include "app/platform/browser/input.h"
#include "projects/files/limits.h"

#include <QCoreApplication>
#include <QMimeData>
#include <QWidget>

namespace windfall {
namespace {

struct PickerText {
    Q_DECLARE_TR_FUNCTIONS(FilePicker)
};

struct PageFilesData final : QMimeData {
    QList<JsValue> files;
};

QList<JsValue> pageFilesIn(const QMimeData& data)
{
    const auto* ours = dynamic_cast<const PageFilesData*>(&data);
    return ours ? ours->files : QList<JsValue>();
}

Result<QByteArray> bytesOfPageFile(const JsValue& file)
{
    const QString fault = browser::textOf(file["fault"]);
    const QString name = browser::textOf(file["name"]);
    const QString most = QString::number(limits::fileBytes / limits::megabyte);
    if (fault == u"large" || (fault.isEmpty() && file["bytes"]["length"].as<double>() > limits::fileBytes))
        return Error{PickerText::tr("\"%1\" is too big to open. The most is %2 MB.").arg(name, most)};
    if (fault == u"many")
        return Error{
            PickerText::tr("These files are more than %1 MB together. Choose fewer at a time.").arg(most)};
    if (!fault.isEmpty())
        return Error{
            PickerText::tr("\"%1\" could not be read. If it is a folder, choose the files in it.").arg(name)};
    return browser::bytesOf(file["bytes"]);
}

qint64 changeOf(const JsValue& file)
{
    return file["changedAt"].isNumber() ? qint64(file["changedAt"].as<double>()) : 0;
}

Result<QList<UserFile>> readPageFiles(const QList<JsValue>& files)
{
    QList<UserFile> read;
    for (const JsValue& file : files) {
        const Result<QByteArray> bytes = bytesOfPageFile(file);
        if (!bytes)
            return bytes.error();
        read.append({.name = browser::textOf(file["name"]), .bytes = *bytes, .changedAt = changeOf(file)});
    }
    return read;
}

void pickInPage(QWidget* parent, const char* kind, const QStringList& endings,
                const std::function<void(const QList<JsValue>&)>& onPicked)
{
    browser::pagePart("files").call<void>("pick", JsValue(kind), endings.join(u' ').toEcmaString(),
                                          double(limits::fileBytes),
                                          browser::callbackOnce(parent, [onPicked](const JsValue& files) {
                                              onPicked(browser::itemsOf(files));
                                          }));
}

} // namespace

std::unique_ptr<QMimeData> browser::mimeDataOfFiles(const JsValue& files)
{
    auto data = std::make_unique<PageFilesData>();
    data->files = itemsOf(files);
    return data;
}

// The browser does that itself.
void rememberFolderIn(Store&, QWidget&) {}

void pickFiles(QWidget* parent, const QString&, const FileType& type, HowMany howMany,
               const FilesReceiver& onPicked)
{
    pickInPage(parent, howMany == HowMany::One ? "one" : "several", type.endings,
               [onPicked](const QList<JsValue>& files) { onPicked(readPageFiles(files)); });
}

// Each name begins with the folder's. The files stay in the page until their turn.
void pickClassFolder(QWidget* parent, const QString&, const std::function<void(const ClassSource&)>& onPicked)
{
    pickInPage(parent, "folder", {}, [onPicked](const QList<JsValue>& files) {
        QString folder;
        QList<Submission> found;
        for (const JsValue& file : files) {
            const QString path = browser::textOf(file["name"]);
            folder = path.section(u'/', 0, 0);
            found.append({path.section(u'/', 1), [file] { return bytesOfPageFile(file); }, changeOf(file)});
        }
        onPicked(
            [folder, found](const QString& namesIn) { return submissionsInFolder(folder, found, namesIn); });
    });
}

QStringList fileNamesIn(const QMimeData& data)
{
    QStringList names;
    for (const JsValue& file : pageFilesIn(data))
        names.append(browser::textOf(file["name"]));
    return names;
}

Result<QList<UserFile>> filesIn(const QMimeData& data)
{
    return readPageFiles(pageFilesIn(data));
}

// A download never replaces a file, so there is nothing to ask or object to.
void offerFile(QWidget*, const QString&, const FileType&, const UserFile& file,
               const SaveQuestions& questions, const std::function<void(const Result<UserFile>&)>& onDone,
               const PlaceObjection&)
{
    questions.askForName([bytes = file.bytes, onDone](const QString& name) {
        browser::pagePart("files").call<void>("download", name.toEcmaString(), browser::arrayOf(bytes));
        onDone(UserFile{.name = name, .bytes = bytes});
    });
}

bool filesHavePlaces()
{
    return false;
}

bool isSamePlace(const QString&, const QString&)
{
    return false;
}

Result<UserFile> readUserFile(const QString& place)
{
    return Error{PickerText::tr("There is no file called \"%1\".").arg(place)};
}

Result<> rewriteUserFile(const UserFile& file)
{
    return readUserFile(file.place).error();
}

std::optional<UserFile> findUserFile(const QString&)
{
    return std::nullopt;
}

} // namespace windfall
