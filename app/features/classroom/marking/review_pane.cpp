#include "app/features/classroom/marking/review_pane.h"

#include "app/features/classroom/marking/run_viewer.h"
#include "app/features/classroom/marking/script_viewer.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/checks/miss_text.h"
#include "projects/classroom/marking/class_layout.h"
#include "projects/files/open_project.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace windfall {
namespace {

// Only what a helper has opened and lived is opened here.
std::optional<Project> projectIn(const MarkedFile* file)
{
    if (!file || !isMeantAsProject(*file) || file->verdict.problem == Problem::Unreadable
        || file->verdict.problem == Problem::Crash)
        return std::nullopt;
    const Result<QByteArray> bytes = file->read();
    const Result<OpenedProject> opened = bytes ? openProjectFile({file->name, *bytes}) : bytes.error();
    return opened ? std::optional(opened->project) : std::nullopt;
}

} // namespace

ReviewPane::ReviewPane(ClassMarking& marking, QWidget* parent)
    : QFrame(parent), m_marking(marking), m_name(new ElidedLabel), m_fileName(new ElidedLabel),
      m_open(namedButton("openSubmission", tr("Open in the editor"), Role::Quiet, "code")),
      m_run(new RunViewer), m_scripts(new ScriptViewer), m_findings(textScroller()), m_mark(new QLineEdit),
      m_outOf(plainLabel({})), m_comment(new QPlainTextEdit)
{
    setRole(this, Role::Card);
    auto* left = new QVBoxLayout;
    left->addWidget(m_run);
    left->addWidget(m_findings, 1);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(10);
    middle->addLayout(left);
    middle->addWidget(m_scripts, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->addLayout(makeHeader());
    layout->addLayout(middle, 1);
    layout->addLayout(makeTeachersRow());
}

QBoxLayout* ReviewPane::makeHeader()
{
    setRole(m_name, Role::Heading);
    setRole(m_fileName, Role::Muted);
    m_name->setObjectName("reviewedName");
    QToolButton* previous = iconButton("up", tr("Previous learner (Page Up)"));
    QPushButton* next = namedButton("nextLearner", tr("Next"), Role::Plain, "down");
    next->setToolTip(plainToolTip(tr("Next learner (Page Down)")));
    connect(previous, &QToolButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(next, &QPushButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_open, &QPushButton::clicked, this,
            [this] { Q_EMIT openRequested(m_project.value(), m_marking.gradebook().labelOf(row())); });
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_name);
    names->addWidget(m_fileName);
    auto* header = new QHBoxLayout;
    header->addLayout(names, 1);
    for (QWidget* widget : QList<QWidget*>{m_open, previous, next})
        header->addWidget(widget);
    return header;
}

QBoxLayout* ReviewPane::makeTeachersRow()
{
    m_mark->setObjectName("teachersMark");
    m_mark->setAccessibleName(tr("Mark"));
    m_mark->setToolTip(plainToolTip(tr("Type your own mark. Empty it to go back to that of the checks.")));
    m_mark->setAlignment(Qt::AlignCenter);
    m_mark->setFixedWidth(58);
    m_mark->setFont(interfaceFont(15, QFont::Bold));
    m_comment->setObjectName("teachersComment");
    m_comment->setAccessibleName(tr("A comment for the learner"));
    m_comment->setPlaceholderText(m_comment->accessibleName());
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(56);
    connect(m_mark, &QLineEdit::textEdited, this, &ReviewPane::takeTeachersWord);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &ReviewPane::takeTeachersWord);
    auto* line = new QHBoxLayout;
    line->addWidget(plainLabel(tr("Mark"), this, Role::Strong));
    line->addWidget(m_mark);
    line->addWidget(m_outOf);
    line->addSpacing(8);
    line->addWidget(m_comment, 1);
    return line;
}

void ReviewPane::resizeEvent(QResizeEvent* event)
{
    fitColumn();
    QFrame::resizeEvent(event);
}

void ReviewPane::fitColumn()
{
    constexpr int barHeight = 8;
    const int stage = std::clamp(std::min(width() * 45 / 100, height() * 52 / 100), 200, stageWidth);
    m_run->setFixedSize(stage, stage * stageHeight / stageWidth + barHeight);
    constexpr int widthForWords = 250;
    const int least = std::max(stage, widthForWords);
    m_findings->setMinimumWidth(least);
    m_findings->setMaximumWidth(m_project ? std::max(least, width() * 42 / 100) : QWIDGETSIZE_MAX);
}

