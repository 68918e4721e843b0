#include "app/features/window/files/file_commands.h"

#include "app/features/classroom/classroom.h"
#include "app/features/window/preferences.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/examples/translation.h"
#include "projects/bundled/library/library.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/open_project.h"
#include "sprites/drawing/stage_painter.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPointer>

namespace windfall {
namespace {

template <typename Task>
auto withWaitCursor(const Task& task)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    auto result = task();
    QApplication::restoreOverrideCursor();
    return result;
}

Result<> startProjectIn(Classroom& classroom, const UserFile& file)
{
    const Result<OpenedProject> opened = openProjectFile(file);
    if (!opened)
        return opened.error();
    // A file that lost something on the way in is not written over unasked.
    const bool savesInPlace = file.name.endsWith(u".sb3", Qt::CaseInsensitive) && opened->warnings.isEmpty();
    classroom.openProject(opened->project, {.name = QFileInfo(file.name).completeBaseName(),
                                            .file = savesInPlace ? KnownFile::of(file) : KnownFile(),
                                            .warnings = opened->warnings});
    return {};
}

// A file that cannot be read is gone, or else writing it fails too and says why.
bool hasChangedElsewhere(const KnownFile& file)
{
    const Result<UserFile> present = readUserFile(file.place);
    return present && KnownFile::of(*present).fingerprint != file.fingerprint;
}

} // namespace

FileCommands::FileCommands(Session& session, Classroom& classroom, Preferences& preferences, QWidget* window)
    : m_session(session), m_classroom(classroom), m_preferences(preferences), m_window(window)
{
}

bool FileCommands::isProjectFile(const QString& name)
{
    return QStringList{"sb3", "sb2", "sb", "txt", "zip", exerciseEnding}.contains(QFileInfo(name).suffix(),
                                                                                  Qt::CaseInsensitive);
}

void FileCommands::newProject()
{
    confirmLeaving([this] { m_session.startProject(windfall::newProject(), {}); });
}

void FileCommands::chooseAndOpen()
{
    chooseFile(m_window, tr("Open a Project"),
               {tr("Projects and exercises"), {"sb3", "sb2", "sb", "txt", exerciseEnding}},
               [this](const UserFile& file) { open(file); });
}

void FileCommands::open(const UserFile& file)
{
    confirmLeaving([this, file] {
        // The answer to that question may have been to save to this very file.
        const bool mayBeNewer = isSamePlace(file.place, m_session.work().file().place);
        reportOpening(readFile(mayBeNewer ? readUserFile(file.place) : file));
    });
}

void FileCommands::openExample(const QString& name)
{
    confirmLeaving([this, name] { reportOpening(readExample(name)); });
}

QList<UserFile> FileCommands::recentFiles() const
{
    QList<UserFile> files;
    for (const QString& place : m_preferences.recentFiles()) {
        // It may be a teacher's copy. One for learners is in the list of exercises.
        if (const std::optional<UserFile> file = isExercisePath(place) ? std::nullopt : findUserFile(place))
            files.append(*file);
    }
    return files;
}

void FileCommands::openRecent(const UserFile& file)
{
    confirmLeaving([this, file] { reportOpening(readFile(readUserFile(file.place))); });
}

Result<> FileCommands::read(const QString& placeOrExample)
{
    const bool isExample = !findUserFile(placeOrExample) && findExample(placeOrExample);
    return isExample ? readExample(placeOrExample) : readFile(readUserFile(placeOrExample));
}

Result<> FileCommands::readFile(const Result<UserFile>& file)
{
    if (!file)
        return file.error();
    Result<> opened = withWaitCursor(
        [&] { return isExerciseFile(*file) ? m_classroom.open(*file) : startProjectIn(m_classroom, *file); });
    if (opened && !file->place.isEmpty() && !m_session.work().fileKind().isSecret)
        m_preferences.addRecentFile(file->place);
    return opened;
}

Result<> FileCommands::readExample(const QString& name)
{
    const Result<Project> project = loadExample(name);
    if (!project)
        return project.error();
    m_session.startProject(exampleIn(interfaceLanguage(), *project), {.example = findExample(name)});
    return {};
}

void FileCommands::reportOpening(const Result<>& opened)
{
    if (!opened)
        showError(m_window, tr("The project could not be opened"), opened.error().message);
}

void FileCommands::save(const Next& next)
{
    finishTyping();
    const Work& work = m_session.work();
    if (work.file().place.isEmpty())
        saveElsewhere(work.id(), next);
    else if (hasChangedElsewhere(work.file()))
        askAboutChangedFile(next);
    else
        saveInPlace(next);
}

