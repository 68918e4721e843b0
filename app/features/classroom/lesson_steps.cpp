#include "app/features/classroom/lesson.h"
#include "blocks/notation/reader.h"
#include "projects/classroom/block_pattern.h"

// How a lesson's steps tick themselves off.

namespace windfall {

void Lesson::setStep(int step)
{
    if (step < 0 || step >= m_exercise.steps.size())
        return;
    m_progress.step = step;
    keepProgress();
    Q_EMIT changed();
}

std::optional<int> Lesson::nextOpenStep() const
{
    for (int later = step() + 1; later < m_exercise.steps.size(); ++later) {
        if (!isStepDone(later))
            return later;
    }
    return std::nullopt;
}

bool Lesson::isFinished() const
{
    const bool isLastAsked = step() + 1 == m_exercise.steps.size() && m_exercise.steps.last().asks();
    return m_progress.isComplete() && isLastAsked && isStepDone(step());
}

void Lesson::goOn()
{
    if (m_exercise.steps.value(step()).goal == StepGoal::Reading)
        m_progress.doneSteps.insert(step());
    setStep(step() + 1);
}

void Lesson::notice(StepGoal deed)
{
    if (m_exercise.steps.value(step()).goal != deed || isStepDone(step()))
        return;
    m_progress.doneSteps.insert(step());
    // These say what to look for, which takes as long as it takes.
    const bool isWatching = deed == StepGoal::Run || deed == StepGoal::Plot;
    setStep(isWatching ? step() : nextOpenStep().value_or(step()));
}

std::optional<int> Lesson::answerTo(int step) const
{
    return m_progress.answers.contains(step) ? std::optional(m_progress.answers[step]) : std::nullopt;
}

// A question stays, since its reply is still to be read.
void Lesson::answer(int choice)
{
    const QList<ExerciseStep>& steps = m_exercise.steps;
    m_progress.answers.insert(step(), choice);
    if (steps[step()].goal == StepGoal::Prediction)
        notice(StepGoal::Prediction);
    else if (steps[stepWithAnswersFor(steps, step())].answers[choice].isRight)
        m_progress.doneSteps.insert(step());
    setStep(step());
}

void Lesson::takeAnswerBack()
{
    m_progress.answers.remove(step());
    setStep(step());
}

// What the starter has already is no achievement.
bool Lesson::hasBlocksOf(const ExerciseStep& step) const
{
    const Scripts read = readScripts(step.pattern).scripts;
    const Stack pattern = read.isEmpty() ? Stack{{.opcode = step.block}} : read.first().blocks;
    return countLike(pattern, document().project()) > countLike(pattern, m_exercise.starter);
}

void Lesson::tickBuiltSteps()
{
    const QSet<int> before = m_progress.doneSteps;
    for (int index = 0; index < m_exercise.steps.size(); ++index) {
        const ExerciseStep& one = m_exercise.steps[index];
        if (one.goal == StepGoal::Blocks && !isStepDone(index) && hasBlocksOf(one))
            m_progress.doneSteps.insert(index);
    }
    if (m_progress.doneSteps != before)
        setStep(isStepDone(step()) && !before.contains(step()) ? nextOpenStep().value_or(step()) : step());
}

} // namespace windfall
