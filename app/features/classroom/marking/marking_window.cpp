#include "app/features/classroom/marking/marking_window.h"

#include "app/features/classroom/marking/class_list.h"
#include "app/features/classroom/marking/review_pane.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/reports.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QProgressBar>
#include <QStackedWidget>

namespace windfall {

MarkingWindow::MarkingWindow(const QList<Exercise>& exercises, Store& store,
                             std::function<CsvStyle()> csvStyle, QWidget* parent)
    : QDialog(parent), m_csvStyle(std::move(csvStyle)), m_exercises(exercises), m_marking(store),
      m_menu(new QComboBox), m_namesIn(new QComboBox),
      m_roster(namedButton("chooseRoster", {}, Role::Plain, "classroom/person")), m_pages(new QStackedWidget),
      m_list(new ClassList(m_marking)), m_review(new ReviewPane(m_marking)), m_status(new ElidedLabel),
      m_progress(new QProgressBar), m_cancel(namedButton("cancelMarking", tr("Cancel")))
{
    setWindowTitle(tr("Mark a Class"));
    setAcceptDrops(true);
    resizeWithinWindow(*this, {1240, 720});
    m_pages->addWidget(makeWelcome());
    m_pages->addWidget(makeResults());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(8);
    layout->addLayout(makeChoices());
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeFooter());
    for (QWidget* widget : findChildren<QWidget*>())
        widget->installEventFilter(this);

    connect(&m_marking, &ClassMarking::progressed, this, &MarkingWindow::refresh);
    connect(&m_marking, &ClassMarking::rowChanged, this, &MarkingWindow::refresh);
    connect(&m_marking, &ClassMarking::keepingFailed, this, [this](const QString& why) {
        showError(this, tr("Your changes to the marks are not being kept"),
                  why + "\n\n" + tr("Save the gradebook before you close Windfall."));
    });
    refresh();
}

// They refer to the marking, which would otherwise go first.
MarkingWindow::~MarkingWindow()
{
    m_list->disconnect(m_review);
    delete m_pages;
}

