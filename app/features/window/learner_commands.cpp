#include "app/features/window/learner_commands.h"

#include "app/features/classroom/who_dialog.h"
#include "app/features/window/main_window.h"
#include "app/ui/dialogs.h"

namespace windfall {

LearnerCommands::LearnerCommands(Learners& learners, MainWindow& window)
    : m_learners(learners), m_window(window)
{
    if (const std::optional<Learner> onlyUser = learners.onlyUser()) {
        learners.setPresent(*onlyUser);
        m_hasAsked = true;
    }
    // Queued, so that the window is shown and what opened the lesson has ended.
    const auto askIfNeeded = [this] {
        if (!m_hasAsked && m_window.classroom().lesson() && m_window.isVisible())
            ask();
    };
    connect(&window.session(), &Session::started, this, askIfNeeded, Qt::QueuedConnection);
}

void LearnerCommands::greet(const std::function<void()>& then)
{
    const Classroom& classroom = m_window.classroom();
    if (m_hasAsked || classroom.draft() || (!classroom.lesson() && m_learners.all().isEmpty()))
        then();
    else
        ask(then);
}

void LearnerCommands::ask(const std::function<void()>& then)
{
    m_hasAsked = true;
    m_window.files().finishTyping();
    const Lesson* lesson = m_window.classroom().lesson();
    auto* dialog = new WhoDialog(m_learners, lesson ? lesson->learner() : QString(), &m_window);
    connect(dialog, &WhoDialog::chosen, this, &LearnerCommands::change, Qt::QueuedConnection);
    const auto finish = [this, then] {
        if (Lesson* own = m_window.classroom().lesson())
            own->followRenaming(m_learners.present().name);
        Q_EMIT changed();
        if (then)
            then();
    };
    connect(dialog, &QDialog::finished, this, finish, Qt::QueuedConnection);
    dialog->open();
}

void LearnerCommands::change(const Learner& learner, bool takesUnnamedExercises)
{
    if (learner.id == m_learners.present().id)
        return;
    // Whoever only gives a name goes on with what is open.
    const bool isSamePerson = m_learners.present().id.isEmpty() && !m_window.classroom().draft();
    const Classroom::Opener reopen = isSamePerson ? m_window.classroom().lessonOpener() : Classroom::Opener();
    if (isSamePerson && !reopen)
        return setPresent(learner, takesUnnamedExercises);
    m_window.files().confirmLeaving([this, learner, takesUnnamedExercises, reopen] {
        m_window.closeProject();
        setPresent(learner, takesUnnamedExercises);
        if (reopen)
            m_window.files().reportOpening(reopen());
    });
}

void LearnerCommands::setPresent(const Learner& learner, bool takesUnnamedExercises)
{
    WorkKeeper& keeper = m_window.restoring().keeper();
    keeper.letGo();
    m_learners.setPresent(learner);
    if (m_window.session().work().status() == Work::Status::Unsaved)
        keeper.keep();
    if (const Result<> taken =
            takesUnnamedExercises ? m_learners.handUnnamedExercisesTo(learner) : Result<>();
        !taken)
        showError(&m_window, tr("The exercises are still there without a name"), taken.error().message);
    Q_EMIT changed();
}

} // namespace windfall
