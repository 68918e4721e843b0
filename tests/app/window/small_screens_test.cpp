#include "app/features/classroom/who_dialog.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/lab/dialogs/data_import.h"
#include "app/features/lab/dialogs/energy_dialog.h"
#include "app/features/paint/tools/tool.h"
#include "app/features/stage/monitors/column_dialog.h"
#include "app/features/stage/monitors/slider_range_dialog.h"
#include "app/features/stage/sprites/sprite_chooser.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "blocks/language/interface_language.h"
#include "projects/files/parcel.h"
#include "tests/app/classroom/classroom_rig.h"
#include "tests/app/window/layout_faults.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QWindow>

using namespace windfall;
using namespace windfall::gestures;

// Every screen, menu and dialog on the smallest displays, in every language. With WINDFALL_PICTURES set to a
// folder, it leaves a picture of each there.
class SmallScreensTest : public QObject, ClassroomRig {
    Q_OBJECT

    static constexpr int titleBarHeight = 30;

    Workbench& workbench() { return m_window->workbench(); }

    void look(const QString& name, QWidget* widget = nullptr)
    {
        settle();
        widget = widget ? widget : m_window.get();
        const int lostHeight =
            widget->windowType() == Qt::Popup || widget->isFullScreen() ? 0 : titleBarHeight;
        for (const QString& fault :
             layoutFaultsIn(*widget, m_window->screen()->geometry().adjusted(0, lostHeight, 0, 0)))
            m_faults.append(name + ": " + fault);
        if (const QString folder = qEnvironmentVariable("WINDFALL_PICTURES"); !folder.isEmpty())
            widget->grab().save(
                QStringLiteral("%1/%2 %3.png").arg(folder, m_rowName, QString(name).remove(u'/')));
    }

    QList<QWidget*> otherWindows() const
    {
        QList<QWidget*> windows = QApplication::topLevelWidgets();
        windows.removeIf(
            [this](const QWidget* window) { return !window->isVisible() || window == m_window.get(); });
        return windows;
    }

    // At what has opened over the window, which is then closed.
    int lookAtOpened(const QString& name)
    {
        settle();
        const QList<QWidget*> windows = otherWindows();
        for (QWidget* window : windows)
            look(name, window);
        while (!otherWindows().isEmpty()) {
            QWidget* window = otherWindows().constLast();
            auto* dialog = qobject_cast<QDialog*>(window);
            dialog ? dialog->reject() : static_cast<void>(window->close());
            settle();
        }
        reactivate(m_window.get());
        return int(windows.size());
    }

    void lookAtDialog(const QString& name)
    {
        if (lookAtOpened(name) == 0)
            m_faults.append(name + ": nothing opened");
    }

    void lookBehind(const QString& button)
    {
        click(EditorDriver::shown<QAbstractButton>(button));
        lookAtDialog(button);
    }

    // And at whatever its entries that end in "…" open.
    void lookAtMenu(QMenu& menu, const std::function<void()>& open)
    {
        open();
        lookAtDialog("menu " + menu.actions().constLast()->text());
        for (QAction* action : menu.actions()) {
            if (action->isEnabled() && action->isVisible() && action->text().endsWith(u'…')) {
                action->trigger();
                lookAtOpened(action->text());
            }
        }
    }

    void lookAtMenuOf(const QString& button)
    {
        const auto open = [&] { click(EditorDriver::shown<QAbstractButton>(button)); };
        open();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY2(menu, qPrintable(button));
        menu->close();
        lookAtMenu(*menu, open);
    }

    void lookAtPalette(const QString& name)
    {
        PaletteView& palette = workbench().codeEditor().paletteView();
        if (!palette.isVisible())
            click(*m_window, "foldPalette");
        look(name);
        QVERIFY(palette.isVisible());
        for (const Script& script : palette.scriptScene().scripts()) {
            if (palette.viewRectOf({script.id()}).right() > palette.viewport()->width())
                m_faults.append(name + ": the palette cuts off " + script.blocks.first().opcode);
        }
    }

