#include "app/document/document.h"
#include "sprites/drawing/picture.h"
#include "tests/support/projects_in_text.h"

#include <QAction>
#include <QSignalSpy>
#include <QTest>

using namespace windfall;

namespace {

constexpr qint64 megabyte = 1 << 20;

Asset songOf(char filling)
{
    return {QByteArray(megabyte, filling), "wav", QString(QChar(filling))};
}

struct Studio {
    explicit Studio(const Project& project = projectOf({"when flag clicked", "forever", "change x by (1)",
                                                        "end"}))
        : document(project)
    {
        player.useManualClock();
    }

    void setSong(const Asset& song, const QString& mergeKey = {})
    {
        document.editSprite(
            "Louder",
            [&](Sprite& sprite) {
                sprite.sounds = {Sound{"song", song}};
            },
            mergeKey);
    }
    void setSize(double size, const QString& mergeKey = {})
    {
        document.editSprite(
            "Size", [&](Sprite& sprite) { sprite.pose.size = size; }, mergeKey);
    }

    Document document;
    Player& player = document.player();
    UndoStack& stack = document.undoStack();
};

} // namespace

class UndoStackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOldestStepsGoWhenTheBudgetIsSpent()
    {
        Studio studio;
        studio.stack.setBudget(5 * megabyte + megabyte / 2);
        const Asset oldest = songOf('a');
        studio.setSong(oldest);
        for (char filling = 'b'; filling <= 'z'; ++filling) {
            studio.setSong(songOf(filling));
            QCOMPARE_LE(studio.stack.bytesUsed(), 5 * megabyte + megabyte / 2);
        }
        QVERIFY2(oldest.bytes.isDetached(), "Nothing else may keep it alive.");
        QCOMPARE(studio.stack.count(), 5);
        studio.stack.setIndex(0);
        QCOMPARE(studio.document.currentSprite().sounds[0].asset.id, "u");
        studio.stack.setIndex(5);
        QCOMPARE(studio.document.currentSprite().sounds[0].asset.id, "z");
    }

    void theNewestStepStaysWhateverItCosts()
    {
        Studio studio;
        studio.stack.setBudget(1000);
        for (const char filling : {'a', 'b', 'c'}) {
            studio.setSong(songOf(filling), "one gesture");
            studio.player.post(GreenFlag{});
            studio.player.runFrames(1);
        }
        QCOMPARE(studio.stack.count(), 1);
        QCOMPARE_LT(studio.stack.bytesUsed(), 2 * megabyte);
        studio.stack.undo();
        QCOMPARE(studio.document.currentSprite().sounds[0].asset.id, "b");
    }

    void whatIsSharedCountsOnceAndThePresentNotAtAll()
    {
        Studio studio;
        const std::array songs = {songOf('a'), songOf('b')};
        studio.setSong(songs[0]);
        QCOMPARE_LT(studio.stack.bytesUsed(), megabyte / 10);
        for (size_t edit = 1; edit < 20; ++edit)
            studio.setSong(songs[edit % 2]);
        QCOMPARE(studio.stack.bytesUsed() / megabyte, 1);
        studio.document.edit("Delete", [](Project& project) { project.sprites.removeLast(); });
        QCOMPARE(studio.stack.bytesUsed() / megabyte, 2);
        studio.document.reset(projectOf({"show"}));
        QCOMPARE(studio.stack.bytesUsed(), 0);
    }

    void aCostumeThatOnlyUndoHoldsIsCountedAndNotKeptDecoded()
    {
        Studio studio;
        const auto paint = [&](int width) {
            QByteArray svg = "<svg width='" + QByteArray::number(width) + "' height='500'><!--"
                             + QByteArray(megabyte, ' ') + "--><rect width='99' height='99'/></svg>";
            svg.squeeze(); // Spare room counts too.
            studio.document.editSprite("Paint", [&](Sprite& sprite) {
                sprite.costumes = {Costume("a", Asset::fromBytes(svg, "svg"), std::nullopt)};
            });
            studio.document.currentSprite().costumes[0].picture().raster(0);
        };
        paint(500);
        const qint64 decoded = Picture::cachedBytes();
        for (int width = 499; width > 495; --width)
            paint(width);
        QCOMPARE(studio.stack.bytesUsed() / megabyte, 4);
        QCOMPARE_LE(Picture::cachedBytes(), decoded);
    }

    void aStepDoesNotKeepTheListsThatScriptsWrite()
    {
        Project project =
            projectOf({"//@ list xs", "when flag clicked", "forever",
                       "replace item (1) of [xs v] with (x position)", "change x by (1)", "end"});
        project.sprites[0].lists[0].items = listOfMany(50'000);
        Studio studio(project);
        studio.player.post(GreenFlag{});
        for (int size = 1; size <= 20; ++size) {
            studio.player.runFrames(1);
            studio.setSize(size);
        }
        QCOMPARE_LT(studio.stack.bytesUsed(), megabyte / 10);
        studio.stack.setIndex(0);
        const ValueList items = studio.document.snapshot().stage().lists[0].items;
        QCOMPARE(items.size(), 50'000);
        QCOMPARE(items.at(0).toText(), "19");
    }

    void redoBringsAListBackWithWhatItHadGot()
    {
        Studio studio;
        studio.document.editSprite("Make", [](Sprite& sprite) { sprite.lists.append(List{"id", "worlds"}); });
        studio.player.post(ListChange{studio.document.currentSpriteId(), "id", {"Moon"}});
        studio.stack.undo();
        studio.stack.redo();
        QVERIFY(studio.document.snapshot().sprites[1].lists[0].items == ValueList{"Moon"});
    }

    void aSaveIsRememberedWhileOlderStepsAreDropped()
    {
        Studio studio;
        studio.stack.setBudget(3 * megabyte + megabyte / 2);
        for (const char filling : {'a', 'b', 'c', 'd', 'e'})
            studio.setSong(songOf(filling));
        studio.stack.setClean();
        const QSignalSpy changes(&studio.stack, &UndoStack::cleanChanged);
        studio.setSong(songOf('f'));
        studio.setSong(songOf('g'));
        QVERIFY(!studio.stack.isClean());
        studio.stack.undo();
        QVERIFY(!studio.stack.isClean());
        studio.stack.undo();
        QVERIFY(studio.stack.isClean());
        QCOMPARE(changes.count(), 2);
    }

    void aSaveOutOfReachIsNeverComeBackTo()
    {
        Studio dropped;
        dropped.stack.setBudget(megabyte + megabyte / 2);
        for (const char filling : {'a', 'b', 'c'})
            dropped.setSong(songOf(filling));
        dropped.stack.setIndex(0);
        QVERIFY(!dropped.stack.isClean());

        Studio replaced;
        replaced.setSize(1);
        replaced.stack.setClean();
        replaced.stack.undo();
        replaced.setSize(2);
        QVERIFY(!replaced.stack.isClean());
    }

    void typingAfterASaveIsAStepOfItsOwn()
    {
        Studio studio;
        studio.setSize(1, "size");
        studio.setSize(12, "size");
        studio.stack.setClean();
        studio.setSize(123, "size");
        QVERIFY(!studio.stack.isClean());
        QCOMPARE(studio.stack.count(), 2);
    }

    void aMacroIsOneStepWithItsOwnTitle()
    {
        Studio studio;
        const QAction* redo = studio.stack.createRedoAction(&studio.stack, "Redo");
        QAction* undo = studio.stack.createUndoAction(&studio.stack, "Undo");
        studio.stack.beginMacro("Both");
        studio.setSize(50);
        studio.setSong(songOf('a'));
        studio.stack.endMacro();
        QCOMPARE(undo->text(), "Undo Both");
        undo->trigger();
        QCOMPARE(firstPose(studio.player.runtime()).size, 100);
        QVERIFY(!undo->isEnabled() && redo->isEnabled());
        QCOMPARE(undo->text(), "Undo");
    }
};

QTEST_MAIN(UndoStackTest)
#include "undo_stack_test.moc"
