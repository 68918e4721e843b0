#pragma once

#include "app/features/classroom/authoring/draft.h"
#include "app/features/classroom/lesson.h"
#include "app/features/work/session.h"
#include "projects/classroom/learners.h"

#include <QCoreApplication>

namespace windfall {

// The ways in which a session comes to hold a learner's Lesson or a teacher's Draft. Nothing here asks about
// unsaved changes.
class Classroom {
    Q_DECLARE_TR_FUNCTIONS(windfall::Classroom)

public:
    using Opener = std::function<Result<>()>;

    Classroom(Session& session, Learners& learners)
        : m_session(session), m_learners(learners), m_store(learners)
    {
    }

    const ProgressStore& store() const { return m_store; }
    // The session's work, if it is of that kind.
    Lesson* lesson() const { return qobject_cast<Lesson*>(&m_session.work()); }
    Draft* draft() const { return qobject_cast<Draft*>(&m_session.work()); }

    enum class From { KeptWork, Starter };
    // An exercise that another window has open is refused. If the kept work is damaged, the lesson begins
    // from the starter and the error says so.
    Result<> beginLesson(const Exercise& exercise, From from = From::KeptWork);
    Result<> beginBundledLesson(const QString& name);
    void beginDraft(const Exercise& exercise, Origin origin = {.isUnsaved = true});
    // The teacher's copy opens as a draft. A learner's joins the list of exercises, and opens as a lesson.
    Result<> open(const UserFile& file);
    // A project opens as the exercise that it was handed in for, if any. Somebody else's is only looked at:
    // it keeps their name, and leaves the present learner's work alone.
    void openProject(const Project& project, Origin origin);

    // Opens the present lesson as it was opened, for when it turns out who the learner is.
    Opener lessonOpener() const { return lesson() ? m_lessonOpener : Opener(); }

private:
    std::shared_ptr<Store::Claim> claim(const QString& id) const;
    std::unique_ptr<Lesson> ownLesson(const Exercise& exercise, std::shared_ptr<Store::Claim> claim,
                                      Origin origin = {}) const;
    void saveKeptWorkAsRestorePoint(const Exercise& exercise, const std::shared_ptr<Store::Claim>& claim);

    Session& m_session;
    Learners& m_learners;
    ProgressStore m_store;
    Opener m_lessonOpener;
};

} // namespace windfall
