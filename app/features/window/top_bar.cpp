#include "app/features/window/top_bar.h"

#include "app/features/editor/code_editor.h"
#include "app/features/lab/motion_overlay.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/features/window/files/file_commands.h"
#include "app/features/window/gif/gif_commands.h"
#include "app/features/window/help/help_dialogs.h"
#include "app/features/window/help/manual_dialog.h"
#include "app/features/window/preferences.h"
#include "app/features/window/workbench.h"
#include "app/platform/window_frame.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "blocks/language/block_language.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/library/library.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDir>
#include <QMenuBar>
#include <QStyleOptionMenuItem>

namespace windfall {
namespace {

// Qt measures a right-to-left menu bar by where its items end, which is wherever the bar happens to end.
class MenuBar final : public QMenuBar {
public:
    using QMenuBar::QMenuBar;

    QSize sizeHint() const override
    {
        QSize size = QMenuBar::sizeHint();
        if (isLeftToRight())
            return size;
        const int spacing = style()->pixelMetric(QStyle::PM_MenuBarItemSpacing, nullptr, this);
        size.setWidth(2 * style()->pixelMetric(QStyle::PM_MenuBarHMargin, nullptr, this) + spacing + 2);
        for (const QAction* action : actions()) {
            QStyleOptionMenuItem option;
            initStyleOption(&option, action);
            const QSize text = fontMetrics().size(Qt::TextShowMnemonic, action->text());
            if (action->isVisible())
                size.rwidth() +=
                    style()->sizeFromContents(QStyle::CT_MenuBarItem, &option, text, this).width() + spacing;
        }
        return size;
    }
};

} // namespace

TopBar::TopBar(Session& session, FileCommands& files, Preferences& preferences, Workbench& workbench)
    : m_session(session), m_files(files), m_preferences(preferences), m_workbench(workbench),
      m_menuBar(new MenuBar(this)), m_name(new ElidedLabel)
{
    setObjectName("topBar");
    setFixedHeight(44);
    m_menuBar->setNativeMenuBar(false);
    m_menuBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addExamplesMenu();
    addSettingsMenu();
    addHelpMenu();

    m_home = iconButton("more", tr("Go to the gallery"));
    m_home->setObjectName("home");
    m_home->setIcon(QIcon(applicationIconPath()));
    m_home->setIconSize({30, 30});
    m_home->setText(QStringLiteral("Windfall"));
    connect(m_home, &QToolButton::clicked, this, &TopBar::galleryRequested);
    m_name->setObjectName("projectName");
    m_name->setAlignment(Qt::AlignCenter);
    m_projectWidgets.append(m_name);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 8, 0);
    layout->setSpacing(4);
    layout->addWidget(m_home);
    layout->addWidget(m_menuBar);
    layout->addStretch();
    layout->addWidget(m_name);
    layout->addSpacing(8);
    addProjectButton(m_undo, "undo");
    addProjectButton(m_redo, "redo");
    addProjectButton(m_save, "save");

    connect(&session, &Session::statusChanged, this, &TopBar::showStatus);
    showStatus();
}

// In a narrow window the project's name matters more than ours.
void TopBar::resizeEvent(QResizeEvent*)
{
    constexpr int widthForBothNames = 1100;
    m_home->setToolButtonStyle(width() < widthForBothNames ? Qt::ToolButtonIconOnly
                                                           : Qt::ToolButtonTextBesideIcon);
}

void TopBar::addProjectButton(QAction* action, const QString& icon)
{
    action->setIcon(themeIcon(icon, themeColours().onAccent));
    action->setIconVisibleInMenu(false);
    QToolButton* button = iconButton(icon, {});
    button->setObjectName(icon);
    button->setDefaultAction(action);
    button->setIconSize({22, 22});
    layout()->addWidget(button);
    m_projectWidgets.append(button);
}

