#include "app/features/lab/lab_panel.h"

#include "app/features/lab/plot_export.h"
#include "app/features/lab/plot_legend.h"
#include "app/features/lab/plot_view.h"
#include "app/features/lab/readings.h"
#include "app/features/lab/watch_menu.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>

namespace windfall {
namespace {

QToolButton* panelTool(const char* name, const QString& icon, const QString& label, Role role = Role::Plain)
{
    QToolButton* button = iconButton(icon, label, nullptr, role);
    button->setObjectName(name);
    button->setMinimumSize(30, 30);
    return button;
}

QToolButton* panelSwitch(const char* name, const QString& icon, const QString& label, const QString& tip)
{
    QToolButton* button = panelTool(name, icon, label);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(plainToolTip(tip));
    button->setCheckable(true);
    return button;
}

void giveMenu(QToolButton* button, QMenu* menu)
{
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Not setMenu(), which runs an event loop of its own.
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

// Writes 10 and not 10.000.
class ScaleField final : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

} // namespace

LabPanel::LabPanel(Lab& lab, QWidget* parent) : QFrame(parent), m_lab(lab)
{
    setRole(this, Role::Card);
    setAccessibleName(tr("Lab"));
    connect(&lab, &Lab::openChanged, this, &LabPanel::followOpening);
    if (lab.isOpen())
        build();
    else
        hide();
}

void LabPanel::followOpening(bool isOpen)
{
    if (isOpen && !m_plot)
        build();
    setVisible(isOpen);
}

void LabPanel::build()
{
    m_plot = new PlotView(m_lab);
    m_advice = new ElidedLabel;
    m_advice->setObjectName("labAdvice");
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(m_advice, Role::Muted);

    auto* body = new QHBoxLayout;
    body->setSpacing(2);
    body->addWidget(m_plot);
    body->addWidget(new PlotLegend(m_lab, this));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 7, 8, 6);
    layout->setSpacing(2);
    m_tools = makeTools();
    layout->addLayout(m_tools);
    layout->addLayout(body);
    layout->addWidget(m_advice);

    connect(&m_lab, &Lab::setupChanged, this, &LabPanel::showSettings);
    connect(&m_lab, &Lab::changed, this, &LabPanel::showAdvice);
    showSettings();
    showAdvice();
}

QLayout* LabPanel::makeTools()
{
    QToolButton* choose = panelTool("chooseWatch", "plus", tr("Plot"), Role::Primary);
    choose->setToolTip(plainToolTip(tr("Choose what to plot")));
    giveMenu(choose, new WatchMenu(m_lab, this));
    m_trail =
        panelSwitch("showTrail", "lab/trail", tr("Trail"), tr("Show a dot on the stage for each frame"));
    m_arrows = panelSwitch("showArrows", "lab/arrows", tr("Arrows"),
                           tr("Show velocity and acceleration on the stage"));
    makeUnitTools();
    for (QToolButton* button : {m_trail, m_arrows, m_metres})
        connect(button, &QToolButton::clicked, this, &LabPanel::applySettings);

    QToolButton* zoomOut = panelTool("zoomPlotOut", "zoom-out", tr("Show more time"));
    connect(zoomOut, &QToolButton::clicked, this, [this] { m_plot->zoom(-1); });
    QToolButton* zoomIn = panelTool("zoomPlotIn", "zoom-in", tr("Show less time"));
    connect(zoomIn, &QToolButton::clicked, this, [this] { m_plot->zoom(1); });
    makeExportTool();
    QToolButton* close = panelTool("closeLab", "close", tr("Close the lab"));
    connect(close, &QToolButton::clicked, this, [this] { m_lab.setOpen(false); });

    auto* tools = new QHBoxLayout;
    tools->setSpacing(4);
    tools->addWidget(choose);
    tools->addSpacing(8);
    for (QWidget* tool : std::initializer_list<QWidget*>{m_trail, m_arrows, m_metres, m_scale})
        tools->addWidget(tool);
    tools->addStretch();
    for (QWidget* tool : {zoomOut, zoomIn, m_export, close})
        tools->addWidget(tool);
    return tools;
}

void LabPanel::makeUnitTools()
{
    constexpr double usualScale = 10;
    m_metres = panelSwitch("useMetres", "lab/ruler", tr("Metres"),
                           tr("Measure in metres and seconds, not in pixels and frames"));
    m_scale = new ScaleField;
    m_scale->setObjectName("pixelsPerMetre");
    m_scale->setAccessibleName(tr("Pixels in a metre"));
    m_scale->setDecimals(3);
    m_scale->setRange(Units::smallestScale, Units::largestScale);
    m_scale->setValue(usualScale);
    m_scale->setSuffix(u' ' + tr("pixels = 1 m"));
    m_scale->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_scale->setKeyboardTracking(false);
    m_scale->setFocusPolicy(Qt::StrongFocus);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &LabPanel::applySettings);
    // The arrow keys are the project's again.
    connect(m_scale, &QDoubleSpinBox::editingFinished, m_scale, &QWidget::clearFocus);
}

