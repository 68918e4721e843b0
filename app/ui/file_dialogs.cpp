#include "app/ui/file_dialogs.h"

#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace windfall {
namespace {

struct FileDialogText {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

FilesReceiver reportingFailure(QWidget* parent, const std::function<void(const QList<UserFile>&)>& onRead)
{
    return [parent, onRead](const Result<QList<UserFile>>& files) {
        if (!files)
            showError(parent, FileDialogText::tr("The file could not be opened"), files.error().message);
        else if (!files->isEmpty())
            onRead(*files);
    };
}

} // namespace

void chooseFile(QWidget* parent, const QString& title, const FileType& type,
                const std::function<void(const UserFile&)>& onChosen)
{
    pickFiles(
        parent, title, type, HowMany::One,
        reportingFailure(parent, [onChosen](const QList<UserFile>& files) { onChosen(files.first()); }));
}

void chooseFiles(QWidget* parent, const QString& title, const FileType& type,
                 const std::function<void(const QList<UserFile>&)>& onChosen)
{
    pickFiles(parent, title, type, HowMany::Several, reportingFailure(parent, onChosen));
}

void takeFiles(QWidget* parent, const QMimeData& data,
               const std::function<void(const QList<UserFile>&)>& onTaken)
{
    reportingFailure(parent, onTaken)(filesIn(data));
}

void saveFileAs(QWidget* parent, const FileToSave& file, const SavedReceiver& onSaved)
{
    const auto askToReplace = [parent](const QString& name, const std::function<void()>& onYes) {
        askQuestion(parent,
                    {.title = FileDialogText::tr("Replace the file?"),
                     .text = FileDialogText::tr("There is already a file called \"%1\".").arg(name),
                     .yes = FileDialogText::tr("Replace"),
                     .isDangerous = true},
                    onYes);
    };
    const UserFile offered{.name = safeFileName(file.name) + u'.' + file.type.endings.first(),
                           .bytes = file.bytes};
    offerFile(
        parent, file.title, file.type, offered, askToReplace,
        [parent, file, onSaved](const Result<UserFile>& saved) {
            if (!saved)
                offerAnotherPlace(parent, saved.error(), file, onSaved);
            else if (onSaved)
                onSaved(*saved);
        },
        file.objection);
}

void offerAnotherPlace(QWidget* parent, const Error& failure, const FileToSave& file,
                       const SavedReceiver& onSaved)
{
    QMessageBox* box =
        makeMessageBox(parent, "warning", FileDialogText::tr("The file is not saved"),
                       failure.message + "\n\n" + FileDialogText::tr("Your work is still open here."));
    QPushButton* elsewhere =
        box->addButton(FileDialogText::tr("Save Somewhere Else…"), QMessageBox::AcceptRole);
    setRole(elsewhere, Role::Primary);
    box->addButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::finished, box, [parent, box, elsewhere, file, onSaved] {
        if (box->clickedButton() == elsewhere)
            saveFileAs(parent, file, onSaved);
    });
    box->open();
}

} // namespace windfall
