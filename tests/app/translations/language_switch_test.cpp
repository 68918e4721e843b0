#include "app/features/editor/code_editor.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/main_window.h"
#include "app/features/window/preferences.h"
#include "app/features/window/workbench.h"
#include "app/platform/desktop/marking_process.h"
#include "projects/files/project_file.h"
#include "tests/app/translations/translation_file.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QProcess>
#include <QTabBar>

using namespace windfall;
using namespace windfall::gestures;

namespace {

// Without the markup that keeps a tooltip's text plain.
QStringList textsShownBy(const QWidget& window)
{
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        for (const char* property : {"text", "title", "toolTip", "placeholderText", "accessibleName"})
            texts.append(object->property(property).toString().remove(QRegularExpression("<[^>]*>")));
    }
    return texts;
}

} // namespace

class LanguageSwitchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        Preferences(m_store).setLanguage("en");
        Preferences(m_store).setBlockLanguage({});
        m_window = std::make_unique<MainWindow>(m_store);
        m_window->session().document().player().useManualClock();
        m_window->resize(1280, 720);
        m_window->launch({.pathOrExample = "gravity-velocity"});
        activate(*m_window);
    }

    void cleanup() { m_window.reset(); }

    void blocksCanHaveALanguageOfTheirOwn()
    {
        chooseLanguage("Settings", "Language of the Blocks", "Français");
        QCOMPARE(firstMenu(), "File");
        QCOMPARE(firstCategory(), "Mouvement");
        chooseLanguage("Settings", "Language", "Deutsch");
        QCOMPARE(firstMenu(), "Datei");
        QCOMPARE(firstCategory(), "Mouvement");
        chooseLanguage("Optionen", "Sprache der Blöcke", "Dieselbe Sprache");
        QCOMPARE(firstCategory(), "Bewegung");
    }

    void arabicMirrorsTheWindowButNotTheStage()
    {
        chooseLanguage("Settings", "Language", "العربية");
        const auto* stage = m_window->findChild<StageView*>();
        const auto* scripts = m_window->findChild<WorkspaceView*>();
        QVERIFY(stage->mapTo(m_window.get(), QPoint()).x() < scripts->mapTo(m_window.get(), QPoint()).x());
        QVERIFY(stage->isLeftToRight());
        QVERIFY(scripts->visibleArea().contains(scripts->scripts().first().position));
        const auto* menus = m_window->findChild<QMenuBar*>();
        for (QAction* menu : menus->actions())
            QVERIFY(!menu->isVisible() || menus->rect().contains(menus->actionGeometry(menu)));
        QCOMPARE(QLocale().toString(-1.5).remove(QChar(0x200E)), "-1.5");
    }

    void rightToLeftBlocksSnapAndHoldTheirPlace()
    {
        chooseLanguage("Settings", "Language of the Blocks", "עברית");
        CodeEditor& editor = m_window->workbench().codeEditor();
        WorkspaceView& scripts = editor.workspace();
        const Stack before = scripts.scripts().first().blocks;
        const QRect x = scripts.viewRectOf({before[1].id, "X"});
        QVERIFY(x.left() > scripts.viewRectOf({before[1].id, "Y"}).right());

        const QRect hat = scripts.viewRectOf({before[0].id});
        const int fromRight = scripts.viewport()->width() - hat.right();
        PaletteView& palette = editor.paletteView();
        const QRect move = palette.viewRectOf({palette.blockFor("motion_movesteps")});
        const QPoint grip(-10, 10);
        drag(m_window.get(), inWindow(palette.viewport(), move.topRight() + grip),
             inWindow(scripts.viewport(), hat.bottomRight() + grip));
        QCOMPARE(scripts.scripts().first().blocks[1].opcode, "motion_movesteps");

        m_window->resize(1100, 720);
        QTRY_COMPARE(m_window->width(), 1100);
        QCOMPARE(scripts.viewport()->width() - scripts.viewRectOf({before[0].id}).right(), fromRight);
    }

    void menusPaletteAndHelpFollowTheChoice()
    {
        chooseLanguage("Settings", "Language", "繁體中文");
        QCOMPARE(firstMenu(), "檔案");
        QCOMPARE(firstCategory(), "動作");
        QCOMPARE(helpForTurning("這個積木有什麼用？"), "讓角色順時針旋轉。");

        chooseLanguage("設定", "語言", "简体中文");
        QCOMPARE(firstMenu(), "文件");
        QCOMPARE(firstCategory(), "运动");
        QCOMPARE(helpForTurning("这块积木有什么用？"), "让角色顺时针旋转。");

        chooseLanguage("设置", "语言", "English");
        QCOMPARE(firstMenu(), "File");
        QCOMPARE(firstCategory(), "Motion");
        QCOMPARE(helpForTurning("What Does This Block Do?"), "Turns the sprite clockwise.");
    }

    void exampleOpensWithItsCommentsTranslated()
    {
        chooseLanguage("Settings", "Language", "简体中文");
        click(*m_window, "home");
        click(*m_window, "gravity-direct");
        QStringList comments;
        forEachBlock(m_window->session().document().currentSprite().scripts, [&](const Block& block) {
            if (block.comment)
                comments.append(block.comment->text);
        });
        QCOMPARE(comments.value(0), "重力：每一帧都向下移同样的一小步。");
    }

    void commandLineSpeaksOneLanguage_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<bool>("isChinese");
        QTest::newRow("on a Chinese system") << "LC_ALL" << false;
        QTest::newRow("when asked for Chinese") << "WINDFALL_LANGUAGE" << true;
    }
    void commandLineSpeaksOneLanguage()
    {
        QFETCH(QString, variable);
        QFETCH(bool, isChinese);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(variable, "zh_TW.UTF-8");
        for (const char* command : {"examples", "exercises", "run nope"}) {
            QProcess program;
            program.setProcessEnvironment(environment);
            program.setProcessChannelMode(QProcess::MergedChannels);
            program.start(WINDFALL_PROGRAM, QProcess::splitCommand(QString(command)));
            QVERIFY(program.waitForFinished());
            QCOMPARE(QString::fromUtf8(program.readAll()).contains(QRegularExpression("\\p{Han}")),
                     isChinese);
        }
    }

    // Projects are marked in processes of their own, which say why a file cannot be read.
    void markingProcessSpeaksTheChosenLanguage()
    {
        const auto verdictOnTornFile = [] {
            QProcess child;
            child.start(WINDFALL_PROGRAM, {markingProcessArgument, QLocale().name()});
            child.write(markingJob(packedScheme({newChecker()}), {"torn.sb3", "PK\3\4"}, {}));
            child.closeWriteChannel();
            child.waitForFinished();
            return child.readAllStandardOutput();
        };
        const QByteArray english = verdictOnTornFile();
        QCOMPARE(verdictOnTornFile(), english);
        chooseLanguage("Settings", "Language", "繁體中文");
        QVERIFY(verdictOnTornFile() != english);
    }

    // English is left where a text was looked up under the wrong context, or kept from before the switch.
    void noWidgetKeepsItsEnglish()
    {
        visitEveryPage();
        click(*m_window, "back");
        chooseLanguage("Settings", "Language", "繁體中文");
        visitEveryPage();

        const QStringList shown = textsShownBy(*m_window);
        QVERIFY(shown.contains("筆刷"));
        for (const TranslatedText& text : readTranslationFile(translationFilePath("zh_TW")))
            QVERIFY2(text.forms.contains(text.source) || !shown.contains(text.source),
                     qPrintable(text.name()));
    }

