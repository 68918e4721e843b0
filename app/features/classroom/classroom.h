#pragma once

#include "app/features/classroom/draft.h"
#include "app/features/classroom/lesson.h"

namespace windfall {

// Whether the document holds a learner's exercise, a teacher's draft or just a project, and the ways from
// one to another. Nothing here asks about unsaved changes.
class Classroom : public QObject {
    Q_OBJECT

public:
    // Puts a project into the document under this name, as the window does for any other.
    using ProjectStarter = std::function<void(const Project& project, const QString& name)>;

    Classroom(Document& document, ProjectStarter startProject);

    const ProgressStore& store() const { return m_store; }
    // At most one of them is there.
    Lesson* lesson() const { return m_lesson.get(); }
    Draft* draft() const { return m_draft.get(); }

    enum class From { KeptWork, Starter };
    // If the kept work is damaged, the lesson begins from the starter and the error says so.
    Result<> beginLesson(const Exercise& exercise, From from = From::KeptWork);
    void beginDraft(const Exercise& exercise, const QString& path = {});
    // The teacher's copy opens as a draft. A learner's joins the list of exercises, and opens as a lesson.
    Result<> open(const QString& path);
    // Call it before the document gets a project from anywhere else.
    void leave();

Q_SIGNALS:
    // There is another lesson or draft, or none.
    void modeChanged();

private:
    void start(const Project& project, const Exercise& exercise);

    Document& m_document;
    ProjectStarter m_startProject;
    ProgressStore m_store;
    std::unique_ptr<Lesson> m_lesson;
    std::unique_ptr<Draft> m_draft;
    bool m_isStarting = false;
};

} // namespace windfall
