#include "app/features/classroom/marking_window.h"

#include "app/features/classroom/class_table.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/open_project.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QProgressBar>
#include <QScrollArea>

namespace windfall {
namespace {

QWidget* cardAround(QWidget* content)
{
    auto* card = new QFrame;
    setRole(card, Role::Card);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 8, 10);
    layout->addWidget(content);
    return card;
}

} // namespace

MarkingWindow::MarkingWindow(const QList<Exercise>& exercises, std::function<CsvStyle()> csvStyle,
                             QWidget* parent)
    : QDialog(parent), m_csvStyle(std::move(csvStyle)), m_exercises(exercises), m_menu(new QComboBox),
      m_table(new ClassTable), m_overview(textScroller()), m_details(textScroller()),
      m_status(new ElidedLabel), m_progress(new QProgressBar),
      m_cancel(namedButton("cancelMarking", tr("Cancel"))),
      m_open(namedButton("openSubmission", tr("Open in the editor"), Role::Plain, "code"))
{
    setWindowTitle(tr("Mark a Class"));
    setAcceptDrops(true);
    resize(QSize(1160, 660).boundedTo(parent->window()->size() - QSize(40, 40)));
    QWidget* overview = cardAround(m_overview);
    overview->setFixedHeight(132);
    auto* results = new QVBoxLayout;
    results->addWidget(m_table, 1);
    results->addWidget(overview);
    QWidget* details = cardAround(m_details);
    details->setFixedWidth(300);
    details->layout()->addWidget(m_open);
    auto* middle = new QHBoxLayout;
    middle->addLayout(results, 1);
    middle->addWidget(details);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(makeChoices());
    layout->addLayout(middle, 1);
    layout->addLayout(makeFooter());

    connect(m_table, &QTreeWidget::currentItemChanged, this, &MarkingWindow::showChosen);
    connect(m_table, &QTreeWidget::itemActivated, this, &MarkingWindow::openChosen);
    connect(m_open, &QPushButton::clicked, this, &MarkingWindow::openChosen);
    refresh();
    showChosen();
}