QBoxLayout* MarkingWindow::makeChoices()
{
    m_menu->setAccessibleName(tr("Exercise"));
    m_menu->setMinimumWidth(150);
    m_menu->setMaximumWidth(220);
    m_menu->setMaxVisibleItems(20);
    for (const Exercise& exercise : std::as_const(m_exercises))
        m_menu->addItem(exercise.say(exercise.title, interfaceLanguage()));
    QPushButton* other = namedButton("otherExercise", tr("From a file…"), Role::Quiet);
    QPushButton* files = namedButton("markFiles", tr("Mark a zip or files…"), Role::Plain, "file");
    QPushButton* folder = namedButton("markFolder", tr("Mark a folder…"), Role::Primary, "folder");
    m_roster->setToolTip(plainToolTip(tr("A list of the class's names, as CSV. It shows who is missing.")));
    connect(m_menu, &QComboBox::activated, this, &MarkingWindow::markAgain);
    connect(other, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose the Exercise"), {tr("Exercises"), {exerciseEnding}},
                   [this](const UserFile& file) {
                       takeExercise(file);
                       markAgain();
                   });
    });
    connect(m_roster, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Choose the Roster"), {tr("Spreadsheets"), {"csv", "tsv", "txt"}},
                   [this](const UserFile& file) { takeRoster(file); });
    });
    connect(files, &QPushButton::clicked, this, [this] {
        chooseFiles(this, tr("Choose What to Mark"), {tr("Submissions"), {"zip", "sb3", "sb2", "sb", "txt"}},
                    [this](const QList<UserFile>& chosen) { markFiles(chosen); });
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        pickClassFolder(this, tr("Choose the Folder to Mark"),
                        [this](const ClassSource& source) { mark(source); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Exercise"), this, Role::Heading));
    row->addWidget(m_menu, 1);
    row->addWidget(other);
    row->addStretch();
    for (QPushButton* button : {m_roster, files, folder})
        row->addWidget(button);
    return row;
}

QWidget* MarkingWindow::makeWelcome()
{
    auto* card = new QFrame;
    setRole(card, Role::Card);
    auto* steps = new QWidget;
    steps->setFixedWidth(520);
    auto* column = new QVBoxLayout(steps);
    column->setSpacing(14);
    column->addWidget(plainLabel(tr("Mark a Class"), steps, Role::Title));
    const QColor colour = themeColours().accent;
    column->addWidget(iconParagraph("classroom/task", colour, {}, tr("Choose the exercise, above.")));
    column->addWidget(
        iconParagraph("folder", colour, {},
                      tr("Choose the folder with your learners' projects, or drop here the zip from Moodle, "
                         "Canvas, Teams or Google Classroom.")));
    column->addWidget(
        iconParagraph("classroom/person", colour, {}, tr("Add a roster if you want to see who is missing.")));
    (new QVBoxLayout(card))->addWidget(steps, 0, Qt::AlignCenter);
    return card;
}

QWidget* MarkingWindow::makeResults()
{
    auto* order = new QComboBox;
    order->setObjectName("classOrder");
    order->setAccessibleName(tr("Order"));
    order->addItems({tr("By learner"), tr("Lowest mark first"), tr("Grouped by miss")});
    connect(order, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_list->setOrder(ClassList::Order(index)); });
    QPushButton* again = namedButton("markAgain", tr("Mark again"), Role::Quiet);
    connect(again, &QPushButton::clicked, this, &MarkingWindow::markAgain);
    m_namesIn->setObjectName("namesIn");
    m_namesIn->setAccessibleName(tr("The language of the files' names"));
    const QList<std::pair<QString, QString>> encodings = {
        {tr("Odd letters in the names? Choose a language"), {}},
        {tr("Names in Traditional Chinese"), "Big5"},
        {tr("Names in Simplified Chinese"), "GBK"},
        {tr("Names in Japanese"), "Shift_JIS"},
        {tr("Names in Korean"), "EUC-KR"},
        {tr("Names in a western European language"), "CP850"}};
    for (const auto& [text, encoding] : encodings)
        m_namesIn->addItem(text, encoding);
    connect(m_namesIn, &QComboBox::activated, this,
            [this] { mark(m_marking.source(), m_namesIn->currentData().toString()); });
    connect(m_list, &QListWidget::currentRowChanged, m_review,
            [this] { m_review->showRow(m_list->chosenRow()); });
    connect(m_review, &ReviewPane::stepRequested, m_list, &ClassList::step);
    connect(m_review, &ReviewPane::openRequested, this, &MarkingWindow::openRequested);

    auto* choices = new QHBoxLayout;
    choices->addWidget(order, 1);
    choices->addWidget(again);
    auto* side = new QWidget;
    side->setFixedWidth(width() < 1100 ? 290 : 350);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addLayout(choices);
    column->addWidget(m_namesIn);
    column->addWidget(m_list, 1);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(side);
    row->addWidget(m_review, 1);
    return page;
}

QBoxLayout* MarkingWindow::makeFooter()
{
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(220, 12);
    connect(m_cancel, &QPushButton::clicked, &m_marking, &ClassMarking::stop);
    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    row->addWidget(m_status, 1);

    const auto addSaver = [&](const char* name, const QString& text, const QString& tip, const FileType& type,
                              auto make) {
        QPushButton* button =
            namedButton(name, text + u'…', m_saveButtons.isEmpty() ? Role::Primary : Role::Plain);
        button->setToolTip(plainToolTip(tip));
        connect(button, &QPushButton::clicked, this, [this, text, type, make] {
            save(text, type, make(m_marking.exercise(), m_marking.gradebook(), interfaceLanguage()));
        });
        row->addWidget(m_saveButtons.emplace_back(button));
    };
    const FileType table = {tr("Spreadsheets"), {"csv"}};
    addSaver("saveGradebook", tr("Gradebook"), tr("Save a row for each learner, for a spreadsheet"), table,
             [this](const Exercise& exercise, const Gradebook& book, const QString& language) {
                 return csvGradebook(exercise, book, language, m_csvStyle());
             });
    addSaver("saveFeedback", tr("Feedback"), tr("Save a page for each learner, in a zip"),
             {tr("Zips"), {"zip"}}, feedbackPages);
    addSaver("saveHtml", tr("Report"), tr("Save one page with what the checks found in every file"),
             {tr("Web pages"), {"html"}},
             [](const Exercise& exercise, const Gradebook& book, const QString& language) {
                 return htmlReport(exercise, withoutPapers(book.files), language);
             });
    addSaver("saveCsv", tr("File list"), tr("Save a row for each file, with the marks of the checks"), table,
             [this](const Exercise& exercise, const Gradebook& book, const QString& language) {
                 return csvReport(exercise, withoutPapers(book.files), language, m_csvStyle());
             });
    QPushButton* close = namedButton("closeMarking", tr("Close"), Role::Quiet);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    row->addWidget(close);
    return row;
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

void MarkingWindow::takeExercise(const UserFile& file)
{
    if (const Result<Exercise> exercise = readExercise(file.bytes, file.name))
        offerExercise(withOwnId(*exercise, file));
    else
        showError(this, tr("The exercise could not be opened"), exercise.error().message);
}

void MarkingWindow::takeRoster(const UserFile& file)
{
    if (const Result<Roster> roster = readRoster(file, m_marking.namesIn()))
        m_marking.setRoster(*roster);
    else
        showError(this, tr("The roster could not be opened"), roster.error().message);
}

void MarkingWindow::takeDropped(QList<UserFile> files)
{
    const auto isRoster = [](const UserFile& file) {
        return file.name.endsWith(u".csv", Qt::CaseInsensitive);
    };
    if (std::ranges::count_if(files, isRoster) == 1)
        takeRoster(files.takeAt(std::ranges::find_if(files, isRoster) - files.begin()));
    if (files.size() == 1 && isExercisePath(files.first().name)) {
        takeExercise(files.first());
        markAgain();
    } else if (!files.isEmpty()) {
        markFiles(files);
    }
}

void MarkingWindow::markFiles(const QList<UserFile>& files)
{
    mark([files](const QString& namesIn) { return submissionsInFiles(files, namesIn); });
}

void MarkingWindow::mark(const ClassSource& source, const QString& namesIn)
{
    if (const Result<> started =
            m_marking.start(m_exercises.at(m_menu->currentIndex()), ClassSource(source), namesIn);
        !started)
        showError(this, tr("There is nothing to mark"), started.error().message);
}

void MarkingWindow::markAgain()
{
    if (m_marking.source())
        mark(m_marking.source(), QString(m_marking.namesIn()));
}

void MarkingWindow::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_marking.stop();
    m_marking.keepNotes();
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
    takeFiles(this, *event->mimeData(), [this](const QList<UserFile>& files) { takeDropped(files); });
}

// One key goes on to the next learner, also in the middle of typing.
bool MarkingWindow::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_PageDown && key != Qt::Key_PageUp)
        return QDialog::eventFilter(watched, event);
    m_list->step(key == Qt::Key_PageDown ? 1 : -1);
    return true;
}

