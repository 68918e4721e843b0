#include "app/features/stage/monitors/slider_range_dialog.h"

#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"
#include "blocks/value.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace windfall {
namespace {

QString rangeEndText(double end, bool isDiscrete)
{
    const QString text = Value(end).toText();
    return isDiscrete || text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

} // namespace

SliderRangeDialog::SliderRangeDialog(const SliderRange& range, QWidget* parent)
    : QDialog(parent), m_lowest(new QLineEdit(rangeEndText(range.lowest, range.isDiscrete))),
      m_highest(new QLineEdit(rangeEndText(range.highest, range.isDiscrete)))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Slider Range"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    setRole(ok, Role::Primary);

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(10);
    layout->addRow(tr("Smallest number"), m_lowest);
    layout->addRow(tr("Largest number"), m_highest);
    layout->addRow(plainLabel(tr("For smaller steps, write a decimal point: 10.0"), this, Role::Muted));
    layout->addRow(buttons);

    for (QLineEdit* field : {m_lowest, m_highest})
        connect(field, &QLineEdit::textChanged, this, [this, ok] { ok->setEnabled(holdsNumbers()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    askBeforeDiscarding(this, [this] { return m_lowest->isModified() || m_highest->isModified(); });
    m_lowest->selectAll();
}

bool SliderRangeDialog::holdsNumbers() const
{
    const auto isNumber = [](const QLineEdit* field) {
        const Value value(field->text());
        return !value.isBlank() && std::isfinite(value.toNumberOrNaN());
    };
    return isNumber(m_lowest) && isNumber(m_highest);
}

SliderRange SliderRangeDialog::range() const
{
    const double first = Value(m_lowest->text()).toNumber();
    const double second = Value(m_highest->text()).toNumber();
    return {std::min(first, second), std::max(first, second),
            !(m_lowest->text() + m_highest->text()).contains(u'.')};
}

} // namespace windfall