void LabPanel::makeExportTool()
{
    m_export = panelTool("savePlot", "export", tr("Save"));
    m_export->setToolTip(plainToolTip(tr("Save the plot as a picture or a table")));
    auto* menu = new QMenu(this);
    menu->addAction(tr("Picture (PNG)…"), this,
                    [this] { exportPlotPicture(this, m_lab, m_plot->plot().frames); });
    menu->addAction(tr("Table for a Spreadsheet (CSV)…"), this, [this] { exportPlotCsv(this, m_lab); });
    giveMenu(m_export, menu);
}

void LabPanel::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    if (m_tools)
        fitTools();
}

// The buttons lose their words, the least needed first, before any word would be cut.
void LabPanel::fitTools()
{
    const QList<QToolButton*> buttons = {m_export, m_arrows, m_trail, m_metres};
    const int room = contentsRect().marginsRemoved(layout()->contentsMargins()).width();
    for (QToolButton* button : buttons)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : buttons) {
        m_tools->invalidate();
        if (m_tools->sizeHint().width() > room)
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

void LabPanel::applySettings()
{
    const Units units{m_metres->isChecked() ? std::optional(m_scale->value()) : std::nullopt};
    m_lab.setSettings({units, m_trail->isChecked(), m_arrows->isChecked()});
}

void LabPanel::showSettings()
{
    const Lab::Settings& settings = m_lab.settings();
    m_trail->setChecked(settings.showsTrail);
    m_arrows->setChecked(settings.showsArrows);
    m_metres->setChecked(settings.units.isMetric());
    m_scale->setVisible(settings.units.isMetric());
    fitTools();
    const QSignalBlocker blocker(m_scale);
    m_scale->setValue(settings.units.pixelsPerMetre.value_or(m_scale->value()));
}

void LabPanel::showAdvice()
{
    const bool hasWatches = !m_lab.plotted().isEmpty();
    const bool hasFrames = m_lab.history().last > 0;
    m_export->setEnabled(hasWatches && hasFrames && !m_lab.isCatchingUp());

    const QString slope = slopeSentence(m_lab);
    if (std::exchange(m_showsSlope, !slope.isEmpty()) == slope.isEmpty())
        setRole(m_advice, m_showsSlope ? Role::Strong : Role::Muted);
    m_advice->setToolTip(plainToolTip(slope));
    if (m_showsSlope)
        m_advice->setText(slope);
    else if (!hasWatches)
        m_advice->setText(tr("The Plot button has more to choose from, such as speed and acceleration."));
    else if (m_lab.isCatchingUp())
        m_advice->setText(tr("Measuring what happened earlier…"));
    else if (!hasFrames)
        m_advice->setText(tr("Click the green flag to start measuring."));
    else if (m_lab.document().player().isPaused())
        m_advice->setText(
            tr("Time is stopped. Drag across a line to measure its slope, or change a block and play on."));
    else
        m_advice->setText(tr("Click the plot to go back in time. Drag across a line to measure its slope."));
}

} // namespace windfall
