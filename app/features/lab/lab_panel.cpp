#include "app/features/lab/lab_panel.h"

#include "app/features/lab/advice_bar.h"
#include "app/features/lab/dialogs/data_import.h"
#include "app/features/lab/dialogs/lab_form.h"
#include "app/features/lab/more_menu.h"
#include "app/features/lab/plot/plot_legend.h"
#include "app/features/lab/plot/plot_view.h"
#include "app/features/lab/watch_menu.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QStyle>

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
    // The menu has the mouse when it leaves the button, which would stay lit.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse, false);
        button->update();
    });
    // Not setMenu(), which runs an event loop of its own.
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

} // namespace

LabPanel::LabPanel(Lab& lab, QWidget* parent) : QFrame(parent), m_lab(lab)
{
    setRole(this, Role::Card);
    setObjectName("labPanel");
    setAccessibleName(tr("Lab"));
    setAcceptDrops(true);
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
    m_legend = new PlotLegend(m_lab, this);
    m_body = new QHBoxLayout;
    m_body->setSpacing(2);
    m_body->addWidget(m_plot);
    m_body->addWidget(m_legend);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 6, 4);
    layout->setSpacing(2);
    m_tools = makeTools();
    layout->addLayout(m_tools);
    layout->addLayout(m_body, 1);
    m_advice = new AdviceBar(m_lab, this);
    layout->addWidget(m_advice);

    connect(&m_lab, &Lab::setupChanged, this, &LabPanel::showSettings);
    applySize();
    showSettings();
}

void LabPanel::setLarge(bool isLarge)
{
    if (std::exchange(m_isLarge, isLarge) != isLarge && m_plot)
        applySize();
}

void LabPanel::applySize()
{
    constexpr double magnification = 1.6;
    setProperty("large", m_isLarge);
    for (QLabel* label : findChildren<QLabel*>())
        label->style()->polish(label);
    m_plot->setMagnification(m_isLarge ? magnification : 1);
    fitBody();
}

void LabPanel::fitBody()
{
    using Shape = PlotLegend::Shape;
    constexpr int widthForLegendBeside = 700;
    constexpr int heightForHints = 280;
    const Shape shape = m_isLarge                        ? Shape::Large
                        : width() < widthForLegendBeside ? Shape::Under
                                                         : Shape::Beside;
    m_body->setDirection(shape == Shape::Beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_legend->setShape(shape, height() < heightForHints ? height() / 5 : height() / 4);
    m_advice->setBrief(height() < heightForHints);
}

QLayout* LabPanel::makeTools()
{
    m_choose = panelTool("chooseWatch", "plus", tr("Plot"), Role::Primary);
    m_choose->setToolTip(plainToolTip(tr("Choose what to plot")));
    giveMenu(m_choose, new WatchMenu(m_lab, WatchMenu::Purpose::Lines, this));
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
    m_zooms = {zoomOut, zoomIn};
    m_backToTime = panelTool("backToTime", backIconName(), tr("Time"));
    m_backToTime->setToolTip(plainToolTip(tr("Go back to the plot against time")));
    connect(m_backToTime, &QToolButton::clicked, this,
            [this] { m_lab.changeSetUp([](Notebook& notebook) { notebook.page = PlotPage::Time; }); });
    m_more = panelTool("moreInLab", "more", tr("More"));
    m_more->setToolTip(plainToolTip(tr("Predict, experiment, compare with real data, and save")));
    giveMenu(m_more, new MoreMenu(m_lab, *m_plot, this));
    m_close = panelTool("closeLab", "close", tr("Close the lab"));
    connect(m_close, &QToolButton::clicked, this, [this] { m_lab.setOpen(false); });

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(m_choose);
    tools->addSpacing(3);
    for (QWidget* tool : std::initializer_list<QWidget*>{m_trail, m_arrows, m_metres, m_scale})
        tools->addWidget(tool);
    tools->addStretch();
    for (QWidget* tool : {zoomOut, zoomIn, m_backToTime, m_more, m_close})
        tools->addWidget(tool);
    return tools;
}

void LabPanel::makeUnitTools()
{
    m_metres = panelSwitch("useMetres", "lab/ruler", tr("Metres"),
                           tr("Measure in metres and seconds, not in pixels and frames"));
    m_scale = scaleField(m_lab.notebook().pixelsPerMetre);
    m_scale->setKeyboardTracking(false);
    m_scale->setFocusPolicy(Qt::StrongFocus);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &LabPanel::applySettings);
    // The arrow keys are the project's again.
    connect(m_scale, &QDoubleSpinBox::editingFinished, m_scale, &QWidget::clearFocus);
}

void LabPanel::dragEnterEvent(QDragEnterEvent* event)
{
    if (mayHoldRealData(*event->mimeData()))
        event->acceptProposedAction();
}

void LabPanel::dropEvent(QDropEvent* event)
{
    takeRealData(this, m_lab, *event->mimeData());
    event->acceptProposedAction();
}

void LabPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        pasteRealData(this, m_lab);
    else
        QFrame::keyPressEvent(event);
}

void LabPanel::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    if (!m_tools)
        return;
    fitTools();
    fitBody();
}

// The buttons lose their words, the least needed first, before any word would be cut.
void LabPanel::fitTools()
{
    // These make way for the scale, since the wheel zooms too, and the Lab button closes.
    constexpr int widthForScaleAndAll = 460;
    const Notebook& notebook = m_lab.notebook();
    const bool hasRoom = !notebook.usesMetres || width() >= widthForScaleAndAll;
    for (QToolButton* zoom : std::as_const(m_zooms))
        zoom->setVisible(hasRoom && notebook.page == PlotPage::Time);
    m_close->setVisible(hasRoom);
    shedWords(*m_tools, contentsRect().marginsRemoved(layout()->contentsMargins()).width(),
              {m_arrows, m_trail, m_backToTime, m_metres, m_more, m_choose});
}

void LabPanel::applySettings()
{
    m_lab.changeSetUp([this](Notebook& notebook) {
        notebook.usesMetres = m_metres->isChecked();
        notebook.pixelsPerMetre = m_scale->value();
        notebook.showsTrail = m_trail->isChecked();
        notebook.showsArrows = m_arrows->isChecked();
    });
}

void LabPanel::showSettings()
{
    const Notebook& notebook = m_lab.notebook();
    m_trail->setChecked(notebook.showsTrail);
    m_arrows->setChecked(notebook.showsArrows);
    m_metres->setChecked(notebook.usesMetres);
    m_scale->setVisible(notebook.usesMetres);
    m_backToTime->setVisible(notebook.page != PlotPage::Time);
    fitTools();
    const QSignalBlocker blocker(m_scale);
    if (m_scale->value() != notebook.pixelsPerMetre)
        m_scale->setValue(notebook.pixelsPerMetre);
}

} // namespace windfall
