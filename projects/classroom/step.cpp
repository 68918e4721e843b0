#include "projects/classroom/step.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace windfall {
namespace {

struct GoalWords {
    const char* inFile;
    const char* phase;
};

// In the order of StepGoal.
constexpr std::array goalWords = {
    GoalWords{"reading", QT_TRANSLATE_NOOP("ExerciseStep", "Read")},
    GoalWords{"blocks", QT_TRANSLATE_NOOP("ExerciseStep", "Build")},
    GoalWords{"run", QT_TRANSLATE_NOOP("ExerciseStep", "Try it")},
    GoalWords{"plot", QT_TRANSLATE_NOOP("ExerciseStep", "Measure")},
    GoalWords{"fit", QT_TRANSLATE_NOOP("ExerciseStep", "Measure")},
    GoalWords{"sketch", QT_TRANSLATE_NOOP("ExerciseStep", "Predict")},
    GoalWords{"kept run", QT_TRANSLATE_NOOP("ExerciseStep", "Measure")},
    GoalWords{"experiment", QT_TRANSLATE_NOOP("ExerciseStep", "Measure")},
    GoalWords{"prediction", QT_TRANSLATE_NOOP("ExerciseStep", "Predict")},
    GoalWords{"question", QT_TRANSLATE_NOOP("ExerciseStep", "Explain")},
    GoalWords{"check", QT_TRANSLATE_NOOP("ExerciseStep", "Build")},
};

} // namespace

ExerciseStep ExerciseStep::fromJson(const QJsonObject& json,
                                    const std::function<QString(const QJsonValue&)>& readText)
{
    ExerciseStep step{.text = readText(json[u"text"]),
                      .block = json[u"block"].toString(),
                      .pattern = json[u"pattern"].toString()};
    step.goal = step.block.isEmpty() ? StepGoal::Reading : StepGoal::Blocks;
    for (size_t index = 0; index < goalWords.size(); ++index) {
        if (json[u"goal"].toString() == QLatin1String(goalWords.at(index).inFile))
            step.goal = StepGoal(index);
    }
    for (const auto& item : json[u"answers"].toArray()) {
        const QJsonObject answer = item.toObject();
        step.answers.append(
            {readText(answer[u"text"]), readText(answer[u"reply"]), answer[u"right"].toBool()});
    }
    return step;
}

QJsonObject ExerciseStep::toJson() const
{
    QJsonArray choices;
    for (const StepAnswer& answer : answers)
        choices.append(
            QJsonObject{{"text", answer.text}, {"reply", answer.reply}, {"right", answer.isRight}});
    return {{"text", text},
            {"block", block},
            {"goal", goalWords.at(size_t(goal)).inFile},
            {"pattern", pattern},
            {"answers", choices}};
}

QString ExerciseStep::phase() const
{
    return QCoreApplication::translate("ExerciseStep", goalWords.at(size_t(goal)).phase);
}

qsizetype stepWithAnswersFor(const QList<ExerciseStep>& steps, qsizetype index)
{
    if (const ExerciseStep step = steps.value(index);
        step.goal != StepGoal::Question || !step.answers.isEmpty())
        return index;
    for (qsizetype earlier = index - 1; earlier >= 0; --earlier) {
        if (steps[earlier].goal == StepGoal::Prediction)
            return earlier;
    }
    return index;
}

} // namespace windfall
