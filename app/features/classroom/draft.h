#pragma once

#include "app/features/work/work.h"
#include "projects/classroom/checks/verdict.h"

#include <QPointer>

namespace windfall {

class Marker;

// An exercise that a teacher is making. The document holds the starter or the model answer, with the checks
// as one more sprite; the other of the two waits here. Its file is the teacher's copy.
class Draft : public Work {
    Q_OBJECT

public:
    enum class Side { Starter, Answer };
    struct Rehearsal {
        Exercise exercise;
        Verdict ofStarter;
        Verdict ofAnswer;
    };

    // Start it with shownProject(exercise).
    Draft(Document& document, Exercise exercise, Origin origin);

    QString name() const override;
    FileKind fileKind() const override;
    QString idForCopy() const override;
    Packer packer(const QString& id) const override;

    // The project is both starter and model answer, and there is one check to fill in.
    static Exercise exerciseFrom(const Project& project, const QString& title);
    static Project shownProject(const Exercise& exercise, Side side = Side::Answer);

    // With the document's edits.
    Exercise exercise() const;

    Side side() const { return m_side; }
    void showSide(Side side);
    void showChecks();
    void setTexts(const QString& title, const QString& summary, const QList<ExerciseStep>& steps);

    // Marks the starter and the model answer, and calls back unless `receiver` is gone by then.
    void rehearse(QObject* receiver, const std::function<void(const Rehearsal&)>& onDone);
    bool isRehearsing() const { return !m_marker.isNull(); }
    // The last one, until the teacher has read it.
    const std::optional<Rehearsal>& rehearsal() const { return m_rehearsal; }
    void forgetRehearsal() { m_rehearsal.reset(); }

Q_SIGNALS:
    void changed();

protected:
    void show(const Project& project) override;

private:
    Exercise m_exercise;
    Side m_side = Side::Answer;
    QPointer<Marker> m_marker;
    std::optional<Rehearsal> m_rehearsal;
};

} // namespace windfall
