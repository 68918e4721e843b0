#include "app/ui/dialogs.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMessageBox>

namespace windfall {
namespace {

class DiscardGuard final : public QObject {
public:
    DiscardGuard(QDialog* dialog, std::function<bool()> hasWork)
        : QObject(dialog), m_dialog(dialog), m_hasWork(std::move(hasWork))
    {
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        const bool isLeaving = event->type() == QEvent::Close
                               || (event->type() == QEvent::KeyPress
                                   && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel));
        if (!isLeaving || !m_hasWork())
            return false;
        // Ignoring a close keeps the dialog open, but an ignored key would go on to its parent.
        event->setAccepted(event->type() != QEvent::Close);
        ask();
        return true;
    }

private:
    void ask()
    {
        QMessageBox* box = makeMessageBox(
            m_dialog, "warning", QCoreApplication::translate("Dialogs", "Throw this away?"),
            QCoreApplication::translate("Dialogs", "What you have made here is not kept yet."));
        QPushButton* back =
            box->addButton(QCoreApplication::translate("Dialogs", "Go Back"), QMessageBox::RejectRole);
        setRole(back, Role::Primary);
        box->setDefaultButton(back);
        const QPushButton* discard = box->addButton(QCoreApplication::translate("Dialogs", "Throw Away"),
                                                    QMessageBox::DestructiveRole);
        connect(box, &QMessageBox::finished, this, [this, box, discard] {
            if (box->clickedButton() == discard)
                m_dialog->reject();
        });
        box->open();
    }

    QDialog* m_dialog;
    std::function<bool()> m_hasWork;
};

} // namespace

void askBeforeDiscarding(QDialog* dialog, const std::function<bool()>& hasWork)
{
    dialog->installEventFilter(new DiscardGuard(dialog, hasWork));
}

void resizeWithinWindow(QDialog& dialog, QSize wanted)
{
    constexpr QSize margins(24, 24);
    const QWidget* parent = dialog.parentWidget();
    dialog.resize(parent ? wanted.boundedTo(parent->window()->size() - margins) : wanted);
}

QMessageBox* makeMessageBox(QWidget* parent, const QString& icon, const QString& title, const QString& text)
{
    constexpr qsizetype longestText = 1500;
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    // The informative text guesses at markup whatever the format is, so one escaped text holds both parts.
    box->setTextFormat(Qt::RichText);
    box->setText(
        QStringLiteral(
            "<p style='font-size:16px; font-weight:700'>%1</p><p style='white-space:pre-wrap'>%2</p>")
            .arg(title.left(longestText).toHtmlEscaped(), text.left(longestText).toHtmlEscaped()));
    const QColor colour = icon == u"warning" ? themeColours().danger : themeColours().accent;
    box->setIconPixmap(themeIcon(icon, colour).pixmap({40, 40}, box->devicePixelRatioF()));
    return box;
}

void showError(QWidget* parent, const QString& title, const QString& text)
{
    QMessageBox* box = makeMessageBox(parent, QStringLiteral("warning"), title, text);
    setRole(box->addButton(QMessageBox::Ok), Role::Primary);
    box->open();
}

void askQuestion(QWidget* parent, const Question& question, const std::function<void()>& onYes)
{
    QMessageBox* box =
        makeMessageBox(parent, question.isDangerous ? "warning" : "help", question.title, question.text);
    QPushButton* yes = box->addButton(plainMenuText(question.yes), QMessageBox::AcceptRole);
    setRole(yes, question.isDangerous ? Role::Danger : Role::Primary);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(yes);
    QObject::connect(box, &QMessageBox::finished, box, [box, yes, onYes] {
        if (box->clickedButton() == yes)
            onYes();
    });
    box->open();
}

} // namespace windfall