    void runWithLab(const QString& name)
    {
        m_window->lab().setOpen(true);
        click(*m_window, "greenFlag");
        document().player().runFrames(40);
        look(name + " with the lab");
    }

    void report()
    {
        m_faults.removeDuplicates();
        for (const QString& fault : std::as_const(m_faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(m_faults.size(), 0);
    }

    QString m_rowName;
    QStringList m_faults;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("screen");
        QTest::addColumn<QString>("language");
        for (int screen = 0; screen < 2; ++screen) {
            for (const QString& language : interfaceLanguages())
                QTest::newRow(qPrintable((screen == 0 ? "1024 x 600, " : "150%, ") + language))
                    << screen << language;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(int, screen);
        QFETCH_GLOBAL(QString, language);
        startAfresh();
        m_rowName = QString::number(screen) + language;
        m_faults.clear();
        Preferences(*m_store).setLanguage(language);
        const QList<QScreen*> displays = QGuiApplication::screens();
        QScreen* display =
            *std::ranges::find(displays, screen == 0 ? "netbook" : "laptop at 150%", &QScreen::name);
        m_window = std::make_unique<MainWindow>(*m_store);
        m_window->setScreen(display);
        m_window->setGeometry(display->geometry().adjusted(0, titleBarHeight, 0, 0));
        document().player().useManualClock();
        m_window->launch();
        activate(*m_window);
        QCOMPARE(m_window->devicePixelRatio(), screen == 0 ? 1 : 1.5);
        QCOMPARE(m_window->size(), screen == 0 ? QSize(1024, 570) : QSize(911, 482));
    }
    void cleanup() { m_window.reset(); }

    void faultsAreFound()
    {
        QWidget window;
        window.resize(2000, 100);
        (new QPushButton("Far too many words", &window))->setGeometry(0, 0, 40, 40);
        (new QPushButton("OK", &window))->setGeometry(20, 0, 90, 200);
        window.show();
        QStringList kinds;
        for (const QString& fault : layoutFaultsIn(window, {0, 0, 1024, 600}))
            kinds.append(fault.section(u':', 0, 0));
        QCOMPARE(kinds, (QStringList{"Off the screen", "Clipped", "Outside", "Overlap"}));
    }

    void galleryAndExamples()
    {
        look("gallery");
        for (const Example& example : bundledExamples()) {
            m_window->lab().setOpen(false);
            must(m_window->files().readExample(example.name));
            look(example.name);
            runWithLab(example.name);
            lookAtPalette(example.name + " with the palette");
        }
        workbench().stagePanel().fullScreenAction()->setChecked(true);
        settle();
        look("full screen");
        report();
    }

    void menusAndTheirDialogs()
    {
        must(m_window->files().readExample("gravity-velocity"));
        settle();
        lookAtMenuOf("addSprite");
        lookAtMenuOf("addBackdrop");
        m_window->restoring().keeper().keep();
        runWithLab("example");
        click(*m_window, "spriteDetails");
        look("sprites in place of the plot");
        click(*m_window, "spriteDetails");
        auto* bar = m_window->findChild<QMenuBar*>();
        for (QAction* heading : bar->actions())
            lookAtMenu(*heading->menu(), [&] { click(bar, bar->actionGeometry(heading).center()); });
        look("find");
        for (QAction* help : bar->actions().constLast()->menu()->actions()) {
            help->trigger();
            lookAtDialog(help->text());
        }
        lookAtMenuOf("chooseWatch");
        lookAtMenuOf("moreInLab");
        QMimeData table;
        table.setText("t,y\n0,1\n0.1,0.95\n0.2,0.8\n0.3,0.56\n");
        takeRealData(&workbench(), m_window->lab(), table);
        lookAtDialog("real data");
        editEnergyBasis(&workbench(), m_window->lab(), m_window->lab().notebook().plotted.constFirst().watch);
        lookAtDialog("energy");
        report();
    }

    void editors()
    {
        click(*m_window, "newProject");
        document().edit("Extend", [](Project& project) {
            project.extensions = {"pen", "music", "makeymakey"};
        });
        lookAtPalette("new project");
        lookBehind("addExtension");
        for (const auto kind : {PaletteEntry::Kind::MakeVariable, PaletteEntry::Kind::MakeBlock}) {
            Q_EMIT workbench().codeEditor().paletteView().buttonPressed(kind);
            lookAtDialog("make " + QString::number(int(kind)));
        }
        (new ColumnDialog("a,b\n1,2\n", m_window.get()))->open();
        lookAtDialog("column");
        (new SliderRangeDialog({}, m_window.get()))->open();
        lookAtDialog("slider");
        (new SpriteChooser(document().project(), "Lander.sb3", m_window.get()))->open();
        lookAtDialog("other project");
        press(Qt::Key_N, Qt::ControlModifier);
        lookAtDialog("question");
        click(*m_window, "coach");
        click(*m_window, "backpack");
        look("coach and empty backpack");
        click(*m_window, "closeCoach");
        workbench().backpack().add(spriteParcel(document().project(), document().currentSpriteId()));

        workbench().setTab(Workbench::Tab::Costumes);
        for (const paint::ToolInfo& tool : paint::toolInfos()) {
            click(EditorDriver::shown<QAbstractButton>(tool.icon));
            look("paint " + tool.icon);
        }
        click(EditorDriver::shown<QAbstractButton>("rectangle"));
        click(*m_window, "fillColour");
        click(EditorDriver::shown<QAbstractButton>("fadeRound"));
        lookAtDialog("gradient");
        lookAtMenuOf("add");
        workbench().setTab(Workbench::Tab::Sounds);
        look("sounds");
        lookAtMenuOf("add");
        document().setCurrentSprite(SpriteId(document().project().stage().id));
        look("no sounds");
        report();
    }

    void lessons()
    {
        must(m_window->classroom().beginBundledLesson("fall-steady"));
        lookAtOpened("who");
        (new WhoDialog(m_window->learners(), {}, m_window.get()))->open();
        lookAtDialog("who");
        look("lesson");
        lesson().check();
        QTRY_VERIFY_WITH_TIMEOUT(lesson().verdict(), patienceMs);
        lesson().giveHint();
        runWithLab("missed check");
        for (const QString& name : bundledExerciseNames()) {
            must(m_window->classroom().beginBundledLesson(name));
            for (int step = 0; step < lesson().exercise().steps.size(); ++step) {
                lesson().setStep(step);
                look(name + ' ' + QString::number(step));
            }
        }
        report();
    }

    void teachersScreens()
    {
        const Exercise exercise = must(loadBundledExercise("fall-steady"));
        m_window->classroom().beginDraft(Draft::adapted(exercise));
        lookAtPalette("draft");
        lookBehind("instructions");
        runWithLab("draft");
        auto* marking = new MarkingWindow(
            {exercise}, *m_store, [] { return CsvStyle::DecimalPoint; }, m_window.get());
        marking->show();
        marking->offerExercise(exercise);
        marking->markFiles({{"Ada Birch.sb3", must(writeProject(exercise.starter))}});
        QTRY_VERIFY_WITH_TIMEOUT(!marking->marking().isMarking(), patienceMs);
        lookAtDialog("marks");
        report();
    }
};

int main(int argc, char** argv)
{
    // Qt cuts the plug-in's options at colons, which a whole path has on Windows.
    QDir::setCurrent(WINDOW_TESTS_DIR);
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=small_screens.json");
    return runMarkingTest<SmallScreensTest>(argc, argv);
}

#include "small_screens_test.moc"
