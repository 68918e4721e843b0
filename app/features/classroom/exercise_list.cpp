#include "app/features/classroom/exercise_list.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/checks/verdict.h"
#include "sprites/drawing/stage_painter.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace windfall {
namespace {

constexpr int exerciseColumns = 3;
constexpr int exerciseCardPadding = 10;
constexpr QSize exercisePictureSize(128, 96);

// The starter's stage, with the title, the task and the progress beside it.
class ExerciseCard : public QAbstractButton {
public:
    ExerciseCard(const Exercise& exercise, const ExerciseProgress& progress)
        : m_starter(exercise.starter), m_summary(exercise.say(exercise.summary, interfaceLanguage())),
          m_progress(progress)
    {
        setObjectName(exercise.id);
        setText(exercise.say(exercise.title, interfaceLanguage()));
        setAccessibleDescription(m_summary + u' ' + status());
        setToolTip(plainToolTip(m_summary));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(exercisePictureSize.height() + 2 * exerciseCardPadding);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const ThemeColours& colours = themeColours();
        const bool isLit = underMouse() || hasFocus();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isLit ? QPen(colours.accent, 2) : QPen(colours.border, 1));
        painter.setBrush(isDown() ? colours.softAccent : colours.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 14, 14);
        if (m_picture.isNull()) {
            const QImage stage = stagePicture(World(m_starter), exercisePictureSize * devicePixelRatioF());
            m_picture = roundedPicture(stage, exercisePictureSize, devicePixelRatioF());
        }
        painter.drawPixmap(exerciseCardPadding, exerciseCardPadding, m_picture);
        paintWords(painter, rect().adjusted(exercisePictureSize.width() + 2 * exerciseCardPadding + 2, 8,
                                            -exerciseCardPadding, -8));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    QString status() const
    {
        if (m_progress.isComplete())
            return ExerciseList::tr("Done");
        if (m_progress.outOf > 0)
            return ExerciseList::tr("%1 out of %2")
                .arg(shortNumber(m_progress.bestScore), shortNumber(m_progress.outOf));
        return m_progress.isBegun ? ExerciseList::tr("Started") : QString();
    }

    void paintWords(QPainter& painter, const QRect& area) const
    {
        constexpr int titleHeight = 24;
        constexpr int statusHeight = 20;
        const ThemeColours& colours = themeColours();
        painter.setFont(interfaceFont(15, QFont::Bold));
        painter.setPen(colours.text);
        painter.drawText(area, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
        painter.setFont(interfaceFont(13));
        painter.setPen(colours.mutedText);
        painter.drawText(area.adjusted(0, titleHeight, 0, -statusHeight), Qt::TextWordWrap, m_summary);
        if (status().isEmpty())
            return;
        const QColor colour = m_progress.isComplete() ? colours.success : colours.accent;
        const QRect line = area.adjusted(0, area.height() - statusHeight, 0, 0);
        themeIcon(m_progress.isComplete() ? "check" : "play", colour)
            .paint(&painter, line.x(), line.y() + 2, 16, 16);
        painter.setFont(interfaceFont(13, QFont::Bold));
        painter.setPen(colour);
        painter.drawText(line.adjusted(21, 0, 0, 0), Qt::AlignVCenter, status());
    }

    Project m_starter;
    QString m_summary;
    ExerciseProgress m_progress;
    QPixmap m_picture; // Drawn when the card first comes into view.
};

} // namespace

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
    resize(QSize(1120, 640).boundedTo(parent->window()->size() - QSize(40, 40)));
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
        addCards(column, exercises.first(fromTeacher));
    }
    column.addWidget(plainLabel(tr("From easy to hard"), this, Role::Heading));
    addCards(column, exercises.sliced(fromTeacher));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 16, 16);
    layout->addLayout(header);
    layout->addWidget(scroller);
    scroller->setFocus();
}

void ExerciseList::addCards(QBoxLayout& column, const QList<Exercise>& exercises)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    column.addLayout(grid);
    for (int index = 0; index < exerciseColumns; ++index)
        grid->setColumnStretch(index, 1);
    for (int index = 0; index < exercises.size(); ++index) {
        auto* card = new ExerciseCard(exercises[index], m_purpose == Purpose::Doing
                                                            ? m_store.progress(exercises[index].id)
                                                            : ExerciseProgress());
        connect(card, &QAbstractButton::clicked, this, [this, exercise = exercises[index]] {
            accept();
            Q_EMIT chosen(exercise);
        });
        grid->addWidget(card, index / exerciseColumns, index % exerciseColumns);
    }
}

} // namespace windfall
