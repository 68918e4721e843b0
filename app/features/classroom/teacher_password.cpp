#include "app/features/classroom/teacher_password.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "projects/classroom/teacher_lock.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>

namespace windfall {
namespace {

class PasswordDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TeacherPassword)

public:
    // Gives why what was typed will not do, or nothing.
    using Judge = std::function<QString(const QStringList& typed)>;

    PasswordDialog(const QString& text, const QStringList& fields, const Judge& judge, QWidget* parent)
        : QDialog(parent)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Teacher's Password"));
        setFixedWidth(440);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(20, 16, 20, 16);
        layout->setSpacing(8);
        layout->addWidget(plainLabel(windowTitle(), this, Role::Heading));
        layout->addWidget(wrappedLabel(text, this, Role::Muted));
        for (const QString& name : fields) {
            QLineEdit* field = m_fields.emplace_back(new QLineEdit);
            field->setEchoMode(QLineEdit::Password);
            field->setAccessibleName(name);
            field->setPlaceholderText(name);
            layout->addWidget(field);
        }
        QLabel* problem = wrappedLabel({});
        problem->setObjectName("problem");
        problem->setStyleSheet(QStringLiteral("color: %1;").arg(themeColours().danger.name()));
        layout->addWidget(problem);

        QPushButton* cancel = namedButton("cancelPassword", tr("Cancel"));
        QPushButton* done = namedButton("givePassword", tr("OK"), Role::Primary);
        done->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(done, &QPushButton::clicked, this, [this, judge, problem] {
            QStringList typed;
            for (const QLineEdit* field : std::as_const(m_fields))
                typed.append(field->text());
            problem->setText(judge(typed));
            m_fields.first()->setFocus();
            m_fields.first()->selectAll();
            if (problem->text().isEmpty())
                accept();
        });
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(done);
        layout->addLayout(buttons);
    }

private:
    QList<QLineEdit*> m_fields;
};

void askForNewPassword(QWidget* parent, Store& store)
{
    const auto judge = [&store](const QStringList& typed) {
        if (typed.first() != typed.last())
            return PasswordDialog::tr("The two are not the same. Type them again.");
        const Result<> kept = TeacherLock(store).setPassword(typed.first());
        return kept ? QString() : kept.error().message;
    };
    auto* dialog = new PasswordDialog(
        PasswordDialog::tr(
            "Where learners share your login, it keeps them from model answers and marks. Leave both "
            "empty to have none."),
        {PasswordDialog::tr("New password"), PasswordDialog::tr("The same again")}, judge, parent);
    QObject::connect(dialog, &QDialog::accepted, parent, [parent, &store] {
        showToast(parent, TeacherLock(store).isSet()
                              ? PasswordDialog::tr("The teacher's commands now ask for it.")
                              : PasswordDialog::tr("There is no teacher's password now."));
    });
    dialog->open();
}

} // namespace

void asTeacher(QWidget* parent, Store& store, const std::function<void()>& then)
{
    if (!TeacherLock(store).isSet())
        return then();
    const auto judge = [&store](const QStringList& typed) {
        return TeacherLock(store).opensWith(typed.first()) ? QString()
                                                           : PasswordDialog::tr("That is not the password.");
    };
    auto* dialog = new PasswordDialog(PasswordDialog::tr("This is for teachers."),
                                      {PasswordDialog::tr("Password")}, judge, parent);
    QObject::connect(dialog, &QDialog::accepted, parent, then);
    dialog->open();
}

void changeTeachersPassword(QWidget* parent, Store& store)
{
    asTeacher(parent, store, [parent, &store] { askForNewPassword(parent, store); });
}

} // namespace windfall
