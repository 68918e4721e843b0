#include "app/features/classroom/worksheet.h"

#include "app/features/editor/layout/scripts_html.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/examples/translation.h"
#include "projects/classroom/checks/verdict.h"
#include "projects/files/html.h"
#include "sprites/drawing/stage_painter.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr auto worksheetStyle = R"(
.top { display: flex; gap: 1.5em; align-items: start; margin-top: .6em } .top div { flex: 1 }
.top img { border: 1px solid #dcdae6; border-radius: 8px }
.name, .line { border-bottom: 1px solid #9a96ad } .name { margin-top: 1.2em; color: #5f5a73 } .line { height: 1.9em; margin: 0 }
li { break-inside: avoid; margin-bottom: .7em } ul li { margin-bottom: .2em }
.answer { color: #17754f; font-weight: 700 } .why { color: #5f5a73; margin-inline-start: 1.4em }
.grid { height: 45mm; width: 100mm; border-left: 2px solid; border-bottom: 2px solid }
)";

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    explicit Worksheet(WorksheetCopy copy) : m_isForTeacher(copy == WorksheetCopy::Teachers) {}

    QString page(const Exercise& exercise) const
    {
        const auto say = [&](const QString& text) { return exercise.say(text, m_language); };
        const TeachingNotes& notes = exercise.teaching;
        QString html = top(say(exercise.title), say(exercise.summary),
                           stagePicture(World(exercise.starter), pictureSize))
                       + teaching({notes.minutes, say(notes.aims), say(notes.mistakes)})
                       + section(tr("The scripts to start from"), scriptsHtml(exercise.starter.sprites));
        QString steps;
        for (qsizetype index = 0; index < exercise.steps.size(); ++index) {
            const ExerciseStep& step = exercise.steps[index];
            steps += "<li><p>" + htmlElement("b", step.phase()) + " · " + say(step.text).toHtmlEscaped()
                     + "</p>" + answers(exercise, index) + roomFor(step.goal) + "</li>\n";
        }
        html += section(tr("Steps"), steps.isEmpty() ? steps : "<ol>" + steps + "</ol>\n");
        QStringList marks;
        for (const Check& check : exercise.checks())
            marks.append(check.isCondition
                             ? tr("%1 (needed for any marks)").arg(say(check.name))
                             : tr("%1 (marks: %2)").arg(say(check.name), roundedText(check.marks)));
        html += section(tr("What is checked"), list(marks));
        if (m_isForTeacher && exercise.answer)
            html += section(tr("A model answer"), scriptsHtml(exercise.answer->sprites));
        return html + "</html>\n";
    }

    QString page(const Example& example) const
    {
        const auto points = [&](const LocalisedText& text) {
            return text.in(m_language).split(u'\n', Qt::SkipEmptyParts);
        };
        QString html =
            top(example.title.in(m_language), example.summary.in(m_language), QImage(example.picturePath))
            + teaching({example.minutes, example.aims.in(m_language), example.mistakes.in(m_language)})
            + section(tr("Play"), list(points(example.toPress)))
            + section(tr("Watch"), list(points(example.toWatch)))
            + section(tr("Is it real?"), list(points(example.physics)));
        QString tasks;
        QStringList results = points(example.answers);
        for (const QString& task : points(example.toTry))
            tasks += "<li>" + htmlElement("p", task)
                     + (m_isForTeacher ? htmlElement("p", results.takeFirst(), "answer") : lines(2))
                     + "</li>\n";
        html += section(tr("Try this"), "<ol>" + tasks + "</ol>\n");
        if (const Result<Project> project = loadExample(example.name))
            html += section(tr("The scripts"), scriptsHtml(exampleIn(m_language, *project).sprites));
        return html + "</html>\n";
    }

private:
    static constexpr QSize pictureSize{stageWidth, stageHeight};

    static QString section(const QString& heading, const QString& html)
    {
        return html.isEmpty() ? html : htmlElement("h2", heading) + html;
    }

    static QString list(const QStringList& points)
    {
        QString html;
        for (const QString& point : points)
            html += htmlElement("li", point);
        return html.isEmpty() ? html : "<ul>" + html + "</ul>\n";
    }

    static QString lines(int count) { return htmlElement("p", {}, "line").repeated(count); }

    QString top(const QString& title, const QString& summary, const QImage& stage) const
    {
        return htmlPageStart(m_language, title, printedPageStyle + QString(worksheetStyle))
               + "<div class=\"top\"><div>" + htmlElement("p", summary)
               + (m_isForTeacher
                      ? htmlElement("p", tr("The teacher's copy, with answers"), "answer")
                      : htmlElement("p", tr("Name"), "name") + htmlElement("p", tr("Date"), "name"))
               + "</div>" + htmlPicture(pngBytes(stage), 200, tr("The stage")) + "</div>\n";
    }

    QString teaching(const TeachingNotes& notes) const
    {
        const auto part = [](const QString& heading, const QString& words) {
            return words.isEmpty() ? words : section(heading, htmlElement("p", words, "words"));
        };
        if (!m_isForTeacher)
            return {};
        return part(tr("Aims"), notes.aims)
               + part(tr("Timing"),
                      notes.minutes > 0 ? tr("About %1 minutes.").arg(notes.minutes) : QString())
               + part(tr("Usual mistakes"), notes.mistakes);
    }

    QString answers(const Exercise& exercise, qsizetype step) const
    {
        const bool isJudged = m_isForTeacher && exercise.steps[step].goal == StepGoal::Question;
        QString html;
        if (!exercise.steps[step].asks())
            return html;
        for (const StepAnswer& answer : exercise.steps[stepWithAnswersFor(exercise.steps, step)].answers) {
            const bool isTicked = isJudged && answer.isRight;
            html += htmlElement("p", (isTicked ? "☑ " : "☐ ") + exercise.say(answer.text, m_language),
                                isTicked ? "answer" : "");
            if (isJudged)
                html += htmlElement("p", exercise.say(answer.reply, m_language), "why");
        }
        return html;
    }

    QString roomFor(StepGoal goal) const
    {
        if (m_isForTeacher || goal == StepGoal::Reading || goal == StepGoal::Blocks || goal == StepGoal::Check
            || goal == StepGoal::Run)
            return {};
        if (goal == StepGoal::Sketch)
            return htmlElement("p", {}, "grid");
        const bool asks = goal == StepGoal::Prediction || goal == StepGoal::Question;
        return htmlElement("p", asks ? tr("Why do you think so?") : tr("What did you find?"), "note")
               + lines(asks ? 1 : 2);
    }

    bool m_isForTeacher;
    QString m_language = interfaceLanguage();
};

} // namespace

QString worksheetOf(const Exercise& exercise, WorksheetCopy copy)
{
    return Worksheet(copy).page(exercise);
}

QString worksheetOf(const Example& example, WorksheetCopy copy)
{
    return Worksheet(copy).page(example);
}

} // namespace windfall