private:
    void chooseLanguage(const QString& settings, const QString& language, const QString& name)
    {
        auto* bar = m_window->findChild<QMenuBar*>();
        const QList<QAction*> menus = bar->actions();
        const auto found = std::ranges::find(menus, settings, &QAction::text);
        QVERIFY2(found != menus.end(), qPrintable(settings));
        click(bar, bar->actionGeometry(*found).center());
        chooseFromMenu(language);
        chooseFromMenu(name);
        reactivate(m_window.get());
    }

    void visitEveryPage()
    {
        auto* tabs = m_window->workbench().findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab)
            click(tabs, tabs->tabRect(tab).center());
        click(*m_window, "lab");
        click(*m_window, "home");
    }

    QString firstMenu() const { return m_window->findChild<QMenuBar*>()->actions().first()->text(); }
    QString firstCategory() const { return m_window->findChild<QListWidget*>("categories")->item(0)->text(); }

    QString helpForTurning(const QString& menuItem)
    {
        EditorDriver user(m_window->workbench().codeEditor());
        if (!user.chooseFromMenu(user.pointOnPalette("motion_turnright"), {menuItem}))
            return {};
        const auto* label = EditorDriver::shown<QLabel>("calloutText");
        QString help = label ? label->text() : QString();
        user.key(Qt::Key_Escape);
        reactivate(m_window.get());
        return help;
    }

    TemporaryStore m_store;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(LanguageSwitchTest)
#include "language_switch_test.moc"
