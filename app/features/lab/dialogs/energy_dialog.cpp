#include "app/features/lab/dialogs/energy_dialog.h"

#include "app/features/lab/dialogs/lab_form.h"
#include "interpreter/measuring/energy.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace windfall {
namespace {

struct EnergyText {
    Q_DECLARE_TR_FUNCTIONS(EnergyDialog)
};

} // namespace

void editEnergyBasis(QWidget* parent, Lab& lab, const Watch& sprite)
{
    const Units units = lab.units();
    const double lengthFactor = units.factorFor(Dimension::Length);
    const double gravityFactor = units.factorFor(Dimension::Acceleration);
    const Pull pull = pullOn(sprite, lab.recording(), units.energy);
    auto* form = new LabForm(parent, EnergyText::tr("Energy"),
                             EnergyText::tr("Kinetic energy comes from mass and speed. Potential energy "
                                            "comes from mass, gravity and height."));
    QDoubleSpinBox* mass =
        numberField("mass", EnergyText::tr("Mass"), units.energy.mass, EnergyText::tr("kg"));
    mass->setMinimum(0.0001);
    QDoubleSpinBox* gravity = numberField("gravity", EnergyText::tr("Gravity"), pull.gravity * gravityFactor,
                                          units.symbolOf(Dimension::Acceleration));
    auto* measures = new QCheckBox(EnergyText::tr("Measure it from the motion"));
    measures->setObjectName("measureGravity");
    QObject::connect(measures, &QCheckBox::toggled, gravity, &QWidget::setDisabled);
    measures->setChecked(!units.energy.gravity);
    QDoubleSpinBox* ground =
        numberField("ground", EnergyText::tr("The ground is at y"), units.energy.groundY * lengthFactor,
                    units.symbolOf(Dimension::Length));
    form->addRow(mass->accessibleName(), {mass});
    form->addRow(gravity->accessibleName(), {gravity, measures});
    form->addRow(ground->accessibleName(), {ground});
    form->addButtons(EnergyText::tr("Use These"));
    QObject::connect(form, &QDialog::accepted, &lab, [=, &lab] {
        lab.changeSetUp([&](Notebook& notebook) {
            notebook.energy = {mass->value(),
                               measures->isChecked() ? std::nullopt
                                                     : std::optional(gravity->value() / gravityFactor),
                               ground->value() / lengthFactor};
        });
    });
    form->open();
}

} // namespace windfall
