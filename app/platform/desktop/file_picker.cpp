#include "app/platform/file_picker.h"

#include "app/platform/disk.h"
#include "projects/classroom/marking/class_folder.h"
#include "projects/files/disk.h"
#include "projects/files/limits.h"
#include "projects/restore/store.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QStandardPaths>
#include <QTreeView>

namespace windfall {
namespace {

struct PickerText {
    Q_DECLARE_TR_FUNCTIONS(FilePicker)
};

constexpr const char* lastFolderKey = "settings/files/lastFolder";
constexpr const char* storeProperty = "windfallStore";

Store* storeAbove(const QObject* object)
{
    while (object && !object->property(storeProperty).isValid())
        object = object->parent();
    return object ? object->property(storeProperty).value<Store*>() : nullptr;
}

// GTK's dialog minds the case, and cameras write "IMG_0001.JPG".
QString nameFilterFor(const FileType& type)
{
    QStringList patterns;
    for (const QString& ending : type.endings)
        patterns.append("*." + ending);
    for (const QString& ending : type.endings)
        patterns.append("*." + ending.toUpper());
    return QStringLiteral("%1 (%2)").arg(type.name, patterns.join(u' '));
}

// Qt's own dialog guesses its columns' widths without the style sheet's padding. A desktop's has no such
// view.
void fitFileColumns(const QFileDialog& dialog)
{
    if (const auto* files = dialog.findChild<QTreeView*>(); files && files->header()->count() > 0) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

// While a path is typed, Qt's own dialog selects each folder on the way and may leave it selected.
// Enter would then go into that folder instead of opening the file.
void letTypingReplaceSelection(const QFileDialog& dialog)
{
    const auto* field = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    const auto* files = dialog.findChild<QTreeView*>();
    if (field && files)
        QObject::connect(field, &QLineEdit::textEdited, files, &QTreeView::clearSelection);
}

// It starts in the folder that was used last.
QFileDialog* makeFileDialog(QWidget* parent, const QString& title,
                            const std::function<void(const QStringList&)>& onChosen)
{
    Store* store = storeAbove(parent);
    const Result<QByteArray> last = store ? store->read(lastFolderKey) : QByteArray();
    QString folder = last ? QString::fromUtf8(*last) : QString();
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, title, QFileInfo(folder).isDir() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setSizeGripEnabled(false);
    dialog->resize(QSize(760, 480).boundedTo(parent->window()->size() - QSize(24, 24)));
    fitFileColumns(*dialog);
    letTypingReplaceSelection(*dialog);
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog, store, onChosen] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty()) {
            if (store)
                static_cast<void>(
                    store->write(lastFolderKey, QFileInfo(paths.first()).absolutePath().toUtf8()));
            onChosen(paths);
        }
    });
    return dialog;
}

Result<QList<UserFile>> readUserFiles(const QStringList& paths)
{
    QList<UserFile> files;
    qsizetype allBytes = 0;
    for (const QString& path : paths) {
        Result<UserFile> file = readUserFile(path);
        if (!file)
            return file.error();
        allBytes += file->bytes.size();
        if (allBytes > limits::fileBytes) {
            return Error{PickerText::tr("These files are more than %1 MB together. Choose fewer at a time.")
                             .arg(limits::fileBytes / limits::megabyte)};
        }
        files.append(std::move(*file));
    }
    return files;
}

QStringList pathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

UserFile userFileAt(const QString& path, const QByteArray& bytes)
{
    const QFileInfo file(path);
    return {.name = file.fileName(),
            .bytes = bytes,
            .place = file.absoluteFilePath(),
            .changedAt = file.lastModified().toSecsSinceEpoch()};
}

} // namespace

void rememberFolderIn(Store& store, QWidget& window)
{
    window.setProperty(storeProperty, QVariant::fromValue(&store));
}

void pickFiles(QWidget* parent, const QString& title, const FileType& type, HowMany howMany,
               const FilesReceiver& onPicked)
{
    QFileDialog* dialog = makeFileDialog(
        parent, title, [onPicked](const QStringList& paths) { onPicked(readUserFiles(paths)); });
    dialog->setFileMode(howMany == HowMany::One ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    dialog->setNameFilters({nameFilterFor(type), PickerText::tr("All files") + " (*)"});
    dialog->open();
}

void pickClassFolder(QWidget* parent, const QString& title,
                     const std::function<void(const ClassSource&)>& onPicked)
{
    QFileDialog* dialog = makeFileDialog(parent, title, [onPicked](const QStringList& paths) {
        onPicked([paths](const QString& namesIn) { return findSubmissions(paths, namesIn); });
    });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

QStringList fileNamesIn(const QMimeData& data)
{
    QStringList names;
    for (const QString& path : pathsIn(data))
        names.append(QFileInfo(path).fileName());
    return names;
}

Result<QList<UserFile>> filesIn(const QMimeData& data)
{
    return readUserFiles(pathsIn(data));
}

void offerFile(QWidget* parent, const QString& title, const FileType& type, const UserFile& file,
               const SaveQuestions& questions, const std::function<void(const Result<UserFile>&)>& onDone,
               const PlaceObjection& objection)
{
    // The dialog asks before it replaces the file that was typed. The ending is added here, not by
    // setDefaultSuffix(), which GTK's dialog applies only after that question.
    const auto save = [ending = u'.' + type.endings.first(), bytes = file.bytes, questions, onDone,
                       objection](const QStringList& paths) {
        const bool hasEnding = paths.first().endsWith(ending, Qt::CaseInsensitive);
        const UserFile chosen = userFileAt(hasEnding ? paths.first() : paths.first() + ending, bytes);
        const auto write = [chosen, onDone] {
            const Result<> saved = rewriteUserFile(chosen);
            onDone(saved ? Result<UserFile>(chosen) : saved.error());
        };
        if (const std::optional<Error> refusal = objection ? objection(chosen.place) : std::nullopt)
            onDone(*refusal);
        else if (hasEnding || !QFileInfo::exists(chosen.place))
            write();
        else
            questions.askToReplace(chosen.name, write);
    };
    QFileDialog* dialog = makeFileDialog(parent, title, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(nameFilterFor(type));
    dialog->selectFile(file.name);
    dialog->open();
}

bool filesHavePlaces()
{
    return true;
}

bool isSamePlace(const QString& place, const QString& other)
{
    return isSameFile(place, other);
}

Result<UserFile> readUserFile(const QString& place)
{
    const Result<QByteArray> bytes = readFile(place);
    if (!bytes)
        return bytes.error();
    return userFileAt(place, *bytes);
}

std::optional<UserFile> findUserFile(const QString& place)
{
    return QFileInfo(place).isFile() ? std::optional(userFileAt(place, {})) : std::nullopt;
}

Result<> rewriteUserFile(const UserFile& file)
{
    return saveFile(file.place, file.bytes);
}

} // namespace windfall
