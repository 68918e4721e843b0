#include "app/features/classroom/lesson_panel.h"

#include "app/features/classroom/lesson.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/features/classroom/step_view.h"
#include "app/ui/fitted_scroller.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/library/library.h"

#include <QGridLayout>
#include <QResizeEvent>
#include <QScrollBar>

namespace windfall {

LessonPanel::LessonPanel(Lesson& lesson, QWidget* parent)
    : QFrame(parent), m_lesson(lesson), m_body(new FittedScroller),
      m_previous(iconButton(backIconName(), tr("Previous step"))),
      m_next(namedButton("nextStep", tr("Next"), Role::Plain, onwardIconName())),
      m_steps(namedButton("steps", tr("Steps"), Role::Quiet)),
      m_hint(namedButton("hint", tr("Hint"), Role::Plain, "idea")),
      m_showMe(namedButton("showMe", tr("Show me"), Role::Plain, "shown")),
      m_handIn(namedButton("handIn", tr("Save to hand in…"))),
      m_check(namedButton("checkWork", {}, Role::Primary, "check")),
      m_more(namedButton("moreExercises", tr("More exercises"), Role::Primary)),
      m_goOn(namedButton("goOn", tr("Next step"), Role::Primary))
{
    setRole(this, Role::Card);
    setAccessibleName(say(lesson.exercise().title));
    m_body->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 7, 6, 5);
    layout->setSpacing(3);
    layout->addWidget(m_body, 1);
    layout->addLayout(makeFooter());

    // The latest hint is at the bottom.
    QScrollBar* bar = m_body->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, &lesson, [this, bar](int, int most) {
        if (m_lesson.verdict() && !m_lesson.hintsGiven().isEmpty())
            bar->setValue(most);
    });
    connect(&lesson, &Lesson::changed, this, &LessonPanel::refresh);
    refresh();
}

// The panel grows upwards, so these stay where they are from step to step.
QLayout* LessonPanel::makeFooter()
{
    m_previous->setFocusPolicy(Qt::TabFocus);
    connect(m_previous, &QToolButton::clicked, this, [this] { m_lesson.setStep(m_lesson.step() - 1); });
    connect(m_next, &QPushButton::clicked, &m_lesson, &Lesson::goOn);
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        m_lesson.setStep(m_lesson.nextOpenStep().value_or(m_lesson.step()));
        m_lesson.backToSteps();
    });
    connect(m_steps, &QPushButton::clicked, &m_lesson, &Lesson::backToSteps);
    connect(m_hint, &QPushButton::clicked, &m_lesson, &Lesson::giveHint);
    connect(m_showMe, &QPushButton::clicked, &m_lesson, &Lesson::replay);
    connect(m_check, &QPushButton::clicked, &m_lesson, &Lesson::check);
    connect(m_handIn, &QPushButton::clicked, this, &LessonPanel::handInRequested);
    connect(m_more, &QPushButton::clicked, this, &LessonPanel::listRequested);

    auto* title = new ElidedLabel(accessibleName());
    setRole(title, Role::Muted);
    title->setAlignment(Qt::AlignCenter);
    auto* footer = new QHBoxLayout;
    footer->setSpacing(6);
    for (QWidget* widget : QList<QWidget*>{m_previous, m_next, m_steps, m_hint, m_showMe})
        footer->addWidget(widget);
    footer->addWidget(title, 1);
    for (QWidget* widget : {m_handIn, m_check, m_more, m_goOn})
        footer->addWidget(widget);
    return footer;
}

void LessonPanel::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        refresh();
}

QString LessonPanel::say(const QString& text) const
{
    return m_lesson.exercise().say(text, interfaceLanguage());
}

QString LessonPanel::pointedOpcode() const
{
    return m_lesson.verdict() ? QString() : m_lesson.exercise().steps.value(m_lesson.step()).block;
}

void LessonPanel::refresh()
{
    QBoxLayout& column = *newColumnIn(*m_body);
    if (!m_lesson.verdict())
        column.addWidget(new StepView(m_lesson, width()));
    else if (m_lesson.verdict()->isPerfect())
        showSuccess(column);
    else
        showChosenCheck(column);
    refreshButtons();
}

void LessonPanel::refreshButtons()
{
    const std::optional<Verdict>& verdict = m_lesson.verdict();
    const bool isPerfect = verdict && verdict->isPerfect();
    const bool explainsMiss = verdict && verdict->results.at(m_lesson.chosenCheck()).expected;
    const qsizetype steps = m_lesson.exercise().steps.size();
    for (QWidget* widget : QList<QWidget*>{m_previous, m_next})
        widget->setVisible(!verdict && steps > 1);
    m_previous->setEnabled(m_lesson.step() > 0);
    m_next->setEnabled(m_lesson.step() + 1 < steps);
    m_steps->setVisible(verdict.has_value());
    m_hint->setVisible(explainsMiss);
    m_hint->setEnabled(explainsMiss && m_lesson.hasMoreHints());
    m_showMe->setVisible(explainsMiss);
    m_showMe->setEnabled(m_lesson.canReplay());
    m_showMe->setToolTip(plainToolTip(m_lesson.canReplay()
                                          ? tr("Open the lab at the frame that went wrong")
                                          : tr("You have changed your work. Check it again first.")));
    m_handIn->setVisible(isPerfect);
    const bool isFinished = verdict ? isPerfect && !m_lesson.nextOpenStep() : m_lesson.isFinished();
    m_more->setVisible(isFinished);
    m_goOn->setVisible(isPerfect && !isFinished);
    m_check->setVisible(!isPerfect && !isFinished);
    m_check->setEnabled(!m_lesson.isChecking());
    m_check->setText(m_lesson.isChecking() ? tr("Checking…") : tr("Check my work"));
}

