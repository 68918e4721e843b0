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
        qsizetype variationCount = 0;
        QStringList misjudgements; // Of the variations.
    };

    // Start it with shownProject(exercise).
    Draft(Document& document, Exercise exercise, Origin origin);

    QString name() const override;
    FileKind fileKind() const override;
    QString idForCopy() const override;
    Packer packer(const QString& id) const override;

    // The project is both starter and model answer, and there is one check to fill in.
    static Exercise exerciseFrom(const Project& project, const QString& title);
    // A new exercise that begins as a copy, in the interface's language.
    static Exercise adapted(const Exercise& exercise);
    static Project shownProject(const Exercise& exercise, Side side = Side::Answer);

    // With the document's edits.
    Exercise exercise() const;

    Side side() const { return m_side; }
    void showSide(Side side);
    void showChecks();
    // The title, task, steps and translations of this one.
    void setTexts(const Exercise& edited);

    // Marks the starter, the model answer and variations of it, and calls back unless `receiver` is gone by
    // then.
    void rehearse(QObject* receiver, const std::function<void(const Rehearsal&)>& onDone);
    bool isRehearsing() const { return !m_marker.isNull(); }
    // The last one, until the teacher has read it.
    const std::optional<Rehearsal>& rehearsal() const { return m_rehearsal; }
    void forgetRehearsal() { m_rehearsal.reset(); }

Q_SIGNALS:
    void changed();
    // A clicked check has been run on the project that is shown. The exercise has only that check.
    void tried(const windfall::Exercise& exercise, const windfall::Verdict& verdict);

protected:
    void show(const Project& project) override;

private:
    void tryStack(Stack stack);

    Exercise m_exercise;
    Side m_side = Side::Answer;
    QPointer<Marker> m_marker;
    std::optional<Rehearsal> m_rehearsal;
};

} // namespace windfall
