#include "app/ui/dialogs.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QTreeView>
#include <QVBoxLayout>

namespace windfall {
namespace {

constexpr const char* lastFolderKey = "files/lastFolder";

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

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filter)
{
    QString folder = QSettings().value(lastFolderKey).toString();
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog =
        new QFileDialog(parent, title, QFileInfo(folder).isDir() ? folder : QDir::homePath(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(760, 480);
    fitFileColumns(*dialog);
    letTypingReplaceSelection(*dialog);
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog] {
        QSettings().setValue(lastFolderKey, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
    });
    return dialog;
}

void askToReplace(QWidget* parent, const QString& path, const std::function<void(const QString&)>& onYes)
{
    const QString text = QCoreApplication::translate("Dialogs", "There is already a file called \"%1\".");
    askQuestion(parent,
                {.title = QCoreApplication::translate("Dialogs", "Replace the file?"),
                 .text = text.arg(QFileInfo(path).fileName()),
                 .yes = QCoreApplication::translate("Dialogs", "Replace"),
                 .isDangerous = true},
                [path, onYes] { onYes(path); });
}

void openFileDialog(QFileDialog* dialog, const std::function<void(const QStringList&)>& onChosen)
{
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog, onChosen] {
        if (const QStringList paths = dialog->selectedFiles(); !paths.isEmpty())
            onChosen(paths);
    });
    dialog->open();
}

class DiscardGuard final : public QObject {
public:
    DiscardGuard(QDialog* dialog, std::function<bool()> hasWork)
        : QObject(dialog), m_dialog(dialog), m_hasWork(std::move(hasWork))
    {
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        const bool isLeaving = event->type() == QEvent::Close
                               || (event->type() == QEvent::KeyPress
                                   && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel));
        if (!isLeaving || !m_hasWork())
            return false;
        // Ignoring a close keeps the dialog open, but an ignored key would go on to its parent.
        event->setAccepted(event->type() != QEvent::Close);
        ask();
        return true;
    }

private:
    void ask()
    {
        QMessageBox* box = makeMessageBox(
            m_dialog, "warning", QCoreApplication::translate("Dialogs", "Throw this away?"),
            QCoreApplication::translate("Dialogs", "What you have made here is not kept yet."));
        QPushButton* back =
            box->addButton(QCoreApplication::translate("Dialogs", "Go Back"), QMessageBox::RejectRole);
        setRole(back, Role::Primary);
        box->setDefaultButton(back);
        const QPushButton* discard = box->addButton(QCoreApplication::translate("Dialogs", "Throw Away"),
                                                    QMessageBox::DestructiveRole);
        connect(box, &QMessageBox::finished, this, [this, box, discard] {
            if (box->clickedButton() == discard)
                m_dialog->reject();
        });
        box->open();
    }

    QDialog* m_dialog;
    std::function<bool()> m_hasWork;
};

} // namespace

void askBeforeDiscarding(QDialog* dialog, const std::function<bool()>& hasWork)
{
    dialog->installEventFilter(new DiscardGuard(dialog, hasWork));
}

QMessageBox* makeMessageBox(QWidget* parent, const QString& icon, const QString& title, const QString& text)
{
    constexpr qsizetype longestText = 1500;
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    // The informative text guesses at markup whatever the format is, so one escaped text holds both parts.
    box->setTextFormat(Qt::RichText);
    box->setText(
        QStringLiteral(
            "<p style='font-size:16px; font-weight:700'>%1</p><p style='white-space:pre-wrap'>%2</p>")
            .arg(title.left(longestText).toHtmlEscaped(), text.left(longestText).toHtmlEscaped()));
    const QColor colour = icon == u"warning" ? themeColours().danger : themeColours().accent;
    box->setIconPixmap(themeIcon(icon, colour).pixmap({40, 40}, box->devicePixelRatioF()));
    return box;
}

void showError(QWidget* parent, const QString& title, const QString& text)
{
    QMessageBox* box = makeMessageBox(parent, QStringLiteral("warning"), title, text);
    setRole(box->addButton(QMessageBox::Ok), Role::Primary);
    box->open();
}

void askQuestion(QWidget* parent, const Question& question, const std::function<void()>& onYes)
{
    QMessageBox* box =
        makeMessageBox(parent, question.isDangerous ? "warning" : "help", question.title, question.text);
    QPushButton* yes = box->addButton(plainMenuText(question.yes), QMessageBox::AcceptRole);
    setRole(yes, question.isDangerous ? Role::Danger : Role::Primary);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(yes);
    QObject::connect(box, &QMessageBox::finished, box, [box, yes, onYes] {
        if (box->clickedButton() == yes)
            onYes();
    });
    box->open();
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                      const std::function<void(const QString&)>& onChosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, [onChosen](const QStringList& paths) { onChosen(paths.first()); });
}

void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                       const std::function<void(const QStringList&)>& onChosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openFileDialog(dialog, onChosen);
}

void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onChosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    openFileDialog(dialog, [onChosen](const QStringList& paths) { onChosen(paths.first()); });
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      const QString& ending, const std::function<void(const QString&)>& onChosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(safeFileName(name) + u'.' + ending);
    openFileDialog(dialog, [parent, ending, onChosen](const QStringList& paths) {
        // Qt takes the ".2" of "level 1.2" for an ending, and then adds none.
        const bool hasEnding = paths.first().endsWith(u'.' + ending, Qt::CaseInsensitive);
        const QString path = hasEnding ? paths.first() : paths.first() + u'.' + ending;
        if (hasEnding || !QFileInfo::exists(path))
            onChosen(path);
        else
            askToReplace(parent, path, onChosen);
    });
}

QString safeFileName(const QString& name)
{
    constexpr qsizetype longestName = 70; // Chinese takes three of a file system's 255 bytes a character.
    QString safe = name.left(longestName);
    safe.replace(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|])"), QStringLiteral("_"));
    safe.remove(QRegularExpression(R"(^[. ]+|[. ]+$)"));
    return safe.isEmpty() ? QCoreApplication::translate("Dialogs", "Untitled") : safe;
}

} // namespace windfall
