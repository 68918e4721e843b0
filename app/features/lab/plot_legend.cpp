#include "app/features/lab/plot_legend.h"

#include "app/features/lab/readings.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QPainter>

namespace windfall {
namespace {

class LineSwatch final : public QWidget {
public:
    explicit LineSwatch(const QColor& colour) : m_colour(colour) { setFixedSize(18, 18); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(3, 9, 13, 9));
    }

private:
    QColor m_colour;
};

QLabel* legendLabel(const QString& text, Role role)
{
    auto* label = new ElidedLabel(text);
    setRole(label, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QToolButton* legendButton(const char* name, const QString& icon, const QString& label)
{
    QToolButton* button = iconButton(icon, label);
    button->setObjectName(name);
    button->setIconSize({14, 14});
    button->setFixedSize(22, 22);
    return button;
}

QWidget* legendRow(const QColor& colour, QLabel* name, const QList<QWidget*>& buttons,
                   QLabel* reading = nullptr)
{
    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(2);
    layout->setVerticalSpacing(0);
    layout->addWidget(new LineSwatch(colour), 0, 0);
    layout->addWidget(name, 0, 1);
    layout->setColumnStretch(1, 1);
    for (QWidget* button : buttons)
        layout->addWidget(button, 0, layout->columnCount());
    if (reading)
        layout->addWidget(reading, 1, 1, 1, -1);
    return row;
}

} // namespace

PlotLegend::PlotLegend(Lab& lab, QWidget* parent) : QScrollArea(parent), m_lab(lab)
{
    setRole(this, Role::Bare);
    setAccessibleName(tr("Legend"));
    setFixedWidth(206);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&lab, &Lab::setupChanged, this, &PlotLegend::rebuild);
    connect(&lab, &Lab::changed, this, &PlotLegend::showReadings);
    rebuild();
}

void PlotLegend::rebuild()
{
    // One of the old rows' buttons may be in the middle of its click.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    m_readings.clear();
    auto* rows = new QWidget;
    auto* layout = new QVBoxLayout(rows);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(4);
    for (const PlottedWatch& plotted : m_lab.plotted())
        layout->addWidget(makeWatchRow(plotted));
    if (m_lab.hasEarlierRun())
        layout->addWidget(makeEarlierRow());
    layout->addStretch();
    setWidget(rows);
    setVisible(!m_readings.isEmpty());
    showReadings();
}

QWidget* PlotLegend::makeWatchRow(const PlottedWatch& plotted)
{
    const Watch& watch = plotted.watch;
    QLabel* name = legendLabel(watch.label(), Role::Strong);
    name->setToolTip(plainToolTip(watch.label()));
    QLabel* reading = legendLabel({}, Role::Muted);
    reading->setObjectName("reading");
    m_readings.append({watch, reading});
    QToolButton* remove = legendButton("removeWatch", "close", tr("Stop plotting %1").arg(watch.label()));
    connect(remove, &QToolButton::clicked, this, [this, watch] { m_lab.removeWatch(watch); });
    return legendRow(lineColour(plotted.colour), name, {remove}, reading);
}

QWidget* PlotLegend::makeEarlierRow()
{
    QToolButton* keep = legendButton("keepEarlierRun", "lab/pin", tr("Keep this run to compare others with"));
    keep->setCheckable(true);
    keep->setChecked(m_lab.keepsEarlierRun());
    connect(keep, &QToolButton::clicked, &m_lab, &Lab::setKeepsEarlierRun);
    QToolButton* forget = legendButton("forgetEarlierRun", "close", tr("Remove the earlier run"));
    connect(forget, &QToolButton::clicked, &m_lab, &Lab::forgetEarlierRun);
    const int colour = m_lab.plotted().isEmpty() ? 0 : m_lab.plotted().first().colour;
    return legendRow(earlierLineColour(lineColour(colour)), legendLabel(tr("Earlier run"), Role::Muted),
                     {keep, forget});
}

void PlotLegend::showReadings()
{
    for (const auto& [watch, label] : std::as_const(m_readings))
        label->setText(readingText(m_lab, watch));
}

} // namespace windfall