void MarkingWindow::refresh()
{
    const Gradebook& book = m_marking.gradebook();
    m_progress->setVisible(m_marking.isMarking());
    m_cancel->setVisible(m_marking.isMarking());
    m_progress->setRange(0, int(m_marking.fileCount()));
    m_progress->setValue(int(m_marking.markedCount()));
    for (QWidget* button : std::as_const(m_saveButtons))
        button->setVisible(!book.rows.isEmpty());
    const qsizetype names = m_marking.roster().entries().size();
    m_roster->setText(names == 0 ? tr("Roster…") : tr("Roster (%1)…").arg(names));
    m_namesIn->setVisible(!m_marking.namesIn().isEmpty()
                          || std::ranges::any_of(book.files, &MarkedFile::hasGuessedName));
    m_namesIn->setCurrentIndex(std::max(m_namesIn->findData(m_marking.namesIn()), 0));
    m_status->setText(summary());
    m_status->setToolTip(plainToolTip(m_status->text()));
    const int page = book.rows.isEmpty() ? 0 : 1;
    if (m_pages->currentIndex() != page) {
        m_pages->setCurrentIndex(page);
        m_list->setFocus();
    }
}

QString MarkingWindow::summary() const
{
    const QList<GradebookRow>& rows = m_marking.gradebook().rows;
    if (rows.isEmpty() && m_marking.fileCount() == 0)
        return {};
    if (rows.isEmpty()) {
        return (m_marking.isMarking() ? tr("Marking file %1 of %2…") : tr("Stopped after file %1 of %2."))
            .arg(m_marking.markedCount())
            .arg(m_marking.fileCount());
    }
    const auto count = [&](Standing standing) {
        return std::ranges::count(rows, standing, &GradebookRow::standing);
    };
    const auto toLookAt = std::ranges::count_if(rows, [](const GradebookRow& row) {
        return row.standing == Standing::HandedIn && !row.problems.isEmpty() && !row.teachersScore;
    });
    const auto perfect = std::ranges::count(rows, m_marking.exercise().totalMarks(), &GradebookRow::score);
    return tr("Handed in: %1. Full marks: %2. To look at: %3.")
               .arg(count(Standing::HandedIn))
               .arg(perfect)
               .arg(toLookAt)
           + (count(Standing::Missing) > 0 ? u' ' + tr("Missing: %1.").arg(count(Standing::Missing))
                                           : QString());
}

void MarkingWindow::save(const QString& name, const FileType& type, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return showError(this, tr("There is nothing to save"), bytes.error().message);
    const Exercise& exercise = m_marking.exercise();
    saveFileAs(this,
               {tr("Save the Marks"), type, exercise.say(exercise.title, interfaceLanguage()) + " - " + name,
                *bytes},
               [this](const UserFile& file) { showToast(this, tr("Saved as \"%1\"").arg(file.name)); });
}

} // namespace windfall
