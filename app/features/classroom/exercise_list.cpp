#include "app/features/classroom/exercise_list.h"

#include "app/features/classroom/course_card.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/course.h"

#include <QGridLayout>
#include <QScrollArea>

namespace windfall {

QList<Exercise> knownExercises(const ProgressStore& store)
{
    QList<Exercise> exercises = store.keptExercises();
    for (const QString& name : bundledExerciseNames()) {
        if (const Result<Exercise> exercise = loadBundledExercise(name))
            exercises.append(*exercise);
    }
    return exercises;
}

ExerciseList::ExerciseList(const ProgressStore& store, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_store(store), m_purpose(purpose)
{
    setAttribute(Qt::WA_DeleteOnClose);
    const bool isAdapting = purpose == Purpose::Adapting;
    setWindowTitle(isAdapting ? tr("Adapt an Exercise") : tr("Exercises"));
    resizeWithinWindow(*this, {1120, 640});
    const QList<Exercise> exercises = knownExercises(store);
    const auto done = std::ranges::count_if(
        exercises, [&](const Exercise& one) { return store.progress(one.id).isComplete(); });

    QPushButton* file = namedButton("exerciseFile", tr("Open one from your teacher…"), Role::Plain, "folder");
    QPushButton* close = namedButton("closeExercises", tr("Close"));
    connect(file, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT fileRequested();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* header = new QHBoxLayout;
    header->setSpacing(10);
    header->addWidget(plainLabel(windowTitle(), this, Role::Title));
    header->addWidget(
        plainLabel(isAdapting
                       ? tr("You get a copy to change, with its model answer and checks.")
                       : tr("%1 of %2 done. Your work is kept as you go.").arg(done).arg(exercises.size()),
                   this, Role::Muted),
        1);
    header->addWidget(file);
    header->addWidget(close);
    if (isAdapting)
        file->hide();

    QScrollArea* scroller = textScroller();
    QBoxLayout& column = *newColumnIn(*scroller);
    const qsizetype fromTeacher = std::max<qsizetype>(exercises.size() - bundledExerciseNames().size(), 0);
    if (fromTeacher > 0 && !isAdapting) {
        column.addWidget(plainLabel(tr("From your teacher"), this, Role::Heading));
        QList<QWidget*> cards;
        for (const Exercise& exercise : exercises.first(fromTeacher))
            cards.append(makeCard(exercise));
        addCards(column, cards);
    }
    addCourse(column, exercises.sliced(fromTeacher));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 16, 16);
    layout->addLayout(header);
    layout->addWidget(scroller);
    scroller->setFocus();
    // Once the cards have their places. What a teacher has sent comes first.
    if (m_nextCard && fromTeacher == 0)
        QMetaObject::invokeMethod(
            this, [this, scroller] { scroller->ensureWidgetVisible(m_nextCard, 0, 170); },
            Qt::QueuedConnection);
}

CourseCard* ExerciseList::makeCard(const Exercise& exercise)
{
    auto* card = new CourseCard(exercise, m_purpose == Purpose::Doing ? m_store.progress(exercise.id)
                                                                      : ExerciseProgress());
    connect(card, &QAbstractButton::clicked, this, [this, exercise] {
        accept();
        Q_EMIT chosen(exercise);
    });
    return card;
}

CourseCard* ExerciseList::makeCard(const Example& example)
{
    auto* card = new CourseCard(example);
    connect(card, &QAbstractButton::clicked, this, [this, name = example.name] {
        accept();
        Q_EMIT exampleChosen(name);
    });
    return card;
}

// The learner is at the first exercise that is not done, after the last one that is.
void ExerciseList::addCourse(QBoxLayout& column, const QList<Exercise>& bundled)
{
    const QList<Example> examples = bundledExamples();
    int number = 0;
    for (const CourseLesson& lesson : courseLessons()) {
        QList<QWidget*> cards;
        for (const CourseStop& stop : lesson.stops) {
            if (stop.isExample) {
                if (m_purpose == Purpose::Doing)
                    cards.append(makeCard(*std::ranges::find(examples, stop.name, &Example::name)));
                continue;
            }
            CourseCard* card = makeCard(*std::ranges::find(bundled, stop.name, &Exercise::id));
            cards.append(card);
            if (m_purpose == Purpose::Adapting || m_store.progress(stop.name).isComplete())
                m_nextCard = nullptr;
            else if (!m_nextCard)
                m_nextCard = card;
        }
        column.addWidget(
            plainLabel(tr("Lesson %1: %2").arg(++number).arg(lesson.title.in(interfaceLanguage())), this,
                       Role::Heading));
        addCards(column, cards);
    }
    if (m_nextCard)
        m_nextCard->markAsNext();
}

void ExerciseList::addCards(QBoxLayout& column, const QList<QWidget*>& cards) const
{
    const int columns = width() < 1000 ? 3 : 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    column.addLayout(grid);
    for (int index = 0; index < columns; ++index)
        grid->setColumnStretch(index, 1);
    for (int index = 0; index < cards.size(); ++index)
        grid->addWidget(cards[index], index / columns, index % columns);
}

} // namespace windfall
