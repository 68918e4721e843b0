#pragma once

#include <QJsonObject>

#include <functional>

namespace windfall {

// What ticks a step off.
enum class StepGoal {
    Reading,    // The learner goes on to the next.
    Blocks,     // The scripts have gained the step's pattern, or else its block.
    Run,        // A run from the green flag has been watched.
    Plot,       // The same, with something plotted in the lab.
    Fit,        // A stretch of a plot has been chosen.
    Sketch,     // A line has been drawn in the lab.
    KeepRun,    // A run has been kept there.
    Experiment, // One has ended.
    Prediction, // Any answer has been chosen. It is not judged.
    Question,   // A right answer has been chosen.
    Check,      // The work has full marks.
};

struct StepAnswer {
    QString text;
    QString reply; // Why it is right, or what to look at again.
    bool isRight = false;

    bool operator==(const StepAnswer&) const = default;
};

struct ExerciseStep {
    QString text;
    QString block; // The opcode of the block to point at in the palette, if any.
    StepGoal goal = StepGoal::Reading;
    QString pattern; // Script text: see block_pattern.h.
    // A question without any takes those of the prediction before it, which the learner's run has settled.
    QList<StepAnswer> answers;

    // `readText` turns each of its texts into the author's.
    static ExerciseStep fromJson(const QJsonObject& json,
                                 const std::function<QString(const QJsonValue&)>& readText);
    QJsonObject toJson() const;

    bool asks() const { return goal == StepGoal::Prediction || goal == StepGoal::Question; }
    // "Predict", "Build", "Measure" and so on, in the interface's language.
    QString phase() const;
    bool operator==(const ExerciseStep&) const = default;
};

// The step whose answers this one offers: itself, or the prediction that it comes back to.
qsizetype stepWithAnswersFor(const QList<ExerciseStep>& steps, qsizetype index);

} // namespace windfall
