#include "app/features/lab/dialogs/data_dialog.h"

#include "app/features/lab/dialogs/data_rows.h"
#include "app/features/lab/dialogs/lab_form.h"
#include "app/features/lab/plot/axis.h"
#include "app/features/lab/plot/data_placing.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"

#include "app/ui/theme.h"
#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QTableView>

namespace windfall {
namespace {

Watch spriteToCompareWith(const Lab& lab)
{
    for (const Watch& watch : lab.watches()) {
        if (!watch.spriteName.isEmpty())
            return watch.with(Quantity::Y);
    }
    const Document& document = lab.document();
    return Watch::ofMotion(document.currentSprite().isStage ? document.project().sprites[1]
                                                            : document.currentSprite(),
                           Quantity::Y);
}

// A project that has no scale yet gets one at which the real motion fills half the stage.
double scaleToOffer(const Lab& lab, const RealData& data)
{
    const Result<Curve> curve = data.curveOf(data.choices.valueColumn);
    const double span =
        curve && dimensionOf(data.watch.quantity) == Dimension::Length ? rangeOf(curve->points).span() : 0;
    if (lab.notebook().usesMetres || lab.notebook().data || !(span > 0))
        return lab.notebook().pixelsPerMetre;
    return std::clamp(roundStep(stageHeight / 4.0 / span), Units::smallestScale, Units::largestScale);
}

void chooseNumber(QComboBox& box, double number)
{
    box.setCurrentIndex(std::max(0, box.findData(number)));
}

class DataForm final : public LabForm {
    Q_DECLARE_TR_FUNCTIONS(DataDialog)

public:
    DataForm(QWidget* parent, Lab& lab, const RealData& data, QPointF shift)
        : LabForm(parent, tr("Real Data"),
                  tr("Choose the columns, and click the row where the motion begins.")),
          m_lab(lab), m_data(data), m_rows(new DataRows(data.table, this)), m_table(new QTableView),
          m_time(columnBox("timeColumn", tr("Time"), data.choices.timeColumn)),
          m_value(columnBox("valueColumn", tr("Measured"), data.choices.valueColumn)),
          m_sideways(columnBox("sidewaysColumn", tr("Sideways"), data.choices.sidewaysColumn)),
          m_timeUnit(choiceBox("timeUnit", tr("Unit of time"), 10)),
          m_valueUnit(choiceBox("valueUnit", tr("Unit of length"), 10)),
          m_isFlipped(new QCheckBox(tr("It counts downwards"))),
          m_watch(new WatchBox("compareWith", tr("Compare with"),
                               allWatchesIn(lab.document().project(), lab.watches()), data.watch)),
          m_scale(scaleField(scaleToOffer(lab, data))),
          m_followsStart(new QCheckBox(tr("Start where the sprite starts"))),
          m_timeShift(numberField("timeShift", tr("Shift the time by"), shift.x(), tr("s"))),
          m_zeroShift(numberField("zeroShift", tr("and the zero by"), shift.y()))
    {
        setUpTable();
        setUpFields();
        addAboveForm(m_table);
        addRow(m_time->accessibleName(), {m_time, m_timeUnit});
        addRow(m_value->accessibleName(), {m_value, m_isFlipped, m_valueUnit});
        addRow(m_sideways->accessibleName(), {m_sideways});
        addRow(m_watch->accessibleName(), {m_watch, m_scale});
        addRow(m_timeShift->accessibleName(),
               {m_timeShift, plainLabel(m_zeroShift->accessibleName()), m_zeroShift, m_followsStart});
        addButtons(tr("Show on the Plot"));
        resizeWithinWindow(*this, {720, 540});
        showUnits();
        checkColumns();
        for (QComboBox* box : {m_time, m_value, m_sideways})
            connect(box, &QComboBox::currentIndexChanged, this, [this, box] { followColumn(box); });
        connect(this, &QDialog::accepted, this, [this] { lay(); });
    }

private:
    QComboBox* columnBox(const char* name, const QString& label, qsizetype chosen) const
    {
        QComboBox* box = choiceBox(name, label);
        for (const Heading& heading : m_data.table.headings)
            box->addItem(heading.text, box->count());
        box->setCurrentIndex(int(chosen));
        return box;
    }

    void setUpTable()
    {
        constexpr int rowHeight = 24;
        m_table->setModel(m_rows);
        m_table->setAccessibleName(tr("Measurements"));
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setTabKeyNavigation(false);
        m_table->setWordWrap(false);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        m_table->verticalHeader()->setDefaultSectionSize(rowHeight);
        // Or the header would look at every row, to see whether its column is selected.
        m_table->horizontalHeader()->setHighlightSections(false);
        m_table->horizontalHeader()->setSectionsClickable(false);
        m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
        const QFontMetrics metrics(interfaceFont(13, QFont::Bold));
        for (int column = 0; column < m_rows->columnCount(); ++column)
            m_table->setColumnWidth(
                column,
                std::clamp(metrics.horizontalAdvance(m_data.table.headings[column].text) + 40, 120, 320));
        m_table->setCurrentIndex(m_rows->index(int(m_data.choices.startRow), 0));
    }

