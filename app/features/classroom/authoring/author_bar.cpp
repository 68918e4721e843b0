#include "app/features/classroom/authoring/author_bar.h"

#include "app/features/classroom/authoring/instructions_dialog.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/checks/miss_text.h"
#include "projects/classroom/exercise_file.h"

#include <QBoxLayout>

namespace windfall {

AuthorBar::AuthorBar(Draft& draft, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_notice(new NoticeBar),
      m_starter(makeSideButton("starter", tr("Starter"), Draft::Side::Starter)),
      m_answer(makeSideButton("modelAnswer", tr("Model answer"), Draft::Side::Answer)),
      m_try(namedButton("tryChecks", tr("Try the checks"), Role::Plain, "check")),
      m_handOut(namedButton("handOut", tr("Hand out…"), Role::Primary, "export"))
{
    m_starter->setToolTip(plainToolTip(tr("Edit the project that learners begin with")));
    m_answer->setToolTip(plainToolTip(tr("Edit your own solution, which learners never get")));
    QPushButton* checks = namedButton("checks", tr("Checks"), Role::Plain, "classroom/task");
    QPushButton* instructions = namedButton("instructions", tr("Instructions…"), Role::Plain, "notes");
    connect(checks, &QPushButton::clicked, this, &AuthorBar::checksRequested);
    connect(instructions, &QPushButton::clicked, this,
            [this] { (new InstructionsDialog(m_draft, this))->open(); });
    connect(m_try, &QPushButton::clicked, this,
            [this] { m_draft.rehearse(this, std::bind_front(&AuthorBar::showRehearsal, this)); });
    connect(m_handOut, &QPushButton::clicked, this,
            [this] { m_draft.rehearse(this, std::bind_front(&AuthorBar::handOut, this)); });

    auto* card = new QFrame;
    setRole(card, Role::Card);
    auto* editing = new QHBoxLayout;
    for (QWidget* button : std::initializer_list<QWidget*>{m_starter, m_answer})
        editing->addWidget(button);
    editing->addStretch();
    for (QPushButton* button : {checks, instructions})
        editing->addWidget(button);
    auto* finishing = new QHBoxLayout;
    finishing->addStretch();
    for (QPushButton* button : {m_try, m_handOut})
        finishing->addWidget(button);
    m_rows = new QHBoxLayout(card);
    m_rows->setContentsMargins(8, 6, 8, 6);
    m_rows->setSpacing(6);
    m_rows->addLayout(editing, 1);
    m_rows->addLayout(finishing);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_notice);
    layout->addWidget(card);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);

    connect(&draft, &Draft::changed, this, &AuthorBar::refresh);
    connect(&draft, &Draft::tried, this, &AuthorBar::showTried);
    connect(m_notice, &NoticeBar::dismissed, &draft, &Draft::forgetRehearsal);
    refresh();
    if (const std::optional<Draft::Rehearsal>& last = draft.rehearsal())
        showRehearsal(*last);
}

