#include "app/ui/file_dialogs.h"

#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"
#include "projects/files/file_names.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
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

void askForDownloadName(QWidget* parent, const FileToSave& file,
                        const std::function<void(const QString&)>& onNamed)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(file.title);
    dialog->setMinimumWidth(400);
    const QString ending = u'.' + file.type.endings.first();
    const QString question = FileDialogText::tr("What shall the file be called?");
    auto* name = new QLineEdit(safeFileName(file.name));
    name->setAccessibleName(question);
    name->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* download = buttons->addButton(FileDialogText::tr("Download"), QDialogButtonBox::AcceptRole);
    setRole(download, Role::Primary);
    download->setDefault(true);

    auto* layout = new QGridLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setVerticalSpacing(8);
    layout->addWidget(plainLabel(question, dialog, Role::Strong), 0, 0, 1, 2);
    layout->addWidget(name, 1, 0);
    layout->addWidget(plainLabel(ending, dialog, Role::Muted), 1, 1);
    layout->addWidget(
        plainLabel(FileDialogText::tr("It goes to your browser's downloads."), dialog, Role::Muted), 2, 0, 1,
        2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [name, ending, onNamed] {
        const QString typed = name->text().trimmed();
        onNamed(
            safeFileName(typed.endsWith(ending, Qt::CaseInsensitive) ? typed.chopped(ending.size()) : typed)
            + ending);
    });
    dialog->open();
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
    const auto askForName = [parent, file](const std::function<void(const QString&)>& onNamed) {
        askForDownloadName(parent, file, onNamed);
    };
    const UserFile offered{.name = safeFileName(file.name) + u'.' + file.type.endings.first(),
                           .bytes = file.bytes};
    offerFile(
        parent, file.title, file.type, offered, {askToReplace, askForName},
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