void LessonPanel::showSuccess(QBoxLayout& column)
{
    auto* mascot = new QLabel;
    mascot->setPixmap(QIcon(mascotPicturePath()).pixmap({63, 70}, devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    const QString marks = roundedText(m_lesson.exercise().totalMarks());
    words->addWidget(wrappedLabel(tr("Well done! %1 out of %1").arg(marks), nullptr, Role::Title));
    auto* checks = new QGridLayout;
    checks->setVerticalSpacing(3);
    for (const Check& check : m_lesson.exercise().checks()) {
        const int place = checks->count();
        checks->addWidget(iconParagraph("check", themeColours().success, {}, say(check.name)), place / 2,
                          place % 2);
    }
    words->addLayout(checks);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(mascot);
    row->addLayout(words, 1);
    column.addLayout(row);
}

// A tick or a cross for each check, then the chosen one's name and the score. Many ticks get lines of their
// own.
QBoxLayout* LessonPanel::makeCheckRow()
{
    constexpr int mostBesideName = 5;
    constexpr int tickWidth = 26;
    const QList<Check> checks = m_lesson.exercise().checks();
    const Verdict& verdict = m_lesson.verdict().value();
    const int columns = std::max(m_body->width() / tickWidth - 1, mostBesideName);
    auto* ticks = new QGridLayout;
    ticks->setSpacing(0);
    ticks->setAlignment(Qt::AlignLeft);
    for (int index = 0; index < checks.size(); ++index) {
        const bool passed = verdict.results[index].passed;
        QToolButton* button =
            iconButton("check", (passed ? tr("Passed: %1") : tr("Not yet: %1")).arg(say(checks[index].name)));
        button->setIcon(passed ? themeIcon("check", themeColours().success)
                               : themeIcon("close", themeColours().danger));
        button->setIconSize({16, 16});
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setChecked(index == m_lesson.chosenCheck());
        connect(button, &QToolButton::clicked, this, [this, index] { m_lesson.chooseCheck(index); });
        button->setFixedSize(tickWidth, tickWidth);
        ticks->addWidget(button, index / columns, index % columns);
    }
    auto* row = new QHBoxLayout;
    auto* both =
        new QBoxLayout(checks.size() > mostBesideName ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    both->setSpacing(4);
    both->addLayout(ticks);
    both->addLayout(row, 1);
    auto* name = new ElidedLabel(say(checks[m_lesson.chosenCheck()].name));
    setRole(name, Role::Strong);
    row->addWidget(name, 1);
    const QString score =
        tr("%1 out of %2")
            .arg(roundedText(verdict.score(checks)), roundedText(m_lesson.exercise().totalMarks()));
    row->addWidget(plainLabel(score, nullptr, Role::Muted));
    return both;
}

void LessonPanel::showChosenCheck(QBoxLayout& column)
{
    const ThemeColours& colours = themeColours();
    const Verdict& verdict = m_lesson.verdict().value();
    const CheckResult& result = verdict.results[m_lesson.chosenCheck()];
    column.addLayout(makeCheckRow());
    if (result.passed) {
        column.addWidget(iconParagraph("check", colours.success, {}, tr("This part works.")));
        return;
    }
    if (!result.expected) {
        column.addWidget(iconParagraph("warning", colours.danger, {}, verdict.problemText()));
        return;
    }
    if (!verdict.advice.isEmpty()) {
        QWidget* cause = iconParagraph("classroom/coach", colours.accent, tr("Likely cause:"),
                                       verdict.advice.first().message());
        cause->setObjectName("likelyCause");
        column.addWidget(cause);
    }
    const MissText text(m_lesson.exercise(), interfaceLanguage(), verdict.cast);
    column.addWidget(
        iconParagraph("classroom/task", colours.accent, tr("Expected:"), text.expected(*result.expected)));
    column.addWidget(iconParagraph("shown", colours.danger, tr("What happened:"), text.whatHappened(result)));
    if (m_lesson.exercise().checks()[m_lesson.chosenCheck()].isCondition)
        column.addWidget(iconParagraph("info", colours.accent, {}, tr("No marks count until this works.")));
    for (const QString& warning : verdict.warnings)
        column.addWidget(iconParagraph("warning", colours.warning, {}, warning));
    for (const QString& hint : m_lesson.hintsGiven())
        column.addWidget(iconParagraph("idea", colours.warning, tr("Hint:"), text.say(hint)));
}

} // namespace windfall