void AuthorBar::resizeEvent(QResizeEvent*)
{
    const int needed =
        m_rows->itemAt(0)->sizeHint().width() + m_rows->itemAt(1)->sizeHint().width() + 4 * m_rows->spacing();
    m_rows->setDirection(width() < needed ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QToolButton* AuthorBar::makeSideButton(const char* objectName, const QString& text, Draft::Side side)
{
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setText(text);
    button->setFont(interfaceFont(13, QFont::Bold));
    button->setMinimumHeight(32);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    keepFocusOff(button);
    connect(button, &QToolButton::clicked, this, [this, side] { m_draft.showSide(side); });
    return button;
}

void AuthorBar::refresh()
{
    (m_draft.side() == Draft::Side::Starter ? m_starter : m_answer)->setChecked(true);
    m_try->setEnabled(!m_draft.isRehearsing());
    m_handOut->setEnabled(!m_draft.isRehearsing());
}

QString AuthorBar::missIn(const Exercise& exercise, const Verdict& verdict)
{
    const CheckResult miss = verdict.results.value(verdict.checkToExplain(exercise.checks()));
    if (!miss.expected)
        return verdict.problemText();
    const MissText text(exercise, interfaceLanguage(), verdict.cast);
    return tr("Expected: %1. What happened: %2")
        .arg(text.expected(*miss.expected).remove(QRegularExpression("[.。]$")), text.whatHappened(miss));
}

void AuthorBar::showTried(const Exercise& exercise, const Verdict& verdict)
{
    const QString name = exercise.checks().value(0).name;
    const bool isAnswer = m_draft.side() == Draft::Side::Answer;
    if (verdict.isPerfect()) {
        m_notice->showNotice(
            NoticeKind::Info,
            (isAnswer ? tr("The model answer passes \"%1\".") : tr("The starter passes \"%1\".")).arg(name));
    } else {
        m_notice->showNotice(
            NoticeKind::Warning,
            (isAnswer ? tr("The model answer misses \"%1\".") : tr("The starter misses \"%1\".")).arg(name),
            {missIn(exercise, verdict)});
    }
}

void AuthorBar::showRehearsal(const Draft::Rehearsal& rehearsal)
{
    const Exercise& exercise = rehearsal.exercise;
    QStringList lines = authorWarnings(exercise, rehearsal.ofStarter, rehearsal.ofAnswer);
    lines += rehearsal.misjudgements;
    const NoticeKind kind = lines.isEmpty() ? NoticeKind::Info : NoticeKind::Warning;
    if (rehearsal.variationCount > 0) {
        lines.prepend(tr("Changed copies of the model answer that were marked rightly: %1 of %2.")
                          .arg(rehearsal.variationCount - rehearsal.misjudgements.size())
                          .arg(rehearsal.variationCount));
    }
    if (!rehearsal.ofAnswer.isPerfect())
        lines.append(tr("The model answer: %1").arg(missIn(exercise, rehearsal.ofAnswer)));
    if (!rehearsal.ofStarter.isPerfect())
        lines.append(tr("What learners read at first: %1").arg(missIn(exercise, rehearsal.ofStarter)));
    if (exercise.checks().isEmpty())
        lines = lines.first(1);
    const auto score = [&](const Verdict& verdict) { return roundedText(verdict.score(exercise.checks())); };
    m_notice->showNotice(
        kind,
        tr("Out of %1, the model answer gets %2 and the starter gets %3.")
            .arg(roundedText(exercise.totalMarks()), score(rehearsal.ofAnswer), score(rehearsal.ofStarter)),
        lines);
}

void AuthorBar::handOut(const Draft::Rehearsal& rehearsal)
{
    showRehearsal(rehearsal);
    if (rehearsal.exercise.checks().isEmpty())
        return;
    const QStringList warnings = authorWarnings(rehearsal.exercise, rehearsal.ofStarter, rehearsal.ofAnswer);
    const auto goOn = [this, exercise = rehearsal.exercise] { saveForLearners(exercise); };
    if (warnings.isEmpty())
        goOn();
    else
        askQuestion(this, {tr("Hand it out as it is?"), warnings.join(u'\n'), tr("Hand Out Anyway")}, goOn);
}

void AuthorBar::saveForLearners(const Exercise& exercise)
{
    const Result<QByteArray> bytes = writeExercise(exercise.forLearners());
    if (!bytes)
        return showError(this, tr("The exercise is not saved"), bytes.error().message);
    const auto spareOwnCopy = [own = m_draft.file().place](const QString& place) -> std::optional<Error> {
        if (!isSamePlace(place, own))
            return std::nullopt;
        return Error{tr("That is your own copy, with the model answer. Choose another name.")};
    };
    saveFileAs(this,
               {.title = tr("Save the Copy for Learners"),
                .type = m_draft.fileKind().type,
                .name = exercise.title,
                .bytes = *bytes,
                .objection = spareOwnCopy},
               [this](const UserFile& file) {
                   showToast(this,
                             tr("Give \"%1\" to your learners. It has no model answer.").arg(file.name));
               });
}

} // namespace windfall
