#include "app/features/lab/plot/plot_legend.h"

#include "app/features/lab/dialogs/data_dialog.h"
#include "app/features/lab/dialogs/energy_dialog.h"
#include "app/features/lab/dialogs/experiment_dialog.h"
#include "app/features/lab/plot/advice.h"
#include "app/features/lab/plot/chart_painter.h"
#include "app/ui/dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>

namespace windfall {
namespace {

using LineSource = TraceId::Source;

constexpr int legendButtonSide = 22;

class LineSwatch final : public QWidget {
public:
    explicit LineSwatch(Trace line) : m_line(std::move(line)) { setFixedSize(26, 18); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintSwatch(painter, m_line, inReadingOrder(rect(), rect().adjusted(0, 0, -2, 0)));
    }

private:
    Trace m_line;
};

QLabel* legendLabel(const QString& text, Role role)
{
    auto* label = new ElidedLabel(text);
    setRole(label, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QToolButton* legendButton(const char* name, const QString& icon, const QString& label,
                          const std::function<void()>& onClick)
{
    QToolButton* button = iconButton(icon, label);
    button->setObjectName(name);
    button->setIconSize({14, 14});
    button->setFixedSize(legendButtonSide, legendButtonSide);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

void removeFromNotebook(Notebook& notebook, const TraceId& id)
{
    if (id.source == LineSource::Kept) {
        notebook.runs.removeAt(id.run);
    } else if (id.source == LineSource::Data) {
        notebook.data.reset();
    } else if (id.source == LineSource::Experiment) {
        notebook.experiment.reset();
    } else {
        const Sketch axes{notebook.page, id.watch, notebook.bottomOf(notebook.page)};
        notebook.sketches.removeIf([&](const Sketch& sketch) { return sketch.isOnSameAxesAs(axes); });
    }
}

} // namespace

PlotLegend::PlotLegend(Lab& lab, QWidget* parent) : QScrollArea(parent), m_lab(lab)
{
    setRole(this, Role::Bare);
    setAccessibleName(tr("Legend"));
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&lab, &Lab::setupChanged, this, &PlotLegend::followSetUp);
    connect(&lab, &Lab::changed, this, &PlotLegend::showReadings);
    rebuild();
}

void PlotLegend::setShape(Shape shape, int mostHeight)
{
    m_mostHeight = mostHeight;
    if (std::exchange(m_shape, shape) != shape)
        rebuild();
    fitSize();
}

void PlotLegend::fitSize()
{
    constexpr int widthBeside = 230;
    const bool isLarge = m_shape == Shape::Large;
    const int rowHeight = isLarge ? 58 : legendButtonSide;
    const int rows = int(isLarge ? (m_lines.size() + 1) / 2 : m_lines.size());
    const int height = rowHeight * std::min(rows, std::max(m_mostHeight / rowHeight, 1));
    const bool isBeside = m_shape == Shape::Beside;
    setMinimumSize(isBeside ? QSize(widthBeside, 0) : QSize(0, height));
    setMaximumSize(isBeside ? QSize(widthBeside, QWIDGETSIZE_MAX) : QSize(QWIDGETSIZE_MAX, height));
}

// Rows stay while they can, since a name may be being typed in one.
void PlotLegend::followSetUp()
{
    const auto rowOf = [](const Trace& line) {
        return std::tuple(line.id.source, line.id.run, line.name, line.colour);
    };
    const QList<Trace> lines = legendOf(m_lab, m_lab.notebook().page);
    const auto isSameRow = [&](const Trace& one, const Trace& other) {
        const bool followsLead = one.id.source == LineSource::Earlier || one.id.source == LineSource::Kept;
        return rowOf(one) == rowOf(other) && (followsLead || one.id.watch == other.id.watch);
    };
    const auto keptIn = [](const QList<Trace>& traces) {
        return std::ranges::count(traces, LineSource::Kept, [](const Trace& line) { return line.id.source; });
    };
    const bool hasNewRun = keptIn(lines) > keptIn(m_lines);
    if (!std::ranges::equal(lines, m_lines, isSameRow))
        rebuild();
    if (hasNewRun) // It is waiting for a name.
        ensureWidgetVisible(widget()->findChildren<QLineEdit*>().constLast(), 0, 0);
}

void PlotLegend::rebuild()
{
    // One of the old rows' buttons may be in the middle of its click.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_lines = legendOf(m_lab, m_lab.notebook().page);
    m_readings.clear();
    const int columns = m_shape == Shape::Large ? 2 : 1;
    auto* rows = new QWidget;
    auto* layout = new QGridLayout(rows);
    layout->setContentsMargins(0, m_shape == Shape::Beside ? 6 : 0, 0, 0);
    layout->setVerticalSpacing(m_shape == Shape::Under ? 0 : 2);
    layout->setHorizontalSpacing(24);
    for (int index = 0; index < m_lines.size(); ++index)
        layout->addWidget(makeRow(m_lines[index]), index / columns, index % columns);
    for (int column = 0; column < columns; ++column)
        layout->setColumnStretch(column, 1);
    layout->setRowStretch(layout->rowCount(), 1);
    setWidget(rows);

    fitSize();
    setVisible(!m_lines.isEmpty());
    showReadings();
}

QWidget* PlotLegend::makeRow(const Trace& line)
{
    QLabel* reading = legendLabel({}, Role::Muted);
    reading->setObjectName("reading");
    m_readings.append(reading);
    auto* row = new QWidget;
    if (m_shape == Shape::Under) {
        row->setFixedHeight(legendButtonSide);
        auto* oneLine = new QHBoxLayout(row);
        oneLine->setContentsMargins({});
        oneLine->setSpacing(2);
        oneLine->addWidget(new LineSwatch(line));
        oneLine->addWidget(makeName(line), 1);
        oneLine->addWidget(reading, 1);
        for (QWidget* button : makeButtons(line))
            oneLine->addWidget(button);
        return row;
    }
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LineSwatch(line), 0, 0);
    layout->addWidget(makeName(line), 0, 1);
    layout->setColumnStretch(1, 1);
    // The last button removes the line. The others leave the name its room.
    QList<QWidget*> buttons = makeButtons(line);
    layout->addWidget(buttons.takeLast(), 0, 2);
    auto* lower = new QHBoxLayout;
    lower->addWidget(reading, 1);
    for (QWidget* button : std::as_const(buttons))
        lower->addWidget(button);
    layout->addLayout(lower, 1, 1, 1, 2);
    return row;
}

QWidget* PlotLegend::makeName(const Trace& line)
{
    constexpr int longestName = 80;
    if (line.id.source != LineSource::Kept) {
        QLabel* name = legendLabel(line.name, Role::Strong);
        name->setToolTip(plainToolTip(line.name));
        return name;
    }
    auto* field = new QLineEdit(line.name);
    field->setObjectName("runName");
    field->setAccessibleName(tr("Name of the run"));
    field->setToolTip(plainToolTip(tr("%1. Click to rename it.").arg(line.name)));
    field->setMaxLength(longestName);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textEdited, this, [this, id = line.id](const QString& name) {
        for (Trace& shown : m_lines)
            shown.name = shown.id.source == id.source && shown.id.run == id.run ? name : shown.name;
        m_lab.changeWork([&](Notebook& notebook) { notebook.runs[id.run].name = name; });
    });
    connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    return field;
}

QList<QWidget*> PlotLegend::makeButtons(const Trace& line)
{
    const TraceId id = line.id;
    const auto remove = [this, id] {
        m_lab.changeWork([&](Notebook& notebook) { removeFromNotebook(notebook, id); });
    };
    const auto askToRemove = [this, remove, name = line.name] {
        askQuestion(this,
                    {tr("Remove \"%1\"?").arg(name), tr("Undo cannot bring it back."), tr("Remove"), true},
                    remove);
    };
    const QString removal = tr("Remove \"%1\"").arg(line.name);
    switch (id.source) {
    case LineSource::Present:
        break;
    case LineSource::Earlier:
        return {legendButton(
                    "keepEarlierRun", "lab/pin", tr("Keep this run to compare others with"),
                    [this] {
                        if (!m_lab.canKeepRun())
                            showToast(this,
                                      tr("The lab keeps %1 runs. Remove one first.").arg(Notebook::mostRuns));
                        m_lab.keepEarlierRun();
                    }),
                legendButton("forgetEarlierRun", "close", removal, [this] { m_lab.forgetEarlierRun(); })};
    case LineSource::Kept:
        return {legendButton("removeRun", "close", removal, askToRemove)};
    case LineSource::Sketch:
        return {legendButton("redrawSketch", "rename", tr("Change the sketch"),
                             [this] { m_lab.setTool(Lab::Tool::Sketch); }),
                legendButton("removeSketch", "close", removal, askToRemove)};
    case LineSource::Data:
        return {legendButton("moveData", "lab/move", tr("Move the dots by dragging"),
                             [this] {
                                 m_lab.changeSetUp(
                                     [](Notebook& notebook) { notebook.page = PlotPage::Time; });
                                 m_lab.setTool(Lab::Tool::MoveData);
                             }),
                legendButton("editData", "lab/table", tr("Show the table, and choose its columns"),
                             [this] { editRealData(this, m_lab); }),
                legendButton("removeData", "close", removal, askToRemove)};
    case LineSource::Experiment:
        return {legendButton("runExperiment", "play", tr("Run the experiment"),
                             [this] { m_lab.runExperiment(); }),
                legendButton("editExperiment", "settings", tr("Change the experiment"),
                             [this] { editExperiment(this, m_lab); }),
                legendButton("removeExperiment", "close", removal, askToRemove)};
    }
    QList<QWidget*> buttons;
    if (dimensionOf(id.watch.quantity) == Dimension::Energy)
        buttons.append(legendButton("editEnergy", "settings", tr("Set the mass and the gravity"),
                                    [this, id] { editEnergyBasis(this, m_lab, id.watch); }));
    return buttons << legendButton("removeWatch", "close", tr("Stop plotting %1").arg(line.name),
                                   [this, id] { m_lab.removeWatch(id.watch); });
}

void PlotLegend::showReadings()
{
    const PlotPage page = m_lab.notebook().page;
    const QList<Trace> lines = legendOf(m_lab, page); // The selection decides which line stands for a run.
    if (!std::ranges::equal(lines, m_lines, {}, &Trace::colour, &Trace::colour))
        return rebuild();
    for (qsizetype index = 0; index < lines.size(); ++index)
        m_readings[index]->setText(readingText(m_lab, page, lines[index].id));
}

} // namespace windfall