    void setUpFields()
    {
        m_sideways->insertItem(0, tr("No column"), -1);
        m_sideways->setCurrentIndex(int(m_data.choices.sidewaysColumn) + 1);
        for (const auto& [name, seconds] : {std::pair(tr("seconds"), 1.0),
                                            {tr("milliseconds"), 1e-3},
                                            {tr("microseconds"), 1e-6},
                                            {tr("minutes"), 60.0}})
            m_timeUnit->addItem(name, seconds);
        for (const auto& [name, metres] :
             {std::pair(tr("metres"), 1.0), {tr("centimetres"), 1e-2}, {tr("millimetres"), 1e-3}})
            m_valueUnit->addItem(name, metres);
        m_isFlipped->setObjectName("countsDownwards");
        m_isFlipped->setChecked(m_data.choices.metresPerUnit < 0);
        const auto showZeroUnit = [this] {
            m_zeroShift->setSuffix(u' '
                                   + metricUnitsOf(m_lab).symbolOf(dimensionOf(m_watch->watch().quantity)));
        };
        connect(m_watch, &QComboBox::currentIndexChanged, this, showZeroUnit);
        showZeroUnit();
        m_followsStart->setObjectName("followsStart");
        for (QWidget* field : {m_timeShift, m_zeroShift})
            connect(m_followsStart, &QCheckBox::toggled, field, &QWidget::setDisabled);
        m_followsStart->setChecked(!m_data.choices.shift);
    }

    void showUnits()
    {
        chooseNumber(*m_timeUnit, m_data.choices.secondsPerUnit);
        chooseNumber(*m_valueUnit, std::abs(m_data.choices.metresPerUnit));
    }

    void followColumn(const QComboBox* changed)
    {
        RealData::Choices& choices = m_data.choices;
        choices.timeColumn = m_time->currentIndex();
        choices.valueColumn = m_value->currentIndex();
        choices.sidewaysColumn = m_sideways->currentData().toInt();
        if (changed == m_value) {
            if (const Result<qsizetype> clock = findClockOf(m_data.table.headings, choices.valueColumn))
                m_time->setCurrentIndex(int(*clock));
            m_watch->choose(m_watch->watch().with(m_data.likeliestQuantity()));
        }
        if (changed != m_sideways) {
            m_data.guessUnits();
            showUnits();
        }
        checkColumns();
    }

    void checkColumns()
    {
        const RealData::Choices& choices = m_data.choices;
        m_rows->markColumns({choices.timeColumn, choices.valueColumn, choices.sidewaysColumn});
        const Result<Points> points = m_data.table.pointsOf(choices.timeColumn, choices.valueColumn);
        const Result<Points> sideways =
            choices.sidewaysColumn < 0 ? points
                                       : m_data.table.pointsOf(choices.timeColumn, choices.sidewaysColumn);
        if (!points || !sideways)
            showProblem((points ? sideways : points).error().message);
        else if (choices.timeColumn == choices.valueColumn || points->size() < 2)
            showProblem(tr("Choose two different columns that have numbers in the same rows."));
        else
            showProblem({});
    }

    void lay()
    {
        RealData::Choices& choices = m_data.choices;
        choices.startRow = std::max(0, m_table->currentIndex().row());
        choices.secondsPerUnit = m_timeUnit->currentData().toDouble();
        choices.metresPerUnit = m_valueUnit->currentData().toDouble() * (m_isFlipped->isChecked() ? -1 : 1);
        choices.shift = m_followsStart->isChecked()
                            ? std::nullopt
                            : std::optional(QPointF(m_timeShift->value(), m_zeroShift->value()));
        m_data.watch = m_watch->watch();
        m_lab.setOpen(true);
        m_lab.addWatch(m_data.watch);
        m_lab.changeWork([this](Notebook& notebook) {
            notebook.data = m_data;
            notebook.page = PlotPage::Time;
            notebook.usesMetres = true;
            notebook.pixelsPerMetre = m_scale->value();
        });
    }

    Lab& m_lab;
    RealData m_data;
    DataRows* m_rows;
    QTableView* m_table;
    QComboBox* m_time;
    QComboBox* m_value;
    QComboBox* m_sideways;
    QComboBox* m_timeUnit;
    QComboBox* m_valueUnit;
    QCheckBox* m_isFlipped;
    WatchBox* m_watch;
    QDoubleSpinBox* m_scale;
    QCheckBox* m_followsStart;
    QDoubleSpinBox* m_timeShift;
    QDoubleSpinBox* m_zeroShift;
};

} // namespace

void offerRealData(QWidget* parent, Lab& lab, RealData data)
{
    data.watch = spriteToCompareWith(lab).with(data.likeliestQuantity());
    (new DataForm(parent, lab, data, {}))->open();
}

void editRealData(QWidget* parent, Lab& lab)
{
    if (const std::optional<RealData>& data = lab.notebook().data)
        (new DataForm(parent, lab, *data, dataShift(lab)))->open();
}

} // namespace windfall