void ReviewPane::showRow(qsizetype index)
{
    m_row = index;
    if (index < 0) {
        m_project.reset();
        m_run->play(nullptr);
        return;
    }
    m_project = projectIn(file());
    m_name->setText(m_marking.gradebook().labelOf(row()));
    m_fileName->setText(file() ? file()->name.simplified() : QString());
    m_fileName->setToolTip(plainToolTip(m_fileName->text()));
    m_open->setVisible(m_project.has_value());
    m_scripts->setVisible(m_project.has_value());
    m_scripts->showScripts(m_project.value_or(Project()), m_marking.exercise().starter);
    fitColumn();

    const QSignalBlocker quiet(m_comment);
    m_mark->setText(row().teachersScore ? roundedText(*row().teachersScore) : QString());
    m_mark->setPlaceholderText(row().checkedScore ? roundedText(*row().checkedScore) : QStringLiteral("–"));
    m_comment->setPlainText(row().comment);
    m_outOf->setText(tr("of %1").arg(roundedText(m_marking.exercise().totalMarks())));
    m_outOf->setStyleSheet({});

    showCheck(file() ? file()->verdict.checkToExplain(m_marking.exercise().checks()) : 0);
}

void ReviewPane::showCheck(qsizetype check)
{
    m_check = check;
    const bool canRun = m_project && file()->verdict.problem == Problem::None;
    m_run->play(canRun ? replayCheck(m_marking.scheme(), check, m_project.value(), file()->verdict.cast)
                       : nullptr);
    m_run->setVisible(canRun);
    showFindings();
}

void ReviewPane::showFindings()
{
    const ThemeColours& colours = themeColours();
    QBoxLayout& column = *newColumnIn(*m_findings);
    column.setSpacing(2);
    for (const QString& problem : row().problems)
        column.addWidget(iconParagraph("warning", colours.warning, {}, problem));
    if (!file())
        return;
    const Verdict& verdict = file()->verdict;
    for (const auto& [part, sprite] : verdict.cast.asKeyValueRange())
        column.addWidget(
            iconParagraph("info", colours.accent, {}, tr("\"%1\" was marked as %2.").arg(sprite, part)));
    for (qsizetype check = 0; m_run->present() && check < verdict.results.size(); ++check)
        addCheck(column, check);
    for (const QString& name : m_marking.gradebook().otherFilesOf(row()))
        column.addWidget(
            iconParagraph("file", colours.mutedText, tr("Also handed in:"), name.section(u'/', -1)));
}

void ReviewPane::addCheck(QBoxLayout& column, qsizetype check)
{
    const Verdict& verdict = file()->verdict;
    const CheckResult& result = verdict.results[check];
    const MissText text(m_marking.exercise(), interfaceLanguage(), verdict.cast);
    auto* button = new QToolButton;
    button->setObjectName("watchCheck");
    button->setText(plainMenuText(text.say(m_marking.exercise().checks()[check].name)));
    button->setToolTip(plainToolTip(tr("Watch this check's run")));
    button->setIcon(result.passed ? themeIcon("check", themeColours().success)
                                  : themeIcon("close", themeColours().danger));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    button->setChecked(check == m_check);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, check] { showCheck(check); });
    column.addWidget(button);
    if (check == m_check && result.expected) {
        column.addWidget(iconParagraph("classroom/task", themeColours().accent, tr("Expected:"),
                                       text.expected(*result.expected)));
        column.addWidget(iconParagraph("shown", themeColours().danger, {}, text.whatHappened(result)));
    }
}

// A mark that cannot be meant changes nothing.
void ReviewPane::takeTeachersWord()
{
    if (m_row < 0)
        return;
    const double most = m_marking.exercise().totalMarks();
    const QString typed =
        m_mark->text().normalized(QString::NormalizationForm_KC).trimmed().replace(u',', u'.');
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    const bool isMark = isNumber && number >= 0 && number <= most;
    const bool isSound = isMark || typed.isEmpty();
    m_outOf->setText((isSound ? tr("of %1") : tr("Type 0 to %1")).arg(roundedText(most)));
    m_outOf->setStyleSheet(isSound ? QString()
                                   : QStringLiteral("color: %1;").arg(themeColours().danger.name()));
    const std::optional<double> score = isMark ? std::optional(number) : std::nullopt;
    m_marking.setTeachersWord(m_row, isSound ? score : row().teachersScore,
                              m_comment->toPlainText().trimmed());
}

} // namespace windfall
