#include "app/features/classroom/author_bar.h"

#include "app/features/classroom/instructions_dialog.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/exercise_file.h"

#include <QBoxLayout>
#include <QFileInfo>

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
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(8, 6, 8, 6);
    row->setSpacing(6);
    row->addWidget(m_starter);
    row->addWidget(m_answer);
    row->addStretch();
    for (QPushButton* button : {checks, instructions, m_try, m_handOut})
        row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_notice);
    layout->addWidget(card);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);

    connect(&draft, &Draft::changed, this, &AuthorBar::refresh);
    refresh();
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

void AuthorBar::showRehearsal(const Draft::Rehearsal& rehearsal)
{
    const Exercise& exercise = rehearsal.exercise;
    QStringList lines = authorWarnings(exercise, rehearsal.ofStarter, rehearsal.ofAnswer);
    const NoticeKind kind = lines.isEmpty() ? NoticeKind::Info : NoticeKind::Warning;
    if (rehearsal.ofAnswer.problem != Problem::None)
        lines.append(rehearsal.ofAnswer.problemText());
    for (const CheckResult& result : rehearsal.ofAnswer.results) {
        if (!result.expected.isEmpty()) {
            lines.append(tr("Expected: %1. What happened: %2")
                             .arg(QString(result.expected).remove(QRegularExpression("[.。]$")),
                                  whatHappened(result, exercise, interfaceLanguage()).join(u' ')));
        }
    }
    const auto score = [&](const Verdict& verdict) { return shortNumber(verdict.score(exercise.checks())); };
    m_notice->showNotice(
        kind,
        tr("Out of %1, the model answer gets %2 and the starter gets %3.")
            .arg(shortNumber(exercise.totalMarks()), score(rehearsal.ofAnswer), score(rehearsal.ofStarter)),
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
    const auto write = [this, copy = exercise.forLearners()](const QString& path) {
        const bool isOwnCopy = !m_draft.path().isEmpty() && QFileInfo(path) == QFileInfo(m_draft.path());
        const Result<> saved =
            isOwnCopy ? Error{tr("That is your own copy, with the model answer. Choose another name.")}
                      : saveExercise(copy, path);
        if (saved)
            showToast(
                this,
                tr("Give \"%1\" to your learners. It has no model answer.").arg(QFileInfo(path).fileName()));
        else
            showError(this, tr("The exercise is not saved"), saved.error().message);
    };
    chooseFileToSave(this, tr("Save the Copy for Learners"), tr("Exercises (*.exercise)"), exercise.title,
                     exerciseEnding, write);
}

void AuthorBar::save(bool asNewFile, const std::function<void()>& next)
{
    const auto write = [this, next](const QString& path) {
        if (const Result<> saved = m_draft.saveTo(path); !saved) {
            showError(this, tr("The exercise is not saved"), saved.error().message);
            return;
        }
        showToast(this, tr("Saved as \"%1\"").arg(QFileInfo(path).fileName()));
        if (next)
            next();
    };
    if (asNewFile || m_draft.path().isEmpty()) {
        chooseFileToSave(this, tr("Save the Teacher's Copy"), tr("Exercises (*.exercise)"),
                         tr("%1 (teacher)").arg(m_draft.exercise().title), exerciseEnding, write);
    } else {
        write(QString(m_draft.path()));
    }
}

} // namespace windfall
