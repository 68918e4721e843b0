#include "app/features/lab/advice_bar.h"

#include "app/features/lab/plot/advice.h"
#include "app/features/lab/plot/fit_reading.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace windfall {

AdviceBar::AdviceBar(Lab& lab, QWidget* parent)
    : QWidget(parent), m_lab(lab), m_words(wrappedLabel({}, this, Role::Muted)),
      m_line(makeModelButton("fitLine", tr("Line"), FitModel::Line)),
      m_parabola(makeModelButton("fitParabola", tr("Parabola"), FitModel::Parabola)),
      m_progress(new QProgressBar), m_stop(textButton(tr("Stop"))),
      m_done(textButton(tr("Done"), nullptr, Role::Primary))
{
    setObjectName("adviceBar");
    m_words->setObjectName("labAdvice");
    m_words->setMinimumWidth(1);
    m_progress->setFixedSize(160, 12);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress of the experiment"));
    m_stop->setObjectName("stopExperiment");
    m_done->setObjectName("toolDone");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_words, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_line, m_parabola, m_progress, m_stop, m_done})
        layout->addWidget(control, 0, Qt::AlignVCenter);

    connect(m_stop, &QPushButton::clicked, &lab, &Lab::stopExperiment);
    connect(m_done, &QPushButton::clicked, this, [this] { m_lab.setTool(Lab::Tool::Measure); });
    connect(&lab, &Lab::changed, this, &AdviceBar::showWords);
    connect(&lab, &Lab::changed, this, &AdviceBar::showButtons);
    showWords();
    showButtons();
}

QToolButton* AdviceBar::makeModelButton(const char* name, const QString& label, FitModel model)
{
    QToolButton* button = iconButton(model == FitModel::Line ? "lab/line" : "lab/parabola", label);
    button->setObjectName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(plainToolTip(model == FitModel::Line ? tr("Fit the closest straight line")
                                                            : tr("Fit the closest parabola")));
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, [this, model] {
        std::optional<PlotSelection> selection = m_lab.selection();
        if (selection)
            selection->model = model;
        m_lab.select(selection);
    });
    return button;
}

void AdviceBar::showWords()
{
    const QString finding =
        m_lab.tool() == Lab::Tool::Measure ? findingOn(m_lab, m_lab.notebook().page) : QString();
    if (std::exchange(m_showsFinding, !finding.isEmpty()) == finding.isEmpty())
        setRole(m_words, m_showsFinding ? Role::Strong : Role::Muted);
    m_words->setText(m_showsFinding ? finding : hintFor(m_lab));
    const bool isNeeded = m_showsFinding || m_lab.tool() != Lab::Tool::Measure || m_lab.selection()
                          || m_lab.history().last <= 0 || m_lab.isExperimenting();
    setHidden(m_isBrief && !isNeeded);
}

void AdviceBar::setBrief(bool isBrief)
{
    if (std::exchange(m_isBrief, isBrief) != isBrief)
        showWords();
}

void AdviceBar::showButtons()
{
    const std::optional<FitReading> reading = selectedFit(m_lab);
    for (const auto& [button, model] :
         {std::pair(m_line, FitModel::Line), std::pair(m_parabola, FitModel::Parabola)}) {
        button->setVisible(reading.has_value());
        button->setChecked(reading && reading->piece.fit && reading->piece.fit->model == model);
    }
    m_done->setVisible(m_lab.tool() != Lab::Tool::Measure);
    m_stop->setVisible(m_lab.isExperimenting());
    m_progress->setVisible(m_lab.isExperimenting());
    if (const std::optional<Experiment>& experiment = m_lab.notebook().experiment;
        experiment && m_lab.isExperimenting()) {
        m_progress->setMaximum(int(experiment->values().size()));
        m_progress->setValue(int(experiment->results.size()));
    }
}

} // namespace windfall
