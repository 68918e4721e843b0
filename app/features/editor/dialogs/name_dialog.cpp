#include "app/features/editor/dialogs/name_dialog.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QRadioButton>

namespace windfall {

NameDialog::NameDialog(const QString& title, const QString& label, Objection objection, QWidget* parent)
    : QDialog(parent), m_objection(std::move(objection)), m_name(new QLineEdit), m_scope(new QWidget),
      m_forAll(new QRadioButton(tr("For all sprites"))), m_problem(wrappedLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(380);
    m_name->setAccessibleName(label);
    m_problem->setObjectName("problem");
    m_problem->setStyleSheet(QStringLiteral("color: %1;").arg(themeColours().danger.name()));
    m_forAll->setChecked(true);
    auto* scopes = new QHBoxLayout(m_scope);
    scopes->setContentsMargins(0, 4, 0, 0);
    scopes->addWidget(m_forAll);
    scopes->addWidget(new QRadioButton(tr("For this sprite only")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    setRole(m_ok, Role::Primary);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(8);
    column->addWidget(wrappedLabel(label, this, Role::Strong));
    column->addWidget(m_name);
    column->addWidget(m_scope);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    m_scope->hide();

    connect(m_name, &QLineEdit::textChanged, this, &NameDialog::review);
    connect(m_forAll, &QRadioButton::toggled, this, &NameDialog::review);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    review();
}

void NameDialog::setName(const QString& name)
{
    m_name->setText(name);
    m_name->selectAll();
}

QString NameDialog::name() const
{
    return m_name->text().trimmed();
}

void NameDialog::offerScope()
{
    m_scope->show();
}

bool NameDialog::isForAllSprites() const
{
    return m_forAll->isChecked();
}

void NameDialog::review()
{
    const QString problem = name().isEmpty() ? QString() : m_objection(name(), isForAllSprites());
    m_problem->setText(problem);
    m_ok->setEnabled(!name().isEmpty() && problem.isEmpty());
}

} // namespace windfall
