#pragma once

#include "app/features/work/work.h"
#include "projects/classroom/checks/miss_text.h"
#include "projects/classroom/checks/scheme.h"
#include "projects/classroom/hand_in.h"
#include "projects/classroom/progress.h"

#include <QPointer>

namespace windfall {

class Marker;

// A learner at work on an exercise. It keeps the work and the progress in the store, has the work checked,
// and replays a miss. Its file is the one to hand in. It has no widgets, so it outlives them.
class Lesson : public Work {
    Q_OBJECT

public:
    struct Keeping {
        ProgressStore store;
        std::shared_ptr<Store::Claim> claim; // The store's on this exercise.
    };

    // Without `keeping` it is somebody else's file, which is saved as any project is.
    Lesson(Document& document, Exercise exercise, QString learner, std::optional<Keeping> keeping,
           Origin origin);

    QString name() const override;
    Status status() const override;
    FileKind fileKind() const override;
    Packer packer(const QString& id) const override;
    void markSaved(const UserFile& file, const QString& id) override;
    std::chrono::seconds keepingDelay() const override;
    void keep() override;
    void doubtKeeping() override { m_hasWorkToKeep = true; }

    std::shared_ptr<Store::Claim> claim() const { return m_keeping ? m_keeping->claim : nullptr; }
    // The name that goes on its file.
    const QString& learner() const { return m_learner; }
    void followRenaming(const QString& name) { m_learner = m_keeping ? name : m_learner; }
    const Exercise& exercise() const { return m_exercise; }
    int step() const { return m_progress.step; }
    void setStep(int step);
    bool isStepDone(int step) const { return m_progress.doneSteps.contains(step); }
    // The first after the present one that is not done.
    std::optional<int> nextOpenStep() const;
    // It has had full marks, and stands at a last question that has been answered.
    bool isFinished() const;
    // The button "Next". It is all that a step for reading waits for.
    void goOn();
    // Ticks the present step off, if this is what it waits for.
    void notice(StepGoal deed);
    std::optional<int> answerTo(int step) const;
    void answer(int choice);
    void takeAnswerBack();
    // The document holds the starter again.
    void beginAgain();

    void check();
    bool isChecking() const { return !m_marker.isNull(); }
    // None while the steps are shown.
    const std::optional<Verdict>& verdict() const { return m_verdict; }
    void backToSteps();

    // The check that is being explained, and how many of its hints have been asked for.
    int chosenCheck() const { return m_chosenCheck; }
    void chooseCheck(int index);
    QStringList hintsGiven() const;
    bool hasMoreHints() const;
    void giveHint();

    // Only the work that was checked is known to be safe to run here.
    bool canReplay() const;
    // Puts the chosen check's run on the stage. The next green flag puts the sprites back.
    void replay();
    void endReplay();
    bool isReplaying() const { return m_isReplaying; }

Q_SIGNALS:
    void changed();
    void replayed(const QList<windfall::Watch>& watches, qint64 frame);
    void advised(const windfall::Advice& advice);
    void keepingFailed(const QString& why);

private:
    Project ownProject() const;
    const CheckResult& chosenResult() const { return m_verdict.value().results.at(m_chosenCheck); }
    QString chosenGoal() const { return chosenResult().expected.value_or(Expectation()).text; }
    void receive(const Verdict& verdict);
    void followEdit();
    bool hasBlocksOf(const ExerciseStep& step) const;
    void tickBuiltSteps();
    void followRestart();
    void keepProgress();
    bool report(const Result<>& kept);

    std::optional<Keeping> m_keeping;
    QString m_learner;
    Exercise m_exercise;
    MarkingScheme m_scheme;
    Result<HandInLabel> m_label;
    ExerciseProgress m_progress;
    QPointer<Marker> m_marker;
    Project m_checkedWork;
    std::optional<Verdict> m_verdict;
    QHash<QString, int> m_hintCounts; // By what was expected, so a second try keeps its hints.
    int m_chosenCheck = 0;
    bool m_isEditedSinceCheck = false;
    bool m_hasWorkToKeep = false;
    bool m_isKeepingFailing = false;
    bool m_isReplaying = false;
    bool m_hasReportedFailure = false;
};

} // namespace windfall
