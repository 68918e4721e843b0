// What the user has typed, or has brought into view, outlasts dialogs and widgets.

#include "app/features/classroom/authoring/instructions_dialog.h"
#include "app/features/editor/code_editor.h"
#include "app/features/editor/dialogs/custom_block_dialog.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/paint/canvas.h"
#include "app/features/stage/monitors/slider_range_dialog.h"
#include "app/features/window/workbench.h"
#include "app/platform/disk.h"
#include "tests/support/window_fixture.h"

#include <QClipboard>
#include <QScrollBar>

using namespace windfall;
using namespace windfall::gestures;

class KeptViewTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void scriptsStayInViewInAnotherLanguage()
    {
        launch("gravity-velocity");
        const SpriteId first = document().currentSpriteId();
        click(*m_window, "zoom-in");
        workspace().scrollFurther({40, 300});
        const QPointF corner = workspace().scenePosAt({});
        const double zoom = workspace().zoom();
        document().setCurrentSprite(document().project().stage().id);
        click(*m_window, "zoom-out");
        const double stageZoom = workspace().zoom();
        editor().paletteView().scrollToCategory("control");

        chooseChinese();
        QCOMPARE(editor().paletteView().currentCategory(), "control");
        QCOMPARE(workspace().zoom(), stageZoom);
        document().setCurrentSprite(first);
        QCOMPARE(workspace().zoom(), zoom);
        QCOMPARE_LT((workspace().scenePosAt({}) - corner).manhattanLength(), 4);
    }

    void drawingStaysInViewInHighContrast()
    {
        launch("gravity-velocity");
        press(Qt::Key_2, Qt::ControlModifier);
        const auto canvas = [this] { return m_window->findChild<paint::Canvas*>(); };
        const auto centre = [&] { return canvas()->mapToScene(canvas()->viewport()->rect().center()); };
        canvas()->zoomBy(2);
        canvas()->centerOn(5, 5);
        const double zoom = canvas()->zoom();
        const QPointF before = centre();

        chooseFromMenuBar(*m_window, settingsMenu, {"High Contrast"});
        QVERIFY(canvas()->isVisible());
        QCOMPARE(canvas()->zoom(), zoom);
        QCOMPARE_LT((centre() - before).manhattanLength(), 2);
    }

    void noticesStayInAnotherLanguageUntilTheyAreClosed()
    {
        const QString path = m_folder->filePath("deep.txt");
        QVERIFY(saveFile(path, "define dive :: warp\ndive\nmove (1) steps\n\nwhen flag clicked\ndive"));
        launch(path);
        click(*m_window, "greenFlag");
        document().player().runFrames(30);
        QGuiApplication::clipboard()->setText("move (1) steps\nflibber jabber");
        workspace().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(shownNotices().size(), 2);

        chooseChinese();
        QCOMPARE(shownNotices().size(), 2);
        for (NoticeBar* notice : shownNotices()) {
            QCOMPARE(notice->lines().size(), 1);
            click(notice->findChild<QAbstractButton*>());
        }
        chooseFromMenuBar(*m_window, settingsMenu, {"語言", "English"});
        document().player().runFrames(1);
        QCOMPARE(shownNotices().size(), 0);
    }

    void dialogAsksBeforeItDropsWhatWasTyped_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"instructions", "custom block", "slider range"})
            QTest::newRow(kind) << kind;
    }
    void dialogAsksBeforeItDropsWhatWasTyped()
    {
        QFETCH(QString, kind);
        launch("gravity-direct");
        chooseFromMenuBar(*m_window, classroomMenu, {"Make an Exercise from This Project"});
        QPointer<QDialog> dialog = show(kind);
        press(Qt::Key_Escape);
        QVERIFY(!dialog);

        dialog = show(kind);
        type("12");
        const auto* field = qobject_cast<QLineEdit*>(keyboardOwner());
        const QList<std::function<void()>> waysOut = {[] { press(Qt::Key_Escape); },
                                                      [&] { dialog->windowHandle()->close(); },
                                                      [&] { click(buttonOf(*dialog, "Cancel")); }};
        for (const std::function<void()>& leave : waysOut) {
            leave();
            answerMessage("Go Back");
            QVERIFY(dialog);
            QCOMPARE(field->text(), "12");
        }
        press(Qt::Key_Escape);
        QVERIFY(openDialog<QMessageBox>());
        QTest::mouseClick(buttonOf(*openDialog<QMessageBox>(), "Throw Away"), Qt::LeftButton);
        settle();
        QVERIFY(!dialog);

        dialog = show(kind);
        type("12");
        press(Qt::Key_Return);
        QVERIFY(!dialog);
    }

private:
    CodeEditor& editor() { return m_window->workbench().codeEditor(); }
    WorkspaceView& workspace() { return editor().workspace(); }
    void chooseChinese() { chooseFromMenuBar(*m_window, settingsMenu, {"Language", "繁體中文"}); }

    QList<NoticeBar*> shownNotices() const
    {
        QList<NoticeBar*> notices = m_window->findChildren<NoticeBar*>();
        notices.removeIf([](const NoticeBar* notice) { return !notice->isVisible(); });
        return notices;
    }

    static QAbstractButton* buttonOf(const QDialog& dialog, const QString& text)
    {
        const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
        return buttons.value(std::ranges::find(buttons, text, &QAbstractButton::text) - buttons.begin());
    }

    QDialog* show(const QString& kind)
    {
        QDialog* dialog = nullptr;
        if (kind == u"instructions")
            dialog = new InstructionsDialog(*m_window->classroom().draft(), m_window.get());
        else if (kind == u"custom block")
            dialog = new CustomBlockDialog({}, {}, workspace().blockStyle(), m_window.get());
        else
            dialog = new SliderRangeDialog({}, m_window.get());
        dialog->open();
        reactivate(m_window.get());
        return dialog;
    }
};

QTEST_MAIN(KeptViewTest)
#include "kept_view_test.moc"
