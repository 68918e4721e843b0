#pragma once

#include "app/features/classroom/draft.h"
#include "app/features/classroom/lesson.h"
#include "app/features/work/session.h"

#include <QCoreApplication>

namespace windfall {

// The ways in which a session comes to hold a learner's Lesson or a teacher's Draft. Nothing here asks about
// unsaved changes.
class Classroom {
    Q_DECLARE_TR_FUNCTIONS(windfall::Classroom)

public:
    Classroom(Session& session, Store& store) : m_session(session), m_store(store) {}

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

private:
    std::shared_ptr<Store::Claim> claim(const QString& id) const;

    Session& m_session;
    ProgressStore m_store;
};

} // namespace windfall
