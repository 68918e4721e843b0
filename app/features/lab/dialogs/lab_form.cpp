#include "app/features/lab/dialogs/lab_form.h"

#include "app/ui/widgets.h"
#include "interpreter/measuring/units.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace windfall {
namespace {

class ShortNumberField final : public QDoubleSpinBox {
public:
    // Qt would make room for the longest number that it can hold.
    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance("00000.0" + suffix()) + 20,
                QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }

    // Children type a point or a comma, whichever the language has.
    QValidator::State validate(QString& text, int& position) const override
    {
        text = text.chopped(text.endsWith(suffix()) ? suffix().size() : 0)
                   .replace(u',', u'.')
                   .replace(u'.', locale().decimalPoint())
               + suffix();
        return QDoubleSpinBox::validate(text, position);
    }
};

void setUpChoiceBox(QComboBox& box, const char* name, const QString& label, int letters)
{
    box.setObjectName(name);
    box.setAccessibleName(label);
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(letters);
    box.setMaxVisibleItems(16);
}

} // namespace

QDoubleSpinBox* numberField(const char* name, const QString& label, double value, const QString& unit)
{
    constexpr double largest = 1e12;
    auto* field = new ShortNumberField;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setDecimals(4);
    field->setRange(-largest, largest);
    field->setValue(value);
    field->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return field;
}

QDoubleSpinBox* scaleField(double pixelsPerMetre)
{
    QDoubleSpinBox* field =
        numberField("pixelsPerMetre", QCoreApplication::translate("LabForm", "Pixels in a metre"),
                    pixelsPerMetre, QCoreApplication::translate("LabForm", "pixels = 1 m"));
    field->setRange(Units::smallestScale, Units::largestScale);
    return field;
}

QComboBox* choiceBox(const char* name, const QString& label, int letters)
{
    auto* box = new QComboBox;
    setUpChoiceBox(*box, name, label, letters);
    return box;
}

WatchBox::WatchBox(const char* name, const QString& label, const QList<Watch>& watches, const Watch& chosen)
    : m_watches(watches)
{
    setUpChoiceBox(*this, name, label, 18);
    for (const Watch& watch : watches)
        addItem(watch.label().simplified());
    choose(chosen);
}

void WatchBox::choose(const Watch& watch)
{
    if (m_watches.contains(watch))
        setCurrentIndex(int(m_watches.indexOf(watch)));
}

QList<Watch> allWatchesIn(const Project& project, const QList<Watch>& first)
{
    QList<Watch> watches = first;
    watches.removeIf([](const Watch& watch) { return watch.quantity == Quantity::List; });
    for (const Sprite& sprite : project.sprites) {
        for (const Watch& watch : watchesOf(sprite) + energiesOf(sprite)) {
            if (!first.contains(watch))
                watches.append(watch);
        }
    }
    return watches;
}

LabForm::LabForm(QWidget* parent, const QString& title, const QString& introduction)
    : QDialog(parent), m_column(new QVBoxLayout(this)), m_form(new QFormLayout), m_problem(wrappedLabel({})),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(520);
    m_problem->setObjectName("formProblem");
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(8);
    m_column->setContentsMargins(20, 16, 20, 16);
    m_column->setSpacing(10);
    m_column->addWidget(wrappedLabel(introduction, this, Role::Strong));
    m_column->addLayout(m_form);
    m_column->addWidget(m_problem);
    m_problem->hide();
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void LabForm::addAboveForm(QWidget* widget)
{
    m_column->insertWidget(1, widget, 1);
}

void LabForm::addRow(const QString& label, const QList<QWidget*>& fields)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto isNumber = [](QWidget* field) { return qobject_cast<QDoubleSpinBox*>(field) != nullptr; };
    for (QWidget* field : fields)
        row->addWidget(field, int(isNumber(fields.first()) ? isNumber(field) : field == fields.first()));
    QLabel* name = plainLabel(label);
    name->setMinimumHeight(30); // Level with a field's text.
    m_form->addRow(name, row);
}

void LabForm::addButtons(const QString& action, const QString& refusal)
{
    if (!refusal.isEmpty())
        m_buttons->button(QDialogButtonBox::Cancel)->setText(refusal);
    QPushButton* button = m_buttons->addButton(action, QDialogButtonBox::AcceptRole);
    button->setObjectName("formAction");
    button->setDefault(true);
    setRole(button, Role::Primary);
    m_column->addWidget(m_buttons);
}

QPushButton* LabForm::addOtherButton(const QString& text)
{
    return m_buttons->addButton(text, QDialogButtonBox::ActionRole);
}

void LabForm::showProblem(const QString& text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
    for (QAbstractButton* button : m_buttons->buttons())
        button->setEnabled(text.isEmpty() || m_buttons->buttonRole(button) == QDialogButtonBox::RejectRole);
}

} // namespace windfall
