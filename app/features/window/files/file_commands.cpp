#include "app/features/window/files/file_commands.h"

#include "app/features/window/preferences.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"
#include "projects/bundled/library/library.h"
#include "projects/files/disk.h"
#include "sprites/drawing/stage_painter.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>

namespace windfall {
namespace {

template <typename Work>
Result<> withWaitCursor(const Work& work)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    Result<> result = work();
    QApplication::restoreOverrideCursor();
    return result;
}

} // namespace

FileCommands::FileCommands(Session& session, QWidget* window) : m_session(session), m_window(window) {}

bool FileCommands::isProjectFile(const QString& path)
{
    return QStringList{"sb3", "sb2", "txt", "zip", "exercise"}.contains(QFileInfo(path).suffix(),
                                                                        Qt::CaseInsensitive);
}

void FileCommands::newProject()
{
    confirmLeaving([this] { m_session.start(windfall::newProject(), {}); });
}

void FileCommands::chooseAndOpen()
{
    const QString filter =
        tr("Projects and exercises (*.sb3 *.sb2 *.txt *.exercise)") + ";;" + tr("All files (*)");
    chooseFileToOpen(m_window, tr("Open a Project"), filter, [this](const QString& path) { open(path); });
}

void FileCommands::open(const QString& pathOrExample)
{
    confirmLeaving([this, pathOrExample] { reportOpening(read(pathOrExample)); });
}

// Unlike open(), this is not misled by a file that has the example's name.
void FileCommands::openExample(const QString& name)
{
    confirmLeaving([this, name] {
        if (const Result<Project> project = loadExample(name))
            m_session.start(*project, {.example = findExample(name)});
        else
            reportOpening(project.error());
    });
}

Result<> FileCommands::read(const QString& pathOrExample)
{
    Result<> opened = withWaitCursor([&] {
        const std::optional<Result<>> other =
            m_otherFiles.open ? m_otherFiles.open(pathOrExample) : std::nullopt;
        return other ? *other : m_session.open(pathOrExample);
    });
    if (opened && !m_session.origin().example)
        preferences::addRecentFile(pathOrExample);
    return opened;
}

void FileCommands::reportOpening(const Result<>& opened)
{
    if (!opened)
        showError(m_window, tr("The project could not be opened"), opened.error().message);
}

void FileCommands::save(const Next& next)
{
    finishTyping();
    if (m_otherFiles.save && m_otherFiles.save(false, next))
        return;
    if (m_session.origin().path.isEmpty())
        saveAs(next);
    else
        write(QString(m_session.origin().path), next);
}

void FileCommands::saveAs(const Next& next)
{
    finishTyping();
    if (m_otherFiles.save && m_otherFiles.save(true, next))
        return;
    chooseFileToSave(m_window, tr("Save the Project"), tr("Projects (*.sb3)"), m_session.name(), "sb3",
                     [this, next](const QString& path) { write(path, next); });
}

void FileCommands::write(const QString& path, const Next& next)
{
    finishTyping();
    const Result<> saved = withWaitCursor([&] { return m_session.saveTo(path); });
    if (!saved) {
        offerAnotherPlace(saved.error(), next);
        return;
    }
    preferences::addRecentFile(path);
    showToast(m_window, tr("Saved as \"%1\"").arg(QFileInfo(path).fileName()));
    if (next)
        next();
}

void FileCommands::offerAnotherPlace(const Error& failure, const Next& next)
{
    QMessageBox* box = makeMessageBox(m_window, "warning", tr("The project is not saved"),
                                      failure.message + "\n\n" + tr("Your work is still open here."));
    QPushButton* elsewhere = box->addButton(tr("Save Somewhere Else…"), QMessageBox::AcceptRole);
    setRole(elsewhere, Role::Primary);
    box->addButton(QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, box, elsewhere, next] {
        if (box->clickedButton() == elsewhere)
            saveAs(next);
    });
    box->open();
}

void FileCommands::saveStagePicture()
{
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    stagePicture(m_session.document().world(), QSize(stageWidth, stageHeight) * 2).save(&png, "PNG");
    chooseFileToSave(m_window, tr("Save a Picture of the Stage"), tr("Pictures (*.png)"), m_session.name(),
                     "png", [this, bytes = png.data()](const QString& path) {
                         if (const Result<> written = writeFile(path, bytes); !written)
                             showError(m_window, tr("The picture is not saved"), written.error().message);
                     });
}

void FileCommands::confirmLeaving(const Next& next)
{
    finishTyping();
    if (!m_session.hasUnsavedChanges()) {
        next();
        return;
    }
    QMessageBox* box = makeMessageBox(
        m_window, "save", tr("Save your changes?"),
        tr("\"%1\" has changes that will be lost if you do not save them.").arg(m_session.name()));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(tr("Don't Save"));
    setRole(box->button(QMessageBox::Save), Role::Primary);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QMessageBox::finished, this, [this, next](int choice) {
        if (choice == QMessageBox::Save)
            save(next);
        else if (choice == QMessageBox::Discard)
            next();
    });
    box->open();
}

void FileCommands::finishTyping()
{
    const QPointer<QWidget> field = m_window->focusWidget();
    if (field && field->hasFocus() && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
        if (field && field->isVisible())
            field->setFocus();
    }
    Q_EMIT finishingUp();
}

} // namespace windfall