void TopBar::addFileMenu()
{
    QMenu* menu = m_menuBar->addMenu(tr("File"));
    menu->addAction(tr("New Project"), QKeySequence::New, &m_files, &FileCommands::newProject);
    menu->addAction(tr("Open…"), QKeySequence::Open, &m_files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open Recent"));
    recent->menuAction()->setVisible(filesHavePlaces());
    recent->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const UserFile& file : m_files.recentFiles()) {
            QAction* action =
                recent->addAction(plainMenuText(file.name), this, [this, file] { m_files.openRecent(file); });
            action->setToolTip(plainToolTip(QDir::toNativeSeparators(file.place)));
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(tr("Restore Points…"), this, &TopBar::restorePointsRequested);
    menu->addSeparator();
    m_save = menu->addAction(tr("Save"), QKeySequence::Save, this, [this] { m_files.save(); });
    m_projectActions.append({m_save,
                             menu->addAction(tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                             [this] { m_files.saveAs(); }),
                             menu->addAction(tr("Save a Picture of the Stage…"), this, [this] {
                                 m_files.saveStagePicture(markedStagePicture(m_workbench.lab()));
                             })});
    const QList<QAction*> gifs = {m_workbench.gifs().recordAction(), m_workbench.gifs().recentAction()};
    menu->addActions(gifs);
    m_projectActions.append(gifs);
    if (canQuit()) {
        menu->addSeparator();
        menu->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
    }
}

void TopBar::addEditMenu()
{
    QMenu* menu = m_menuBar->addMenu(tr("Edit"));
    UndoStack& stack = m_session.document().undoStack();
    m_undo = stack.createUndoAction(this, tr("Undo"));
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo = stack.createRedoAction(this, tr("Redo"));
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({m_undo, m_redo});
    menu->addSeparator();
    menu->addActions(m_workbench.codeEditor().editActions());
    menu->addSeparator();
    const StagePanel& stage = m_workbench.stagePanel();
    menu->addActions({stage.flagAction(), stage.stopAction(), stage.turboAction()});
    m_projectActions.append(menu->menuAction());
}

void TopBar::addViewMenu()
{
    QMenu* menu = m_menuBar->addMenu(tr("View"));
    const auto addTab = [&](const QString& text, Qt::Key key, Workbench::Tab tab) {
        menu->addAction(text, Qt::CTRL | key, this, [this, tab] { m_workbench.setTab(tab); });
    };
    addTab(tr("Code"), Qt::Key_1, Workbench::Tab::Code);
    addTab(tr("Costumes"), Qt::Key_2, Workbench::Tab::Costumes);
    addTab(tr("Sounds"), Qt::Key_3, Workbench::Tab::Sounds);
    menu->addSeparator();
    menu->addActions(m_workbench.codeEditor().viewActions());
    menu->addSeparator();
    const StagePanel& stage = m_workbench.stagePanel();
    menu->addActions({m_workbench.backpack().action(), m_workbench.notesAction(), m_workbench.labAction(),
                      stage.smallStageAction(), stage.fullScreenAction()});
    m_projectActions.append(menu->menuAction());
}

void TopBar::addExamplesMenu()
{
    QMenu* menu = m_menuBar->addMenu(tr("Examples"));
    menu->addAction(tr("Gallery"), this, &TopBar::galleryRequested);
    QString group;
    for (const Example& example : bundledExamples()) {
        if (std::exchange(group, example.group) != example.group)
            menu->addSeparator();
        menu->addAction(plainMenuText(example.title.in(interfaceLanguage())), this,
                        [this, name = example.name] { m_files.openExample(name); });
    }
}

void TopBar::addSettingsMenu()
{
    m_settingsMenu = m_menuBar->addMenu(tr("Settings"));
    const auto addChoice = [this](QActionGroup* group, const QString& name, bool isChosen,
                                  const auto& choose) {
        QAction* action = static_cast<QMenu*>(group->parent())->addAction(name, this, [this, choose] {
            choose();
            Q_EMIT preferencesChanged();
        });
        action->setCheckable(true);
        action->setChecked(isChosen);
        action->setActionGroup(group);
    };

    // The globe lets someone who cannot read the present language find their own.
    QMenu* languages = m_settingsMenu->addMenu(themeIcon("window/language"), tr("Language"));
    auto* group = new QActionGroup(languages);
    const auto addLanguage = [&](const QString& name, const QString& code) {
        addChoice(group, name, code == m_preferences.language(),
                  [this, code] { m_preferences.setLanguage(code); });
    };
    addLanguage(tr("The Computer's Language"), {});
    languages->addSeparator();
    for (const QString& code : interfaceLanguages())
        addLanguage(BlockLanguage::forLocale(code).name(), code);

    QMenu* ofBlocks = m_settingsMenu->addMenu(themeIcon("code"), tr("Language of the Blocks"));
    auto* blockGroup = new QActionGroup(ofBlocks);
    const auto addBlockLanguage = [&](const QString& name, const QString& code) {
        addChoice(blockGroup, name, code == m_preferences.blockLanguage(),
                  [this, code] { m_preferences.setBlockLanguage(code); });
    };
    addBlockLanguage(tr("The Same Language"), {});
    ofBlocks->addSeparator();
    for (const BlockLanguage& language : BlockLanguage::all())
        addBlockLanguage(language.name(), language.code());

    QAction* contrast = m_settingsMenu->addAction(tr("High Contrast"), this, [this](bool on) {
        m_preferences.setContrast(on ? Contrast::High : Contrast::Normal);
        Q_EMIT preferencesChanged();
    });
    contrast->setCheckable(true);
    contrast->setChecked(isHighContrast());

    auto* styles = new QActionGroup(m_settingsMenu->addMenu(tr("Numbers for Spreadsheets")));
    const auto addStyle = [&](const QString& name, CsvStyle style) {
        addChoice(styles, name, style == m_preferences.csvStyle(),
                  [this, style] { m_preferences.setCsvStyle(style); });
    };
    addStyle(tr("With a Point: 9.81"), CsvStyle::DecimalPoint);
    addStyle(tr("With a Comma: 9,81"), CsvStyle::DecimalComma);
}

void TopBar::addHelpMenu()
{
    QMenu* menu = m_menuBar->addMenu(tr("Help"));
    menu->addAction(tr("Manual"), Qt::Key_F1, this, [this] { ManualDialog::showOver(*window()); });
    menu->addAction(tr("Keyboard Shortcuts"), this, [this] { showShortcuts(*m_menuBar); });
    menu->addAction(tr("About Windfall"), this, [this] { showAbout(window()); });
}

QMenu* TopBar::addMenu(const QString& title)
{
    auto* menu = new QMenu(title, m_menuBar);
    m_menuBar->insertMenu(m_settingsMenu->menuAction(), menu);
    return menu;
}

void TopBar::addAtEnd(QWidget* widget)
{
    layout()->addWidget(widget);
}

void TopBar::setProjectShown(bool shown)
{
    for (QAction* action : std::as_const(m_projectActions))
        action->setEnabled(shown);
    for (QWidget* widget : std::as_const(m_projectWidgets))
        widget->setVisible(shown);
}

void TopBar::showStatus()
{
    const Work& work = m_session.work();
    switch (work.status()) {
    case Work::Status::Safe:
        m_name->setText(work.name());
        break;
    case Work::Status::Unsaved:
        m_name->setText(tr("%1 (not saved)").arg(work.name()));
        break;
    case Work::Status::Stale:
        m_name->setText(tr("%1 (save again to hand in)").arg(work.name()));
        break;
    }
    m_name->setToolTip(plainToolTip(QDir::toNativeSeparators(work.file().place)));
}

} // namespace windfall