QBoxLayout* MarkingWindow::makeChoices()
{
    m_menu->setAccessibleName(tr("Exercise"));
    m_menu->setFixedWidth(260);
    m_menu->setMaxVisibleItems(20);
    for (const Exercise& exercise : std::as_const(m_exercises))
        m_menu->addItem(exercise.say(exercise.title, interfaceLanguage()));
    QPushButton* other = namedButton("otherExercise", tr("From a file…"), Role::Quiet);
    QPushButton* files = namedButton("markFiles", tr("Mark a zip or files…"), Role::Plain, "file");
    QPushButton* folder = namedButton("markFolder", tr("Mark a folder…"), Role::Primary, "folder");
    connect(other, &QPushButton::clicked, this, &MarkingWindow::chooseExerciseFile);
    connect(files, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Choose What to Mark"), {tr("Submissions"), {"zip", "sb3", "sb2", "txt"}},
                    [this](const QList<UserFile>& chosen) { markFiles(chosen); });
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        pickClassFolder(this, tr("Choose the Folder to Mark"),
                        [this](const Result<QList<Submission>>& found) { mark(found); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Exercise"), this, Role::Heading));
    row->addWidget(m_menu);
    row->addWidget(other);
    row->addStretch();
    row->addWidget(files);
    row->addWidget(folder);
    return row;
}

QBoxLayout* MarkingWindow::makeFooter()
{
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(220, 12);
    QPushButton* csv = namedButton("saveCsv", tr("Save for a spreadsheet…"), Role::Plain, "export");
    QPushButton* html = namedButton("saveHtml", tr("Save a report…"), Role::Plain, "picture");
    QPushButton* close = namedButton("closeMarking", tr("Close"));
    m_reportButtons = {csv, html};
    connect(m_cancel, &QPushButton::clicked, this, &MarkingWindow::stop);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(csv, &QPushButton::clicked, this, [this] {
        saveReport({tr("Spreadsheets"), {"csv"}},
                   csvReport(m_marked, markedFiles(), interfaceLanguage(), m_csvStyle()));
    });
    connect(html, &QPushButton::clicked, this, [this] {
        saveReport({tr("Web pages"), {"html"}}, htmlReport(m_marked, markedFiles(), interfaceLanguage()));
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    row->addWidget(m_status, 1);
    for (QPushButton* button : {csv, html, close})
        row->addWidget(button);
    return row;
}

QString MarkingWindow::say(const QString& text) const
{
    return m_marked.say(text, interfaceLanguage());
}

void MarkingWindow::offerExercise(const Exercise& exercise)
{
    if (const auto known = std::ranges::find(m_exercises, exercise.id, &Exercise::id);
        known != m_exercises.end()) {
        m_menu->removeItem(int(known - m_exercises.begin()));
        m_exercises.erase(known);
    }
    m_exercises.prepend(exercise);
    m_menu->insertItem(0, exercise.say(exercise.title, interfaceLanguage()));
    m_menu->setCurrentIndex(0);
}

void MarkingWindow::chooseExerciseFile()
{
    const auto offer = [this](const UserFile& file) {
        if (const Result<Exercise> exercise = readExercise(file.bytes, file.name))
            offerExercise(*exercise);
        else
            showError(this, tr("The exercise could not be opened"), exercise.error().message);
    };
    chooseFile(this, tr("Choose the Exercise"), {tr("Exercises"), {exerciseEnding}}, offer);
}

void MarkingWindow::markFiles(const QList<UserFile>& files)
{
    mark(submissionsInFiles(files));
}

void MarkingWindow::mark(const Result<QList<Submission>>& submissions)
{
    if (!submissions || submissions->isEmpty()) {
        showError(this, tr("There is nothing to mark"),
                  submissions ? tr("Choose the folder or zip that holds your learners' projects.")
                              : submissions.error().message);
        return;
    }
    stop();
    m_marked = m_exercises.at(m_menu->currentIndex());
    m_submissions = *submissions;
    m_verdicts.clear();
    m_table->startClass(m_marked, m_submissions);
    const auto note = [this](qsizetype index, const Verdict& verdict) {
        m_verdicts.insert(index, verdict);
        m_table->showVerdict(index, verdict);
        if (index == m_table->chosenSubmission())
            showChosen();
        refresh();
    };
    const auto finish = [this] {
        std::exchange(m_marker, nullptr)->deleteLater();
        refresh();
    };
    m_marker = new Marker(m_marked.checker, m_submissions, {note, finish});
    m_marker->setParent(this);
    m_table->setCurrentItem(m_table->topLevelItem(0));
    refresh();
}

void MarkingWindow::stop()
{
    delete m_marker;
    refresh();
}

void MarkingWindow::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        stop();
    QDialog::hideEvent(event);
}

void MarkingWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!fileNamesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MarkingWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    takeFiles(this, *event->mimeData(), [this](const QList<UserFile>& files) { markFiles(files); });
}

QList<MarkedFile> MarkingWindow::markedFiles() const
{
    QList<MarkedFile> files;
    for (auto verdict = m_verdicts.cbegin(); verdict != m_verdicts.cend(); ++verdict)
        files.append({m_submissions[verdict.key()].name, verdict.value()});
    return files;
}

void MarkingWindow::refresh()
{
    m_progress->setVisible(isMarking());
    m_cancel->setVisible(isMarking());
    m_progress->setRange(0, int(m_submissions.size()));
    m_progress->setValue(int(m_verdicts.size()));
    for (QPushButton* button : std::as_const(m_reportButtons))
        button->setEnabled(!isMarking() && !m_verdicts.isEmpty());
    const auto perfect = std::ranges::count_if(std::as_const(m_verdicts), &Verdict::isPerfect);
    m_status->setText(m_submissions.isEmpty() ? QString()
                                              : tr("Marked: %1 of %2. Full marks: %3.")
                                                    .arg(m_verdicts.size())
                                                    .arg(m_submissions.size())
                                                    .arg(perfect));
    showOverview();
}

void MarkingWindow::showOverview()
{
    QBoxLayout& column = *newColumnIn(*m_overview);
    column.addWidget(plainLabel(tr("Most common misses"), nullptr, Role::Heading));
    const QList<CommonMiss> misses = isMarking() ? QList<CommonMiss>() : commonMisses(markedFiles());
    for (const CommonMiss& miss : misses)
        column.addWidget(iconParagraph("close", themeColours().danger, tr("Missed by %1:").arg(miss.count),
                                       say(miss.expected)));
    if (m_submissions.isEmpty())
        column.addWidget(wrappedLabel(
            tr("Choose the exercise, and then the folder or zip that holds your learners' projects."),
            nullptr, Role::Muted));
    else if (misses.isEmpty() && !isMarking())
        column.addWidget(wrappedLabel(tr("None."), nullptr, Role::Muted));
}

void MarkingWindow::showChosen()
{
    QBoxLayout& column = *newColumnIn(*m_details);
    const qsizetype index = m_table->chosenSubmission();
    m_open->setEnabled(index >= 0);
    if (!m_verdicts.contains(index))
        return;
    const Verdict verdict = m_verdicts.value(index);
    auto* name = new ElidedLabel(m_submissions[index].name);
    setRole(name, Role::Heading);
    column.addWidget(name);
    if (const QImage stage = QImage::fromData(verdict.picture, "PNG"); !stage.isNull()) {
        auto* picture = new QLabel;
        picture->setPixmap(roundedPicture(stage, stage.size(), devicePixelRatioF()));
        column.addWidget(picture);
    }
    const ThemeColours& colours = themeColours();
    if (verdict.problem != Problem::None)
        column.addWidget(iconParagraph("warning", colours.danger, {}, verdict.problemText()));
    for (const QString& warning : verdict.warnings)
        column.addWidget(iconParagraph("warning", colours.warning, {}, warning));
    if (verdict.isPerfect())
        column.addWidget(iconParagraph("check", colours.success, {}, tr("Every check passed.")));
    for (const CheckResult& result : verdict.results) {
        if (!result.expected.isEmpty()) {
            column.addWidget(
                iconParagraph("classroom/task", colours.accent, tr("Expected:"), say(result.expected)));
            column.addWidget(iconParagraph("shown", colours.danger, {},
                                           whatHappened(result, m_marked, interfaceLanguage()).join(u' ')));
        }
    }
}

void MarkingWindow::openChosen()
{
    if (m_table->chosenSubmission() < 0)
        return;
    const Submission& submission = m_submissions[m_table->chosenSubmission()];
    const QString name = submission.name.section(u'/', -1);
    const Result<QByteArray> bytes = submission.read();
    const Result<OpenedProject> opened = bytes ? openProjectFile({name, *bytes}) : bytes.error();
    if (opened)
        Q_EMIT openRequested(opened->project, name.left(name.lastIndexOf(u'.')));
    else
        showError(this, tr("The project could not be opened"), opened.error().message);
}

void MarkingWindow::saveReport(const FileType& type, const QByteArray& bytes)
{
    saveFileAs(this, {tr("Save the Marks"), type, say(m_marked.title), bytes},
               [this](const UserFile& file) { showToast(this, tr("Saved as \"%1\"").arg(file.name)); });
}

} // namespace windfall
