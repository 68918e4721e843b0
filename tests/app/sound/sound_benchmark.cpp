#include "app/document/document.h"
#include "app/features/sound/sounds_tab.h"
#include "projects/files/text/project_text.h"
#include "sprites/audio/mp3_encoder.h"
#include "sprites/audio/sound_file.h"
#include "tests/sprites/sound_measures.h"
#include "tests/support/peak_memory.h"

#include <QTest>
#include <QToolButton>

#include <ctime>

using namespace windfall;

// Edits long songs in the Sounds tab. Memory is the peak of the whole process, so run each row by itself.
class SoundBenchmark : public QObject {
    Q_OBJECT

    // As a project may bring it: at 128 kbit/s, which keeps its rate, whatever its size.
    static Sound stereoSong(int minutes)
    {
        constexpr int rate = 44100;
        const Samples left = sineWave(220, 1, rate, 0.3F);
        const Samples right = sineWave(330, 1, rate, 0.3F);
        Samples song{.rate = rate, .channels = 2, .values = QList<float>(qsizetype(minutes) * 60 * rate * 2)};
        for (qsizetype i = 0; i < song.values.size(); ++i)
            song.values[i] = (i % 2 == 0 ? left : right).values[i / 2 % rate];
        return {.name = "song",
                .asset = Asset::fromBytes(encodeMp3(song, qsizetype(minutes) * 1'000'000), "mp3")};
    }

private Q_SLOTS:
    void edits_data()
    {
        QTest::addColumn<int>("minutes");
        QTest::addColumn<QStringList>("tools");
        QTest::addColumn<int>("count");
        QTest::newRow("song") << 4 << QStringList{"softer", "louder", "slower", "faster", "echo"} << 200;
        QTest::newRow("concert") << 16 << QStringList{"slower"} << 1;
    }
    void edits()
    {
        QFETCH(int, minutes);
        QFETCH(QStringList, tools);
        QFETCH(int, count);
        Document document(*projectFromText(u"//@ sprite Ball"));
        document.editSprite("add", [minutes](Sprite& sprite) { sprite.sounds = {stereoSong(minutes)}; });
        SoundsTab tab(document, SoundDevices{std::make_unique<AudioOutput>()});
        tab.show();
        int changes = 0;
        connect(&document, &Document::changed, this, [&changes] { ++changes; });
        constexpr int patienceMs = 300'000;

        const std::clock_t start = std::clock();
        for (int edit = 0; edit < count; ++edit) {
            QTest::mouseClick(tab.findChild<QToolButton*>(tools[edit % tools.size()]), Qt::LeftButton);
            QTRY_COMPARE_WITH_TIMEOUT(changes, edit + 1, patienceMs);
        }
        const qsizetype fileBytes = document.currentSprite().sounds.first().asset.bytes.size();
        qInfo("%.2f s of processor time an edit, a peak of %.0f MB, a file of %.1f MB",
              double(std::clock() - start) / CLOCKS_PER_SEC / count, peakMegabytes(),
              double(fileBytes) / 1e6);
        QVERIFY(peakMegabytes() < 1024);
        QVERIFY(fileBytes <= mostScratchSoundBytes);
    }
};

QTEST_MAIN(SoundBenchmark)
#include "sound_benchmark.moc"
