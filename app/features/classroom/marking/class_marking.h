#pragma once

#include "app/platform/marker.h"
#include "projects/classroom/marking/gradebook.h"

#include <QPointer>
#include <QTimer>

namespace windfall {

// One class being marked and gone through: its files, its roster, and what the teacher changes, which is kept
// in the store. It has no widgets.
class ClassMarking : public QObject {
    Q_OBJECT

public:
    explicit ClassMarking(Store& store);
    ~ClassMarking() override;

    // If the source has nothing to mark, all stays as it was.
    Result<> start(const Exercise& exercise, const ClassSource& source, const QString& namesIn = {});
    void stop();
    void setRoster(const Roster& roster);

    const Exercise& exercise() const { return m_exercise; }
    const MarkingScheme& scheme() const { return m_scheme; }
    const ClassSource& source() const { return m_source; }
    const QString& namesIn() const { return m_namesIn; }
    const Roster& roster() const { return m_roster; }

    bool isMarking() const { return !m_marker.isNull(); }
    qsizetype fileCount() const { return m_files.size(); }
    qsizetype markedCount() const { return m_markedCount; }
    // Empty until every file has been marked.
    const Gradebook& gradebook() const { return m_gradebook; }

    void setTeachersWord(qsizetype row, std::optional<double> score, const QString& comment);
    // Does not wait for a pause in the typing.
    void keepNotes();

Q_SIGNALS:
    void progressed();
    void gradebookReplaced();
    void rowChanged(qsizetype row);
    // Once, until a note has been kept again.
    void keepingFailed(const QString& why);

private:
    void makeGradebook();

    Store& m_store;
    Exercise m_exercise;
    MarkingScheme m_scheme;
    ClassSource m_source;
    QString m_namesIn;
    Roster m_roster;
    QList<MarkedFile> m_files;
    qsizetype m_markedCount = 0;
    QPointer<Marker> m_marker;
    Gradebook m_gradebook;
    QList<TeachersNote> m_unkept;
    QTimer m_keeping{this};
    bool m_isKeepingFailing = false;
};

} // namespace windfall
