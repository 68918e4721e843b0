#include "app/features/classroom/step_view.h"

#include "app/features/classroom/lesson.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"

#include <QGridLayout>
#include <QPainter>

namespace windfall {
namespace {

constexpr int stepDotSize = 22;

class StepDot : public QAbstractButton {
public:
    StepDot(int number, bool isDone, bool isPresent) : m_isDone(isDone), m_isPresent(isPresent)
    {
        setObjectName("step" + QString::number(number));
        setText(QString::number(number));
        setAccessibleName((isDone ? StepView::tr("Step %1, done") : StepView::tr("Step %1")).arg(number));
        setToolTip(plainToolTip(accessibleName()));
        setFixedSize(stepDotSize, stepDotSize);
        setCursor(Qt::PointingHandCursor);
        keepFocusOff(this);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const ThemeColours& colours = themeColours();
        const QColor fill = m_isDone ? colours.success : m_isPresent ? colours.accent : colours.surface;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_isPresent || hasFocus() ? QPen(colours.text, 2)
                                                 : QPen(m_isDone ? fill : colours.border));
        painter.setBrush(fill);
        painter.drawEllipse(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5));
        painter.setFont(interfaceFont(11, QFont::Bold));
        painter.setPen(m_isPresent ? colours.onAccent : colours.mutedText);
        if (m_isDone)
            themeIcon("check", colours.onAccent).paint(&painter, rect().adjusted(5, 5, -5, -5));
        else
            painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    bool m_isDone;
    bool m_isPresent;
};

// A push button cannot break its text into lines.
class AnswerButton : public QAbstractButton {
public:
    AnswerButton(const QString& words, const std::optional<QColor>& mark) : m_mark(mark)
    {
        setAccessibleName(words);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setCursor(Qt::PointingHandCursor);
        keepFocusOff(this);
        QLabel* label = wrappedLabel(words);
        label->setMinimumWidth(1);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 4, 8, 5);
        layout->addWidget(label);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const ThemeColours& colours = themeColours();
        const bool isLit = underMouse() || hasFocus();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            QPen(m_mark.value_or(isLit ? colours.accent : colours.border), m_mark || isLit ? 2 : 1));
        painter.setBrush(isLit ? colours.softAccent : colours.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    }

private:
    std::optional<QColor> m_mark;
};

} // namespace

StepView::StepView(Lesson& lesson, int width) : m_lesson(lesson)
{
    const Exercise& exercise = lesson.exercise();
    const ExerciseStep step = exercise.steps.value(lesson.step());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    if (exercise.steps.size() > 1)
        column->addLayout(makeStepRow(width));
    QLabel* words = wrappedLabel(say(step.text));
    words->setObjectName("stepText");
    words->setFont(step.asks() ? interfaceFont(14, QFont::Bold) : interfaceFont(15));
    words->setMinimumWidth(1);
    column->addWidget(words);
    if (step.asks())
        addAnswers(*column);
    else if (!exercise.summary.isEmpty())
        column->addWidget(wrappedLabel(tr("Your task: %1").arg(say(exercise.summary)), nullptr, Role::Muted));
}

QString StepView::say(const QString& text) const
{
    return m_lesson.exercise().say(text, interfaceLanguage());
}

QLayout* StepView::makeStepRow(int width)
{
    constexpr int roomForWords = 150;
    const QList<ExerciseStep>& steps = m_lesson.exercise().steps;
    const int columns = std::max((width - roomForWords) / (stepDotSize + 2), 8);
    auto* dots = new QGridLayout;
    dots->setSpacing(2);
    for (int index = 0; index < steps.size(); ++index) {
        auto* dot = new StepDot(index + 1, m_lesson.isStepDone(index), index == m_lesson.step());
        connect(dot, &QAbstractButton::clicked, &m_lesson,
                [&lesson = m_lesson, index] { lesson.setStep(index); });
        dots->addWidget(dot, index / columns, index % columns);
    }
    const ExerciseStep& step = steps[m_lesson.step()];
    const bool isDone = m_lesson.isStepDone(m_lesson.step()) && m_lesson.nextOpenStep();
    auto* phase = new ElidedLabel(isDone                         ? tr("Done. Click Next.")
                                  : step.goal == StepGoal::Check ? tr("Build, then check your work")
                                                                 : step.phase());
    setRole(phase, isDone ? Role::Strong : Role::Muted);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addLayout(dots);
    row->addWidget(phase, 1);
    return row;
}

// Once a question has been answered, the reply takes the place of the other answers, which would push it out
// of view.
void StepView::addAnswers(QBoxLayout& column)
{
    const ThemeColours& colours = themeColours();
    const QList<ExerciseStep>& steps = m_lesson.exercise().steps;
    const int source = int(stepWithAnswersFor(steps, m_lesson.step()));
    const QList<StepAnswer>& answers = steps[source].answers;
    const int chosen = m_lesson.answerTo(m_lesson.step()).value_or(-1);
    const int predicted = source == m_lesson.step() ? -1 : m_lesson.answerTo(source).value_or(-1);
    if (steps[m_lesson.step()].goal == StepGoal::Question && chosen >= 0 && chosen < answers.size()) {
        const StepAnswer& answer = answers[chosen];
        QWidget* reply = iconParagraph(answer.isRight ? "check" : "idea",
                                       answer.isRight ? colours.success : colours.warning,
                                       tr("\"%1\"").arg(say(answer.text)), say(answer.reply));
        reply->setObjectName("reply");
        column.addWidget(reply);
        if (answer.isRight && predicted >= 0 && predicted < answers.size())
            column.addWidget(wrappedLabel(
                predicted == chosen
                    ? tr("That is what you predicted.")
                    : tr("You predicted \"%1\". Changing your mind after a test is how science works.")
                          .arg(say(answers[predicted].text)),
                nullptr, Role::Muted));
        if (answer.isRight)
            return;
        QPushButton* again = namedButton("answerAgain", tr("Answer again"));
        connect(again, &QPushButton::clicked, &m_lesson, &Lesson::takeAnswerBack);
        column.addWidget(again, 0, Qt::AlignLeft);
        return;
    }
    auto* choices = new QGridLayout;
    choices->setSpacing(4);
    column.addLayout(choices);
    const int columns = answers.size() <= 3 ? int(answers.size()) : 2;
    for (int index = 0; index < answers.size(); ++index) {
        auto* button = new AnswerButton(say(answers[index].text),
                                        index == chosen ? std::optional(colours.accent) : std::nullopt);
        button->setObjectName("answer" + QString::number(index + 1));
        connect(button, &QAbstractButton::clicked, &m_lesson,
                [&lesson = m_lesson, index] { lesson.answer(index); });
        choices->addWidget(button, index / columns, index % columns);
        choices->setColumnStretch(index % columns, 1);
    }
}

} // namespace windfall
