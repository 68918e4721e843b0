#include "app/features/lab/dialogs/experiment_dialog.h"

#include "app/features/lab/dialogs/lab_form.h"
#include "app/features/lab/plot/axis.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>

namespace windfall {
namespace {

const Monitor* sliderOf(const Watch& variable, const Project& project)
{
    const auto found = std::ranges::find_if(project.monitors, [&](const Monitor& monitor) {
        return monitor.id == variable.variableId && monitor.mode == Monitor::Mode::Slider;
    });
    return found == project.monitors.end() ? nullptr : &*found;
}

// Those with sliders are meant to be varied, so they come first.
QList<Watch> variablesToVary(const Project& project)
{
    QList<Watch> variables = allWatchesIn(project, {});
    variables.removeIf(std::mem_fn(&Watch::isMeasured));
    std::stable_partition(variables.begin(), variables.end(),
                          [&](const Watch& variable) { return sliderOf(variable, project) != nullptr; });
    return variables;
}

class ExperimentForm final : public LabForm {
    Q_DECLARE_TR_FUNCTIONS(ExperimentDialog)

public:
    ExperimentForm(QWidget* parent, Lab& lab, const QList<Watch>& variables, const Experiment& before)
        : LabForm(parent, tr("Experiment"),
                  tr("Copies of your project run from the green flag, each with another value of one "
                     "variable. No keys are pressed.")),
          m_lab(lab), m_variable(new WatchBox("variable", tr("Change"), variables, before.variable)),
          m_from(numberField("from", tr("From"), before.from)), m_to(numberField("to", tr("to"), before.to)),
          m_step(numberField("step", tr("in steps of"), before.step)),
          m_observed(new WatchBox("observed", tr("Measure"),
                                  allWatchesIn(lab.document().project(), lab.watches()), before.observed)),
          m_outcome(choiceBox("outcome", tr("When to measure"), 22)),
          m_seconds(numberField("seconds", tr("Each run lasts"), before.seconds, tr("seconds")))
    {
        m_outcome->addItems({tr("at the end"), tr("at its highest"), tr("at its lowest"),
                             tr("time until it stops or bounces")});
        m_outcome->setCurrentIndex(int(before.outcome));
        m_step->setMinimum(0);
        m_seconds->setRange(0.1, Experiment::longestSeconds);
        addRow(m_variable->accessibleName(), {m_variable});
        addRow(m_from->accessibleName(), {m_from, plainLabel(m_to->accessibleName()), m_to,
                                          plainLabel(m_step->accessibleName()), m_step});
        addRow(m_observed->accessibleName(), {m_observed, m_outcome});
        addRow(m_seconds->accessibleName(), {m_seconds});
        QPushButton* predict = addOtherButton(tr("Sketch First"));
        predict->setObjectName("sketchFirst");
        predict->setToolTip(plainToolTip(tr("Draw the result that you expect, and run it afterwards")));
        addButtons(tr("Run"));

        for (QDoubleSpinBox* field : {m_from, m_to, m_step})
            connect(field, &QDoubleSpinBox::valueChanged, this, [this] { checkRange(); });
        connect(m_variable, &QComboBox::currentIndexChanged, this, [this] { suggestRange(); });
        connect(predict, &QPushButton::clicked, this, [this] {
            m_sketchesFirst = true;
            accept();
        });
        connect(this, &QDialog::accepted, this, [this] { begin(); });
        connect(m_observed, &QComboBox::currentIndexChanged, this, [this] { suggestOutcome(); });
        if (m_variable->watch() != before.variable) {
            suggestRange();
            suggestOutcome();
        }
    }

private:
    Experiment experiment() const
    {
        return {m_variable->watch(), m_from->value(),     m_to->value(),
                m_step->value(),     m_observed->watch(), Experiment::Outcome(m_outcome->currentIndex()),
                m_seconds->value()};
    }

    // The slider's, or else from nothing to twice what the variable holds.
    void suggestRange()
    {
        constexpr double usualRuns = 100;
        const Monitor* slider = sliderOf(m_variable->watch(), m_lab.document().project());
        const Value* held = watchedVariable(m_variable->watch(), m_lab.document().world());
        const double now = held && std::isfinite(held->toNumber()) ? held->toNumber() : 0;
        const auto [from, to] = slider ? std::minmax({slider->sliderMin, slider->sliderMax})
                                       : std::minmax({0.0, now == 0 ? 10 : 2 * now});
        const double step = to > from ? roundStep((to - from) / (slider ? usualRuns : usualRuns / 5)) : 1;
        m_from->setValue(from);
        m_to->setValue(to);
        m_step->setValue(slider && slider->isDiscrete ? std::max(1.0, step) : step);
    }

    // From what the present run did: a throw comes back to where it began, and a fall always ends on the
    // ground.
    void suggestOutcome()
    {
        std::vector<double> values = m_lab.recording().series(m_observed->watch(), m_lab.history()).values;
        std::erase_if(values, [](double value) { return std::isnan(value); });
        if (values.empty())
            return;
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double margin = (highest - lowest) / 10;
        const bool rises = highest > values.front() + margin;
        const bool falls = highest > values.back() + margin;
        m_outcome->setCurrentIndex(int(!falls  ? Experiment::Outcome::Last
                                       : rises ? Experiment::Outcome::Highest
                                               : Experiment::Outcome::Duration));
    }

    void checkRange()
    {
        showProblem(
            experiment().values().isEmpty()
                ? tr("That would take more than %1 runs. Make the steps larger.").arg(Experiment::mostRuns)
                : QString());
    }

    void begin()
    {
        m_lab.stopExperiment();
        m_lab.changeWork([this](Notebook& notebook) {
            notebook.experiment = experiment();
            notebook.page = PlotPage::Experiment;
        });
        if (m_sketchesFirst)
            m_lab.setTool(Lab::Tool::Sketch);
        else
            m_lab.runExperiment();
    }

    Lab& m_lab;
    WatchBox* m_variable;
    QDoubleSpinBox* m_from;
    QDoubleSpinBox* m_to;
    QDoubleSpinBox* m_step;
    WatchBox* m_observed;
    QComboBox* m_outcome;
    QDoubleSpinBox* m_seconds;
    bool m_sketchesFirst = false;
};

} // namespace

void editExperiment(QWidget* parent, Lab& lab)
{
    const QList<Watch> variables = variablesToVary(lab.document().project());
    if (variables.isEmpty()) {
        return showError(parent, ExperimentForm::tr("There is nothing to change"),
                         ExperimentForm::tr("An experiment tries many values of a variable. Make one, such "
                                            "as \"height\", and use it in a script."));
    }
    (new ExperimentForm(parent, lab, variables, lab.notebook().experiment.value_or(Experiment())))->open();
}

} // namespace windfall