void FileCommands::saveAs()
{
    finishTyping();
    saveElsewhere(m_session.work().idForCopy(), {});
}

void FileCommands::askAboutChangedFile(const Next& next)
{
    QMessageBox* box = makeMessageBox(m_window, "warning", tr("The file has changed"),
                                      tr("\"%1\" has changes that are not in this work, perhaps from another "
                                         "window. If you replace it, they will be lost.")
                                          .arg(m_session.work().file().name));
    QPushButton* elsewhere = box->addButton(tr("Save as a New File…"), QMessageBox::AcceptRole);
    setRole(elsewhere, Role::Primary);
    box->setDefaultButton(elsewhere);
    const QPushButton* replace = box->addButton(tr("Replace"), QMessageBox::DestructiveRole);
    box->addButton(QMessageBox::Cancel);
    connect(box, &QMessageBox::finished, this, [this, box, elsewhere, replace, next] {
        if (box->clickedButton() == elsewhere)
            saveElsewhere(m_session.work().idForCopy(), next);
        else if (box->clickedButton() == replace)
            saveInPlace(next);
    });
    box->open();
}

void FileCommands::saveInPlace(const Next& next)
{
    const Work& work = m_session.work();
    const std::optional<QByteArray> bytes = pack(work.id());
    if (!bytes)
        return;
    const UserFile file{.name = work.file().name, .bytes = *bytes, .place = work.file().place};
    if (const Result<> written = withWaitCursor([&] { return rewriteUserFile(file); }))
        finishSaving(file, work.id(), next);
    else
        saveElsewhere(work.idForCopy(), next, written.error());
}

void FileCommands::saveElsewhere(const QString& id, const Next& next, const std::optional<Error>& failure)
{
    const std::optional<QByteArray> bytes = pack(id);
    if (!bytes)
        return;
    const Work::FileKind kind = m_session.work().fileKind();
    const FileToSave offer{
        .title = kind.title, .type = kind.type, .name = kind.suggestedName, .bytes = *bytes};
    const auto onSaved = [this, id, next](const UserFile& file) {
        // The user has picked the work's own file after all, so it is no copy.
        if (id != m_session.work().id() && isSamePlace(file.place, m_session.work().file().place))
            saveInPlace(next);
        else
            finishSaving(file, id, next);
    };
    if (failure)
        offerAnotherPlace(m_window, *failure, offer, onSaved);
    else
        saveFileAs(m_window, offer, onSaved);
}

std::optional<QByteArray> FileCommands::pack(const QString& id)
{
    const Result<QByteArray> bytes = withWaitCursor(m_session.work().packer(id));
    if (bytes)
        return *bytes;
    showError(m_window, tr("The project is not saved"),
              bytes.error().message + "\n\n" + tr("Your work is still open here."));
    return std::nullopt;
}

void FileCommands::finishSaving(const UserFile& file, const QString& id, const Next& next)
{
    m_session.work().markSaved(file, id);
    if (!file.place.isEmpty() && !m_session.work().fileKind().isSecret)
        m_preferences.addRecentFile(file.place);
    const bool isProject = file.name.endsWith(u".sb3", Qt::CaseInsensitive);
    showToast(
        m_window,
        (isProject ? tr("Saved as \"%1\". It opens in Scratch too.") : tr("Saved as \"%1\"")).arg(file.name));
    if (next)
        next();
}

void FileCommands::saveStagePicture(const QImage& picture)
{
    saveFileAs(m_window, {.title = tr("Save a Picture of the Stage"),
                          .type = {tr("Pictures"), {"png"}},
                          .name = m_session.work().name(),
                          .bytes = pngBytes(picture)});
}

// A file that was handed in at an earlier launch is long gone, and only the title tells of it.
bool FileCommands::hasChangesToAskAbout()
{
    finishTyping();
    const Work& work = m_session.work();
    return work.status() == Work::Status::Unsaved
           || (work.status() == Work::Status::Stale && work.file() != KnownFile());
}

void FileCommands::confirmLeaving(const Next& next)
{
    if (!hasChangesToAskAbout()) {
        next();
        return;
    }
    const Work& work = m_session.work();
    const QString text =
        work.status() == Work::Status::Stale
            ? tr("Your work is kept, but \"%1\", the file to hand in, does not have your latest changes.")
                  .arg(work.file().name)
            : tr("\"%1\" has changes that will be lost if you do not save them.").arg(work.name());
    QMessageBox* box = makeMessageBox(m_window, "save", tr("Save your changes?"), text);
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
