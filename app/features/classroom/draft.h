#pragma once

#include "app/document/document.h"
#include "blocks/result.h"
#include "projects/classroom/checks/verdict.h"

#include <QPointer>

namespace windfall {

class Marker;

// An exercise that a teacher is making. The document holds the starter or the model answer, with the checks
// as one more sprite; the other of the two waits here.
class Draft : public QObject {
    Q_OBJECT

public:
    enum class Side { Starter, Answer };
    struct Rehearsal {
        Exercise exercise;
        Verdict ofStarter;
        Verdict ofAnswer;
    };

    // The document must hold shownProject(exercise) before anything else is called.
    Draft(Document& document, Exercise exercise, QString path);

    // The project is both starter and model answer, and there is one check to fill in.
    static Exercise exerciseFrom(const Project& project, const QString& title);
    static Project shownProject(const Exercise& exercise, Side side = Side::Answer);

    // With the document's edits.
    Exercise exercise() const;
    // Of the teacher's copy. Empty until it is saved.
    const QString& path() const { return m_path; }
    Result<> saveTo(const QString& path);

    Side side() const { return m_side; }
    void showSide(Side side);
    void showChecks();
    void setTexts(const QString& title, const QString& summary, const QList<ExerciseStep>& steps);

    // Marks the starter and the model answer, and calls back unless `receiver` is gone by then.
    void rehearse(QObject* receiver, const std::function<void(const Rehearsal&)>& onDone);
    bool isRehearsing() const { return !m_marker.isNull(); }

Q_SIGNALS:
    void changed();
    void retitled(const QString& title);

private:
    Document& m_document;
    Exercise m_exercise;
    QString m_path;
    Side m_side = Side::Answer;
    QPointer<Marker> m_marker;
};

} // namespace windfall
