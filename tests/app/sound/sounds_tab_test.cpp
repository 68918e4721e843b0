#include "app/document/document.h"
#include "app/features/assets/asset_list.h"
#include "app/features/assets/library_dialog.h"
#include "app/features/sound/record_dialog.h"
#include "app/features/sound/sounds_tab.h"
#include "app/features/sound/waveform_view.h"
#include "app/platform/disk.h"
#include "app/ui/theme.h"
#include "projects/files/text/project_text.h"
#include "sprites/audio/sound_file.h"
#include "tests/sprites/sound_measures.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

using namespace windfall;

namespace {

struct NotingOutput final : AudioOutput {
    void play(quint64 voice, const Sound& sound, const VoiceSettings&) override { playing[voice] = sound; }
    void stop(quint64 voice) override { playing.remove(voice); }

    QMap<quint64, Sound> playing;
};

struct PretendMicrophone final : Microphone {
    void start(Callbacks given) override
    {
        callbacks = std::move(given);
        isListening = true;
    }
    void stop() override { isListening = false; }

    Callbacks callbacks;
    bool isListening = false;
};

// Ball has "hum" (one second, with a script that plays it) and "beep". The stage has no sound.
Project projectWithSounds()
{
    Project project = *projectFromText(u"//@ sprite Ball\n//@ sound hum: 1\nstart sound (hum v)");
    project.sprites[1].sounds = {soundFromSamples("hum", sineWave(200, 1)),
                                 soundFromSamples("beep", sineWave(900, 0.25))};
    return project;
}

struct Studio {
    Studio()
    {
        document.setCurrentSprite(document.project().sprites[1].id);
        tab.resize(770, 560);
        tab.show();
        tab.activateWindow();
        QCoreApplication::processEvents();
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) const
    {
        QCoreApplication::processEvents();
        const QList<Widget*> found = tab.findChildren<Widget*>(name);
        const auto last =
            std::find_if(found.rbegin(), found.rend(), [](Widget* widget) { return widget->isVisible(); });
        return last == found.rend() ? nullptr : *last;
    }

    void click(const QString& button) const
    {
        QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
    }

    TileView& tiles() const { return find<AssetList>()->view(); }
    void clickTile(int index) const
    {
        QTest::mouseClick(tiles().viewport(), Qt::LeftButton, {}, tiles().tileRect(index).center());
    }

