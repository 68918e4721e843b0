#include "app/features/window/restore/restore_commands.h"

#include "app/features/classroom/classroom.h"
#include "app/features/classroom/teacher_password.h"
#include "app/features/window/files/file_commands.h"
#include "app/features/window/restore/restore_list.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/project_file.h"

#include <QMessageBox>

namespace windfall {
namespace {

QList<RestorePoint> ofKind(QList<RestorePoint> points, bool ofTeacher)
{
    points.removeIf([ofTeacher](const RestorePoint& point) { return point.isTeachers() != ofTeacher; });
    return points;
}

} // namespace

RestoreCommands::RestoreCommands(Session& session, Classroom& classroom, FileCommands& files,
                                 Learners& learners, QWidget* window)
    : m_session(session), m_classroom(classroom), m_files(files), m_sharedStore(learners.shared()),
      m_window(window), m_keeper(session, learners)
{
    connect(&files, &FileCommands::finishingUp, &m_keeper, &WorkKeeper::catchUp);
    connect(&m_keeper, &WorkKeeper::failed, this, [this](const QString& why) {
        showError(m_window, tr("Restore points are not being kept"),
                  tr("Your work is still open here. Save it often, with Ctrl+S.") + "\n\n" + why);
    });
}

void RestoreCommands::offerLostWork()
{
    offer(ofKind(m_keeper.store().lostWork(), false) + ofKind(m_keeper.teachersStore().lostWork(), true));
}

void RestoreCommands::offer(QList<RestorePoint> lost)
{
    if (lost.isEmpty())
        return;
    const RestorePoint point = lost.takeFirst();
    //: %2 is a time such as "Today, 14:05".
    const QString text =
        point.isTeachers()
            ? tr("Windfall closed before a teacher saved the exercise \"%1\", but it kept a copy (%2).\n\n"
                 "The teacher can also find it later, under Classroom > Teacher's Restore Points.")
            : tr("Windfall closed before \"%1\" was saved, but it kept a copy (%2).\n\n"
                 "You can also find it later, under File > Restore Points.");
    QMessageBox* box = makeMessageBox(
        m_window, "undo", point.isTeachers() ? tr("A teacher's work is safe") : tr("Your work is safe"),
        text.arg(RestoreList::nameOf(point), RestoreList::timeOf(point)));
    if (const QPixmap picture =
            RestoreList::pictureOf(m_keeper.storeOf(point), point, box->devicePixelRatioF());
        !picture.isNull())
        box->setIconPixmap(picture);
    QPushButton* yes = box->addButton(point.isTeachers() ? tr("I Am the Teacher") : tr("Bring It Back"),
                                      QMessageBox::AcceptRole);
    QPushButton* later = box->addButton(tr("Not Now"), QMessageBox::RejectRole);
    QPushButton* usual = point.isTeachers() ? later : yes;
    setRole(usual, Role::Primary);
    box->setDefaultButton(usual);
    connect(box, &QMessageBox::finished, this, [this, box, yes, point, lost] {
        if (box->clickedButton() == yes && point.isTeachers()) {
            asTeacher(m_window, m_sharedStore, [this, point] { open(point); });
        } else if (box->clickedButton() == yes) {
            open(point);
        } else if (box->clickedButton()) {
            m_keeper.storeOf(point).markSettled(point.work);
            offer(lost);
        }
    });
    box->open();
}

void RestoreCommands::keepEverything()
{
    m_files.finishTyping();
    m_keeper.finishWriting();
}

void RestoreCommands::browse()
{
    showList(m_keeper.store(), false);
}

void RestoreCommands::browseTeachers()
{
    showList(m_keeper.teachersStore(), true);
}

void RestoreCommands::showList(const RestoreStore& store, bool ofTeacher)
{
    keepEverything();
    auto* list = new RestoreList(store, ofKind(store.points(), ofTeacher), m_window);
    connect(list, &RestoreList::chosen, this, &RestoreCommands::open);
    list->open();
}

// The point is read before anything is asked, since a new one may push it out of the store.
void RestoreCommands::open(const RestorePoint& point)
{
    const Result<UserFile> file = m_keeper.storeOf(point).read(point);
    if (!file)
        return reportDamage(file.error());
    Origin origin{.name = point.name, .file = point.userFile, .isUnsaved = true};
    if (isExercisePath(file->name)) {
        const Result<Exercise> exercise = readExercise(file->bytes, file->name);
        if (!exercise)
            return reportDamage(exercise.error());
        return bringBack(point, [this, draft = *exercise, origin] { m_classroom.beginDraft(draft, origin); });
    }
    const Result<OpenedProject> opened = readProject(file->bytes, file->name);
    if (!opened)
        return reportDamage(opened.error());
    origin.warnings = opened->warnings;
    // As with any file that lost something on the way in, Save then asks for a name.
    if (!origin.warnings.isEmpty())
        origin.file = {};
    bringBack(point, [this, project = opened->project, origin] { m_classroom.openProject(project, origin); });
}

void RestoreCommands::bringBack(const RestorePoint& point, const std::function<void()>& start)
{
    m_files.confirmLeaving([this, point, start] {
        start();
        m_keeper.takeOver(point);
        showToast(m_window, tr("Your work is back. Save it to keep it."));
    });
}

void RestoreCommands::reportDamage(const Error& error)
{
    showError(m_window, tr("The restore point could not be opened"),
              tr("Try an older one, under File > Restore Points.") + "\n\n" + error.message);
}

} // namespace windfall
