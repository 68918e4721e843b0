#include "app/features/window/help/help_dialogs.h"

#include "app/platform/licences.h"
#include "app/ui/dialogs.h"
#include "app/ui/fitted_scroller.h"
#include "app/ui/widgets.h"
#include "projects/bundled/library/library.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenuBar>

namespace windfall {
namespace {

struct HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)
};

using HelpRows = QList<std::pair<QString, QString>>;

// The text of Undo changes with what it would undo, so such an action has a name of its own.
QString nameOf(const QAction& action)
{
    return action.data().typeId() == QMetaType::QString ? action.data().toString()
                                                        : action.iconText().remove(u'…');
}

// It scrolls in a window that is too low for it.
void openHelpDialog(QWidget* parent, const QString& title, QLayout* content)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    setRole(buttons->button(QDialogButtonBox::Ok), Role::Primary);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);

    auto* sheet = new QWidget;
    sheet->setLayout(content);
    content->setContentsMargins(0, 0, 4, 0);
    auto* scroller = new FittedScroller;
    scroller->setWidget(sheet);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(22, 18, 18, 16);
    layout->setSpacing(10);
    layout->addWidget(scroller);
    layout->addWidget(buttons);
    constexpr QSize besideSheet(54, 84);
    const int width = sheet->sizeHint().width();
    resizeWithinWindow(*dialog,
                       QSize(width, std::max(sheet->sizeHint().height(), sheet->heightForWidth(width)))
                           + besideSheet);
    dialog->open();
}

QWidget* helpCard(const QString& heading, const HelpRows& rows)
{
    auto* card = new QFrame;
    setRole(card, Role::Card);
    auto* layout = new QFormLayout(card);
    layout->setContentsMargins(14, 10, 14, 12);
    layout->setHorizontalSpacing(24);
    layout->setVerticalSpacing(5);
    layout->addRow(plainLabel(heading, card, Role::Strong));
    for (const auto& [name, detail] : rows)
        layout->addRow(plainLabel(name, card), plainLabel(detail, card, Role::Muted));
    return card;
}

} // namespace

void showAbout(QWidget* parent)
{
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(applicationIconPath()).pixmap({80, 80}, parent->devicePixelRatioF()));
    QLabel* purpose =
        wrappedLabel(HelpText::tr("A studio for snapping blocks together and studying gravity. It opens "
                                  "and saves Scratch 3 projects, and sends your work to nobody."));
    purpose->setMinimumWidth(340);
    const Licences ofSystem = systemLicences();
    const HelpRows licences = HelpRows{{"Qt " + QString::fromLatin1(qVersion()), "GNU LGPL 3"}}
                              + ofSystem.libraries
                              + HelpRows{{"LAME", "GNU LGPL 2"},
                                         {"libsndfile, mpg123", "GNU LGPL 2.1"},
                                         {"libzip", "BSD 3-Clause"},
                                         {"GIFLIB", "MIT"},
                                         {"double-conversion", "BSD 3-Clause"},
                                         {HelpText::tr("Noto and other fonts"), "SIL Open Font License 1.1"},
                                         {"DejaVu Sans", "Bitstream Vera"}};

    auto* layout = new QGridLayout;
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(4);
    layout->addWidget(icon, 0, 0, 2, 1);
    layout->addWidget(plainLabel("Windfall " + QApplication::applicationVersion(), nullptr, Role::Title), 0,
                      1);
    layout->addWidget(purpose, 1, 1);
    layout->setRowMinimumHeight(2, 6);
    layout->addWidget(helpCard(HelpText::tr("Built with, under these licences"), licences), 3, 0, 1, 2);
    layout->addWidget(
        wrappedLabel(HelpText::tr("Windfall is not made or supported by the Scratch Foundation."), nullptr,
                     Role::Muted),
        4, 0, 1, 2);
    if (!ofSystem.fullTexts.isEmpty()) {
        QPushButton* read = textButton(HelpText::tr("Read the Licences"), nullptr, Role::Quiet);
        QObject::connect(read, &QPushButton::clicked,
                         [url = ofSystem.fullTexts] { QDesktopServices::openUrl(url); });
        layout->addWidget(read, 5, 0, 1, 2, Qt::AlignLeft);
    }
    openHelpDialog(parent, HelpText::tr("About Windfall"), layout);
}

void showShortcuts(QMenuBar& menuBar)
{
    auto* layout = new QHBoxLayout;
    const std::array columns = {new QVBoxLayout, new QVBoxLayout};
    QHash<const QVBoxLayout*, qsizetype> lines;
    for (QVBoxLayout* column : columns)
        layout->addLayout(column);
    for (const QAction* heading : menuBar.actions()) {
        HelpRows rows;
        for (const QAction* action : heading->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                rows.append({nameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
        }
        if (rows.isEmpty())
            continue;
        QVBoxLayout* shorter = columns[lines[columns[1]] < lines[columns[0]] ? 1 : 0];
        shorter->addWidget(helpCard(heading->iconText(), rows), int(rows.size()));
        lines[shorter] += rows.size() + 2;
    }
    openHelpDialog(menuBar.window(), HelpText::tr("Keyboard Shortcuts"), layout);
}

} // namespace windfall
