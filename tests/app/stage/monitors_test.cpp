#include "app/features/stage/monitors/list_file.h"
#include "app/features/stage/monitors/list_monitor.h"
#include "app/features/stage/monitors/monitor_text.h"
#include "app/features/stage/monitors/slider_range_dialog.h"
#include "app/features/stage/monitors/value_monitor.h"
#include "app/platform/disk.h"
#include "projects/files/disk.h"
#include "projects/files/monitor_place.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/stage_rig.h"

#include <QRadioButton>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

namespace {

template <typename View = ValueMonitor>
View* monitorIn(StageRig& rig, const QString& label)
{
    return qobject_cast<View*>(rig.stage->monitors().find(label));
}

void showList(StageRig& rig)
{
    rig.start();
    QVERIFY(monitorIn<ListMonitor>(rig, "xs"));
}

QStringList listScript()
{
    return {"//@ list xs: a, b, c", "//@ sprite Ball", "when flag clicked", "show list [xs v]"};
}

} // namespace

class MonitorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void valueText_data()
    {
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("shown");
        QTest::newRow("six decimals") << 2.0 / 3 << "0.666667";
        QTest::newRow("rounding noise") << 0.1 + 0.2 << "0.3";
        QTest::newRow("no minus zero") << -1e-9 << "0";
        QTest::newRow("huge") << 1e21 << "1e+21";
        QTest::newRow("endless") << -qInf() << "-Infinity";
    }
    void valueText()
    {
        QFETCH(double, number);
        QFETCH(QString, shown);
        QCOMPARE(monitorText(number), shown);
    }

    void followsTheRunAndIsShownAndHiddenByScripts()
    {
        StageRig rig({"//@ sprite Ball", "//@ variable speed: 0", "when flag clicked",
                      "show variable [speed v]", "repeat (3)", "change [speed v] by (2)", "change x by (1)",
                      "end", "hide variable [speed v]"});
        QVERIFY(!monitorIn(rig, "Ball: speed"));
        rig.start();
        rig.run();
        QCOMPARE(monitorIn(rig, "Ball: speed")->text(), "4");
        rig.run(3);
        QVERIFY(!monitorIn(rig, "Ball: speed"));
    }

    void labelFollowsARenamedSprite()
    {
        StageRig rig({"//@ sprite Ball: y 7"});
        rig.document.edit("Show", [](Project& project) {
            project.monitors.append(
                {.id = "y", .opcode = "motion_yposition", .sprite = project.sprites[1].id});
        });
        QCOMPARE(monitorIn(rig, "Ball: y position")->text(), "7");
        retype(rig.window.findChild<QLineEdit*>("spriteName"), "Moon");
        press(Qt::Key_Return);
        QVERIFY(monitorIn(rig, "Moon: y position"));
    }

    void thoseWithoutAPositionFindRoom()
    {
        QList<QRectF> taken = {{0, 0, 200, 30}};
        for (int count = 0; count < 30; ++count) {
            const QSizeF size = count % 10 == 0 ? QSizeF(100, 100) : QSizeF(90, 23);
            const QRectF place(freeMonitorPlace(size, taken), size);
            QVERIFY(QRectF(0, 0, stageWidth, stageHeight).contains(place));
            QVERIFY(
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); }));
            taken.append(place);
        }
        QCOMPARE(taken[1].topLeft(), QPointF(5, 35));
    }

    void scalesWithTheStageAndDragsUndoably()
    {
        StageRig rig({"//@ variable g: 1", "//@ monitor g: x 30, y 60", "//@ sprite Ball"});
        rig.panel->setStageWidth(320);
        settle();
        ValueMonitor* monitor = monitorIn(rig, "g");
        QCOMPARE(monitor->pos(), QPoint(20, 40));
        drag(monitor, {5, 5}, {105, 25});
        QCOMPARE(rig.document.snapshot().monitors[0].position, QPointF(180, 90));
        rig.document.undoStack().undo();
        QCOMPARE(monitor->pos(), QPoint(20, 40));

        click(rig.window, "fullScreen");
        drag(monitor, {5, 5}, {105, 25});
        QCOMPARE(monitor->pos(), QPoint(20, 40));
    }

    void menuAndDoubleClickChangeTheMode()
    {
        StageRig rig({"//@ variable g: 1", "//@ monitor g: x 5, y 5", "//@ sprite Ball"});
        ValueMonitor* monitor = monitorIn(rig, "g");
        doubleClick(monitor, {8, 8});
        QCOMPARE(monitor->monitor().mode, Monitor::Mode::Large);
        chooseFromContextMenu(monitor, {8, 8}, "Slider");
        QCOMPARE(monitor->monitor().mode, Monitor::Mode::Slider);
        chooseFromContextMenu(monitor, {8, 8}, "Hide");
        QVERIFY(monitor->isHidden());
        rig.document.undoStack().undo();
        QVERIFY(monitor->isVisible());
    }

    void sliderSetsTheVariableWithinItsRange()
    {
        StageRig rig({"//@ variable g: 0", "//@ monitor g: x 5, y 5, slider 0 10", "//@ sprite Ball"});
        ValueMonitor* monitor = monitorIn(rig, "g");
        const QLineF track = monitor->track();
        drag(monitor, track.p1(), track.pointAt(0.72));
        QCOMPARE(rig.variable("g"), "7");

        chooseFromContextMenu(monitor, {8, 8}, "Change Slider Range…");
        auto* dialog = openDialog<SliderRangeDialog>();
        activate(*dialog);
        const QList<QLineEdit*> fields = dialog->findChildren<QLineEdit*>();
        retype(fields[0], "-1.5");
        retype(fields[1], "many");
        press(Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        retype(fields[1], "0.5");
        press(Qt::Key_Return);
        reactivate(&rig.window);
        drag(monitor, track.center(), track.pointAt(-0.1));
        QCOMPARE(rig.variable("g"), "-1.5");
        click(monitor, track.pointAt(0.5));
        QVERIFY(std::abs(rig.variable("g").toDouble() + 0.5) < 0.03);
    }

    void listItemsAreTypedAddedDeletedAndUndone()
    {
        StageRig rig(listScript());
        showList(rig);
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        click(list, list->itemRect(1).center());
        type("bee");
        press(Qt::Key_Return);
        type("new");
        press(Qt::Key_Down);
        QCOMPARE(list->rows(), (QStringList{"a", "bee", "new", "c"}));
        click(list->findChild<QLineEdit*>()->findChild<QAbstractButton*>());
        QCOMPARE(list->rows(), (QStringList{"a", "bee", "new"}));
        click(list, list->addButtonRect().center());
        type("last");
        click(rig.stage, rig.at(200, -150));
        QCOMPARE(list->rows(), (QStringList{"a", "bee", "new", "last"}));
        rig.document.undoStack().setIndex(0);
        QCOMPARE(list->rows(), (QStringList{"a", "b", "c"}));
    }

    void listIsResizedByItsGrip()
    {
        StageRig rig(listScript());
        showList(rig);
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        drag(list, list->gripRect().center(), list->gripRect().center() + QPointF(60, -50));
        QCOMPARE(rig.document.snapshot().monitors[0].size, QSizeF(160, 150));
        QCOMPARE(list->size(), QSize(160, 150));
    }

    void hugeListReadsOnlyTheRowsInView()
    {
        constexpr int length = 1'500'000;
        StageRig rig(listScript());
        showList(rig);
        ValueList items = listOfMany(length - 1, 1);
        items.append("end");
        rig.document.player().post(ListChange{{}, rig.document.project().stage().lists[0].id, items});
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        drag(list, {95, 26}, {95, 300});
        QVERIFY(list->rows().size() < 10);
        QCOMPARE(list->rows().last(), "end");
        QCOMPARE(list->firstRow() + list->rows().size(), length);
    }

    void listGoesToAFileAndComesFromATable()
    {
        const QTemporaryDir folder;
        StageRig rig(listScript());
        showList(rig);
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        chooseFromContextMenu(list, {50, 8}, "Export…");
        answerFileDialog(folder.filePath("out"));
        QCOMPARE(*readFile(folder.filePath("out.txt")), "a\nb\nc\n");

        QVERIFY(saveFile(folder.filePath("in.csv"), "\xEF\xBB\xBF"
                                                    "1,\"x, \"\"y\"\"\"\r\n2,z\r\n"));
        chooseFromContextMenu(list, {50, 8}, "Import…");
        answerFileDialog(folder.filePath("in.csv"));
        QVERIFY(openDialog<QDialog>());
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        reactivate(&rig.window);
        QCOMPARE(list->rows(), (QStringList{"x, \"y\"", "z"}));

        chooseFromContextMenu(list, {50, 8}, "Import…");
        answerFileDialog(folder.filePath("out.txt"));
        QCOMPARE(list->rows(), (QStringList{"a", "b", "c"}));
    }

    void textFileWithTabsIsATableAndOneWithCommasIsNot()
    {
        const QTemporaryDir folder;
        StageRig rig(listScript());
        showList(rig);
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        const auto importText = [&](const QByteArray& text) {
            QVERIFY(saveFile(folder.filePath("in.txt"), text));
            chooseFromContextMenu(list, {50, 8}, "Import…");
            answerFileDialog(folder.filePath("in.txt"));
        };
        importText("Well, well.\n\"Oh, no\"\n");
        QCOMPARE(list->rows(), (QStringList{"Well, well.", "\"Oh, no\""}));
        importText("Earth\t9.8\nMars\t3.7\n");
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        reactivate(&rig.window);
        QCOMPARE(list->rows(), (QStringList{"9.8", "3.7"}));
    }

    void tableIsPartedAsItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("separatorClicked");
        QTest::addColumn<QStringList>("lastColumn");
        QTest::newRow("semicolons") << QByteArray("Erde;9,81\nMond;1,62\n") << ""
                                    << QStringList{"9,81", "1,62"};
        QTest::newRow("tabs") << QByteArray("a, b\t9,81\n") << "" << QStringList{"9,81"};
        QTest::newRow("commas") << QByteArray("a; b,9.81\nc,1.62\n") << "" << QStringList{"9.81", "1.62"};
        QTest::newRow("whole lines") << QByteArray("\"a\",b;c\n") << "Nothing" << QStringList{"\"a\",b;c"};
        QTest::newRow("one column of decimal commas")
            << QByteArray("9,81\n1,62\n") << "Semicolons" << QStringList{"9,81", "1,62"};
    }

    void tableIsPartedAsItWasSaved()
    {
        QFETCH(QByteArray, table);
        QFETCH(QString, separatorClicked);
        QFETCH(QStringList, lastColumn);
        const QTemporaryDir folder;
        StageRig rig(listScript());
        showList(rig);
        auto* list = monitorIn<ListMonitor>(rig, "xs");
        QVERIFY(saveFile(folder.filePath("in.CSV"), table));
        chooseFromContextMenu(list, {50, 8}, "Import…");
        answerFileDialog(folder.filePath("in.CSV"));
        auto* dialog = openDialog<QDialog>();
        QVERIFY(dialog);
        for (QRadioButton* button : dialog->findChildren<QRadioButton*>()) {
            if (button->text().section(u' ', 0, 0) == separatorClicked)
                click(button, {8, button->height() / 2.0});
        }
        auto* rows = dialog->findChild<QTableWidget*>();
        click(rows->viewport(), rows->visualItemRect(rows->item(0, rows->columnCount() - 1)).center());
        press(Qt::Key_Return);
        reactivate(&rig.window);
        QCOMPARE(list->rows(), lastColumn);
    }
};

QTEST_MAIN(MonitorsTest)
#include "monitors_test.moc"