    // Clicks the button under the list that has this action.
    void clickListButton(const QString& action) const
    {
        for (QToolButton* button : find<AssetList>()->findChildren<QToolButton*>()) {
            if (button->defaultAction() && button->defaultAction()->objectName() == action)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void chooseFromAddMenu(const QString& action) const
    {
        click("add");
        QMenu& menu = find<AssetList>()->addMenu();
        menu.setActiveAction(menu.findChild<QAction*>(action));
        QTest::keyClick(&menu, Qt::Key_Return);
    }

    static void drag(QWidget* widget, QPoint from, QPoint to)
    {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(widget, (from + to) / 2);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    void dragOverSeconds(double from, double to) const
    {
        auto* wave = find<WaveformView>();
        const auto pointAt = [&](double seconds) {
            return QPoint(qRound(wave->xOf(qRound(seconds * 22050))), 50);
        };
        drag(wave, pointAt(from), pointAt(to));
    }

    void drop(const QStringList& paths)
    {
        QMimeData data;
        for (const QString& path : paths)
            data.setUrls(data.urls() << QUrl::fromLocalFile(path));
        QDragEnterEvent enter({300, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({300, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&tab, &enter);
        QCoreApplication::sendEvent(&tab, &release);
    }

    void typePathIntoDialog(const QString& path) const
    {
        auto* field = find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    }

    const QList<Sound>& sounds() const { return document.currentSprite().sounds; }
    QList<float> values(int index) const { return decodeSound(sounds()[index].asset.bytes)->values; }

    QString names() const
    {
        QStringList names;
        for (const Sound& sound : sounds())
            names.append(sound.name);
        return names.join(u' ');
    }

    PretendMicrophone* microphone = new PretendMicrophone;
    NotingOutput* output = new NotingOutput;
    Document document{projectWithSounds()};
    SoundsTab tab{document, SoundDevices{std::unique_ptr<AudioOutput>(output),
                                         std::unique_ptr<Microphone>(microphone)}};
};

} // namespace

class SoundsTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void playsAndStopsTheChosenSound()
    {
        Studio studio;
        studio.clickTile(1);
        studio.click("play");
        QCOMPARE(studio.output->playing.values(), {studio.sounds()[1]});
        studio.click("play");
        QVERIFY(studio.output->playing.isEmpty());
        studio.click("play");
        studio.tab.hide();
        QVERIFY(studio.output->playing.isEmpty());
        QCOMPARE(studio.document.undoStack().count(), 0);
    }

    void playsOnlyTheSelection()
    {
        Studio studio;
        studio.dragOverSeconds(0.7, 0.2);
        QCOMPARE(studio.find<QLabel>("facts")->text(), "0.50 s of 1.00 s");
        QTest::keyClick(studio.find<WaveformView>(), Qt::Key_Space);
        VERIFY_NEAR(decodeSound(studio.output->playing.first().asset.bytes)->seconds(), 0.5, 0.003);
    }

    void trimsToASelectionWhoseEndWasDragged()
    {
        Studio studio;
        QVERIFY(!studio.find<QToolButton>("trim")->isEnabled());
        studio.dragOverSeconds(0.2, 0.5);
        studio.dragOverSeconds(0.5, 0.8);
        studio.click("trim");
        VERIFY_NEAR(studio.sounds()[0].lengthMs(), 600, 3);
        QCOMPARE(studio.tiles().tiles()[0].detail, "0.60 s");
    }

    void keysSelectAndCut()
    {
        Studio studio;
        auto* wave = studio.find<WaveformView>();
        for (int i = 0; i < 10; ++i)
            QTest::keyClick(wave, Qt::Key_Right, Qt::ShiftModifier);
        QTest::keyClick(wave, Qt::Key_Delete);
        QCOMPARE(studio.sounds()[0].lengthMs(), 200);
        QTest::keyClick(wave, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(wave, Qt::Key_Delete); // Nothing would be left.
        QCOMPARE(studio.sounds()[0].lengthMs(), 200);
    }

    void aToolChangesOnlyTheSelectionAndKeepsIt()
    {
        Studio studio;
        studio.dragOverSeconds(0.5, 1);
        studio.click("softer");
        studio.click("softer");
        VERIFY_NEAR(peakOf(studio.values(0).mid(0, 10000)), 0.5, 0.002);
        VERIFY_NEAR(peakOf(studio.values(0).mid(12000)), 0.255, 0.002);
    }

    void everyToolIsOneStepThatUndoTakesBack()
    {
        Studio studio;
        const QList<Sound> before = studio.sounds();
        QSet<QString> results{before[0].asset.id};
        for (const char* tool : {"trim", "cut", "louder", "softer", "faster", "slower", "fade-in", "fade-out",
                                 "reverse", "echo"}) {
            studio.clickTile(0);
            studio.dragOverSeconds(0.25, 0.6);
            studio.click(tool);
            QVERIFY2(!results.contains(studio.sounds()[0].asset.id), tool);
            results.insert(studio.sounds()[0].asset.id);
            studio.clickTile(1);
            studio.document.undoStack().undo();
            QVERIFY(studio.sounds() == before);
            QCOMPARE(studio.find<QLineEdit>("name")->text(), "hum"); // It goes to what was undone.
        }
    }

    void renamingUpdatesBlocksAndKeepsNamesApart()
    {
        Studio studio;
        auto* name = studio.find<QLineEdit>("name");
        const auto rename = [&](const QString& text) {
            QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(name, Qt::Key_Delete);
            QTest::keyClicks(name, text);
            QTest::keyClick(name, Qt::Key_Return);
        };
        rename("beep");
        QCOMPARE(studio.names(), "beep2 beep");
        QVERIFY(writeProjectText(studio.document.project()).contains("start sound (beep2 v)"));
        rename("");
        QCOMPARE(name->text(), "beep2");
        QCOMPARE(studio.document.undoStack().count(), 1);
    }

    void duplicatesReordersAndDeletes()
    {
        Studio studio;
        studio.clickListButton("duplicate");
        QCOMPARE(studio.names(), "hum hum2 beep");
        QCOMPARE(studio.tiles().currentRow(), 1);
        Studio::drag(studio.tiles().viewport(), studio.tiles().tileRect(0).center(),
                     studio.tiles().tileRect(2).center() + QPoint(0, 40));
        QCOMPARE(studio.names(), "hum2 beep hum");
        for (const char* left : {"hum2 beep", "hum2", ""}) {
            studio.clickListButton("delete");
            QCOMPARE(studio.names(), left);
        }
        QVERIFY(!studio.find<WaveformView>());
        studio.document.undoStack().setIndex(0);
        QCOMPARE(studio.names(), "hum beep");
        QVERIFY(studio.find<WaveformView>());
    }

    void addsFromTheLibraryToTheCurrentSprite()
    {
        Studio studio;
        studio.document.setCurrentSprite(studio.document.project().stage().id);
        QCOMPARE(studio.tiles().count(), 0);
        studio.click("library");
        TileView& choices = studio.find<LibraryDialog>()->view();
        QTest::mouseClick(choices.viewport(), Qt::LeftButton, {}, choices.tileRect(1).center());
        QVERIFY(studio.sounds() == QList{*librarySound(libraryItems(LibraryKind::Sound)[1].id)});
    }

    void exportedSoundImportsUnchanged()
    {
        Studio studio;
        const QTemporaryDir folder;
        studio.clickListButton("export");
        studio.typePathIntoDialog(folder.filePath("我的 sound"));
        studio.chooseFromAddMenu("import");
        studio.typePathIntoDialog(folder.filePath("我的 sound.wav"));
        QCOMPARE(studio.names(), "hum beep 我的 sound");
        QCOMPARE(studio.sounds()[2].asset.bytes, studio.sounds()[0].asset.bytes);
    }

    void aDamagedFileIsNamedAndChangesNothing()
    {
        Studio studio;
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("broken.mp3"), "not music"));
        QVERIFY(saveFile(folder.filePath("hum.wav"), encodeWav(sineWave(300, 0.1))));
        studio.drop({folder.filePath("broken.mp3")});
        QVERIFY(studio.find<QMessageBox>()->text().contains(QRegularExpression("broken.mp3.*damaged")));
        QCOMPARE(studio.document.undoStack().count(), 0);
        studio.find<QMessageBox>()->close();
        studio.drop({folder.filePath("broken.mp3"), folder.filePath("hum.wav")});
        QCOMPARE(studio.names(), "hum beep hum2");
    }

    void aDamagedSoundInTheProjectIsExplained()
    {
        Studio studio;
        studio.document.editSprite(
            "damage", [](Sprite& sprite) { sprite.sounds[0].asset = Asset::fromBytes("RIFF?", "wav"); });
        QVERIFY(studio.find<QLabel>("hint")->text().contains("damaged"));
        QVERIFY(!studio.find<QToolButton>("play")->isEnabled());
        QVERIFY(!studio.find<QToolButton>("louder")->isEnabled());
    }

    void recordsAndKeepsTheSelectedPart()
    {
        Studio studio;
        studio.chooseFromAddMenu("record");
        QVERIFY(!studio.microphone->isListening);
        QVERIFY(!studio.find<QPushButton>("keep")->isEnabled());
        studio.click("record");
        QVERIFY(studio.microphone->isListening);
        studio.microphone->callbacks.onHeard(sineWave(300, 1));
        studio.microphone->callbacks.onHeard(sineWave(600, 1));
        studio.click("record");
        QVERIFY(!studio.microphone->isListening);
        studio.dragOverSeconds(1.2, 1.8);
        studio.click("keep");
        QCOMPARE(studio.names(), "hum beep recording");
        VERIFY_NEAR(studio.sounds()[2].lengthMs(), 600, 6);
        VERIFY_NEAR(frequencyOf(studio.values(2), 22050), 600, 1);
    }

    void recordingStopsAtItsLimit()
    {
        Studio studio;
        studio.chooseFromAddMenu("record");
        studio.click("record");
        studio.microphone->callbacks.onHeard({.rate = 1000, .values = QList<float>(400'000)});
        studio.click("keep");
        QCOMPARE(studio.sounds()[2].lengthMs(), RecordDialog::longestRecordingSeconds * 1000);
    }

    void aMicrophoneThatFailsLeavesWhatItHeard()
    {
        Studio studio;
        studio.chooseFromAddMenu("record");
        studio.click("record");
        studio.microphone->callbacks.onHeard(sineWave(300, 0.2));
        studio.microphone->callbacks.onFailed();
        QVERIFY(studio.find<QLabel>("status")->text().contains("not working"));
        QVERIFY(studio.find<QPushButton>("keep")->isEnabled());
        QTest::keyClick(studio.find<RecordDialog>(), Qt::Key_Escape);
        QVERIFY(studio.find<RecordDialog>()
                && studio.find<QMessageBox>()->text().contains("Throw this away"));
        QCOMPARE(studio.names(), "hum beep");
    }

    void aRetakeThatFailsLeavesTheLastRecording()
    {
        Studio studio;
        studio.chooseFromAddMenu("record");
        studio.click("record");
        studio.microphone->callbacks.onHeard(sineWave(300, 0.2));
        studio.click("record");
        studio.click("record");
        studio.microphone->callbacks.onFailed();
        QVERIFY(studio.find<QLabel>("status")->text().contains("not working"));
        studio.click("keep");
        QCOMPARE(studio.sounds()[2].lengthMs(), 200);
    }

    void muteAndRobotChangeOnlyTheSelection()
    {
        for (const QString tool : {"mute", "robot"}) {
            Studio studio;
            const QList<float> before = studio.values(0);
            studio.dragOverSeconds(0.4, 0.8);
            studio.click(tool);
            const QList<float> after = studio.values(0);
            QCOMPARE(after.size(), before.size());
            QVERIFY(after.first(8000) == before.first(8000) && after.last(4000) == before.last(4000));
            QVERIFY(after.mid(10'000, 4000) != before.mid(10'000, 4000));
            QCOMPARE(after.mid(10'000, 4000).count(0) == 4000, tool == "mute");
        }
    }

    void aCopyIsPastedAtTheEndOrOverTheSelectionAtItsOwnPitch()
    {
        Studio studio;
        studio.document.editSprite("Stereo", [](Sprite& sprite) {
            sprite.sounds[1] =
                soundFromSamples("beep", {.rate = 44100, .channels = 2, .values = QList<float>(22050, 0.5F)});
        });
        studio.clickTile(1);
        studio.click("copy");
        studio.clickTile(0);
        studio.click("paste");
        QCOMPARE(qRound(studio.sounds()[0].lengthMs()), 1250);
        QCOMPARE(qRound(100 * studio.values(0)[24'000]), 50);
        studio.dragOverSeconds(0.2, 0.95);
        QTest::keyClick(studio.find<WaveformView>(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(qRound(studio.sounds()[0].lengthMs() / 10), 75);
        studio.click("sound/copy-to-new");
        QCOMPARE(studio.names(), "hum beep hum2");
        QCOMPARE(qRound(studio.sounds()[2].lengthMs()), 250);
    }

    void aLongSoundIsEditedBehindAMessageAndSuitsScratch()
    {
        Studio studio;
        const Sound big =
            soundFromSamples("big", {.rate = 48000, .channels = 2, .values = QList<float>(5'100'000)});
        studio.document.editSprite("grow", [&](Sprite& sprite) { sprite.sounds[0] = big; });
        QVERIFY(studio.find<QLabel>("hint")->text().contains("Scratch may refuse"));
        studio.click("fade-out");
        auto* message = studio.tab.findChild<QMessageBox*>();
        QVERIFY(message->text().contains("10 MB"));
        QTest::keyClick(message, Qt::Key_Escape);
        QVERIFY(!message->close() && message->isModal());
        QTRY_COMPARE_WITH_TIMEOUT(studio.document.undoStack().count(), 2, 60'000);
        QVERIFY(!studio.find<QMessageBox>());
        QVERIFY(studio.sounds()[0].asset.bytes.size() < 10'000'000);
        QCOMPARE(studio.sounds()[0].name, "big");
        QCOMPARE(studio.sounds()[0].lengthMs(), big.lengthMs());
    }
};

QTEST_MAIN(SoundsTabTest)
#include "sounds_tab_test.moc"
