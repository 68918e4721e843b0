#include "sprites/audio/mp3_encoder.h"
#include "sprites/audio/sound_draft.h"
#include "sprites/audio/sound_file.h"
#include "sprites/audio/sound_recipe.h"
#include "tests/sprites/sound_measures.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryFile>
#include <QTest>
#include <QtEndian>

#include <sndfile.h>

using namespace windfall;

namespace {

QByteArray encoded(const Samples& samples, int format)
{
    QTemporaryFile file;
    SF_INFO info{.samplerate = samples.rate, .channels = samples.channels, .format = format};
    SNDFILE* writer = file.open() ? sf_open(qPrintable(file.fileName()), SFM_WRITE, &info) : nullptr;
    if (!writer)
        return {};
    sf_writef_float(writer, samples.values.constData(), samples.frameCount());
    sf_close(writer);
    return file.readAll();
}

Result<Sound> fromRecipe(const char* json)
{
    return soundFromRecipe("made", QJsonDocument::fromJson(QByteArray(json).replace('\'', '"')).object());
}

QList<float> recipeValues(const char* json)
{
    return decodeSound(fromRecipe(json)->asset.bytes)->values;
}

// Just too long for a WAV that Scratch takes. The right side is silent.
Samples longStereo()
{
    const Samples second = sineWave(440, 1, 48000);
    Samples both{.rate = second.rate, .channels = 2};
    for (const float value : second.values)
        both.values << value << 0;
    Samples song{.rate = both.rate, .channels = 2};
    while (fitsInWav(song.values.size()))
        song.values += both.values;
    return song;
}

constexpr int pcm16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int adpcm = SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;

} // namespace

class SoundFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void import_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<bool>("keepsBytes");
        QTest::newRow("16 bits") << pcm16 << "wav" << true;
        QTest::newRow("8 bits") << (SF_FORMAT_WAV | SF_FORMAT_PCM_U8) << "wav" << true;
        QTest::newRow("ADPCM") << adpcm << "wavadpcm" << true;
        QTest::newRow("mp3") << mp3 << "mp3" << true;
        QTest::newRow("Microsoft's ADPCM, which Scratch cannot play")
            << (SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM) << "wav" << false;
        QTest::newRow("FLAC") << (SF_FORMAT_FLAC | SF_FORMAT_PCM_16) << "wav" << false;
    }
    void import()
    {
        QFETCH(int, format);
        QFETCH(QString, stored);
        QFETCH(bool, keepsBytes);
        const QByteArray bytes = encoded(sineWave(440, 1, 32000), format);
        const auto sound = importSound("beep", bytes);
        QVERIFY(sound);
        QCOMPARE(sound->asset.format + sound->encoding, stored);
        QCOMPARE(sound->asset.bytes == bytes, keepsBytes);
        QCOMPARE(sound->rate, 32000);
        VERIFY_NEAR(sound->lengthMs(), 1000, 70);
        VERIFY_NEAR(strengthAt(440, decodeSound(sound->asset.bytes)->values, 32000), 0.5, 0.05);
    }

    void aRateTooLowForScratchIsRaised()
    {
        const auto sound = importSound("low", encodeWav(sineWave(200, 1, 2000)));
        const auto samples = decodeSound(sound->asset.bytes);
        QCOMPARE(samples->rate, 8000);
        QCOMPARE(sound->lengthMs(), 1000);
        VERIFY_NEAR(strengthAt(200, samples->values, 8000), 0.5, 0.01);
    }

    void aFileTooBigForScratchBecomesAnMp3()
    {
        const Samples song = longStereo();
        const auto sound = importSound("song", encodeWav(song));
        QCOMPARE(sound->asset.format, "mp3");
        QVERIFY(sound->asset.bytes.size() < 10'000'000);
        QCOMPARE(sound->lengthMs(), song.seconds() * 1000);
        const auto decoded = decodeSound(sound->asset.bytes);
        QCOMPARE(decoded->channels, 2);
        for (qsizetype i = 48000; i < 50000; ++i)
            VERIFY_NEAR(decoded->values[i], song.values[i], 0.01);
    }

    void anMp3IsAsGoodAsItsRoomAllows()
    {
        const Samples samples = sineWave(440, 6, 44100);
        for (const qsizetype room : {30'000, 60'000, 200'000}) {
            const QByteArray file = encodeMp3(samples, room);
            QVERIFY2(file.size() <= room && file.size() > room * 2 / 3, QByteArray::number(file.size()));
            VERIFY_NEAR(decodeSound(file)->seconds(), 6, 0.15);
        }
        QVERIFY(encodeMp3(samples, 20'000).isEmpty());
    }

    void editsOfALongSoundDoNotAddUpTheirLosses()
    {
        const Samples song = longStereo();
        const FrameRange whole{0, song.frameCount()};
        SoundDraft draft;
        QVERIFY(draft.open(soundFromSamples({}, song).asset));
        const Samples original = draft.samples();
        const Asset backwards = draft.apply(SoundEdit::Reverse, whole)->sound.asset;
        QVERIFY(suitsScratch(backwards.bytes));
        QVERIFY(draft.apply(SoundEdit::Reverse, whole));
        QVERIFY(draft.samples() == original);

        QVERIFY(draft.open(backwards)); // As after an undo.
        QVERIFY(draft.apply(SoundEdit::Reverse, whole));
        QVERIFY(draft.samples() == original);
    }

    void anEditPastTheLimitChangesNothing()
    {
        const Samples samples{.rate = 1000, .values = QList<float>(2'000'000)};
        SoundDraft draft;
        QVERIFY(draft.open(soundFromSamples({}, samples).asset));
        QVERIFY(
            draft.apply(SoundEdit::Slower, {0, samples.frameCount()}).error().message.contains("too long"));
        QVERIFY(draft.samples() == samples);
    }

    void wavKeepsEveryValue()
    {
        const Samples stereo{
            .rate = 48000, .channels = 2, .values = {-1, 0.5F, 32767.0F / 32768, -1.0F / 32768}};
        QVERIFY(*decodeSound(encodeWav(stereo)) == stereo);
        QCOMPARE(encodeWav({.values = {2, -2}}).right(4).toHex(), "ff7f0080");
    }

    void aFileCutShortGivesWhatItHas()
    {
        QCOMPARE(decodeSound(encodeWav(sineWave(440, 1)).left(44 + 2000))->frameCount(), 1000);
    }

    void refused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QByteArray endless = encoded(sineWave(440, 0.1), SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
        qToBigEndian(quint32(mostSoundValues + 1), endless.data() + 22);
        QTest::newRow("empty") << QByteArray() << "missing";
        QTest::newRow("text") << QByteArray("this is no sound").repeated(20) << "damaged";
        QTest::newRow("half a header") << encodeWav(sineWave(440, 0.1)).left(20) << "damaged";
        QTest::newRow("an absurd rate") << encodeWav({.rate = 1, .values = {0, 0}}) << "damaged";
        QTest::newRow("too long") << endless << "too long";
    }
    void refused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QVERIFY(!inspectSound(bytes));
        QVERIFY(importSound("bad", bytes).error().message.contains(cause));
    }

    void damagedFilesGiveSoundOrAnError()
    {
        QRandomGenerator random(3);
        for (const int format : {pcm16, adpcm, mp3, SF_FORMAT_WAV | SF_FORMAT_FLOAT}) {
            const QByteArray whole = encoded(sineWave(440, 0.2), format);
            for (int round = 0; round < 40; ++round) {
                QByteArray bytes = whole;
                for (int i = 0; i < 3; ++i)
                    bytes[random.bounded(round % 2 == 0 ? 64 : bytes.size())] = char(random.generate());
                const auto samples = decodeSound(bytes);
                QVERIFY(samples ? peakOf(samples->values) <= 1 && samples->channels <= 2
                                : !samples.error().message.isEmpty());
            }
        }
    }

    void recipeHasItsPitchLengthAndVolume()
    {
        const char* recipe = "{'pitch': 'A3', 'length': 0.5, 'volume': 0.4}";
        QCOMPARE(fromRecipe(recipe)->lengthMs(), 500);
        VERIFY_NEAR(frequencyOf(recipeValues(recipe), 22050), 220, 0.2);
        VERIFY_NEAR(peakOf(recipeValues(recipe)), 0.4, 0.002);
        VERIFY_NEAR(recipeValues(recipe).last(), 0, 0.005);
    }

    void recipeNotesFollowEachOther()
    {
        const QList<float> values = recipeValues("{'notes': ['C#5', null, 'Bb4'], 'length': 0.2}");
        VERIFY_NEAR(frequencyOf(values.mid(0, 4410), 22050), 554.4, 1);
        QCOMPARE(peakOf(values.mid(4410, 4410)), 0);
        VERIFY_NEAR(frequencyOf(values.mid(8820), 22050), 466.2, 1);
    }

    void recipeGlidesDecaysAndFilters()
    {
        const QList<float> glide =
            recipeValues("{'pitch': [200, 800], 'length': 1, 'decay': 0.5, 'attack': 0}");
        VERIFY_NEAR(frequencyOf(glide.mid(10500, 1050), 22050), 400, 3);
        VERIFY_NEAR(peakOf(glide.mid(11025, 100)), 0.05, 0.002);
        const auto third = [](const char* recipe) { return strengthAt(1500, recipeValues(recipe), 22050); };
        QVERIFY(third("{'wave': 'square', 'pitch': 500, 'lowpass': 500}")
                < third("{'wave': 'square', 'pitch': 500}") / 6);
    }

    void recipeIsRepeatableAndNeverClips()
    {
        const char* recipe = "{'tones': [{'wave': 'noise', 'volume': 2}, {'wave': 'saw', 'volume': 2}]}";
        QCOMPARE(fromRecipe(recipe)->asset.bytes, fromRecipe(recipe)->asset.bytes);
        VERIFY_NEAR(peakOf(recipeValues(recipe)), 0.95, 0.001);
    }

    void recipeMistakesAreNamed()
    {
        QVERIFY(fromRecipe("{'lenght': 1}").error().message.contains("lenght"));
        QVERIFY(fromRecipe("{'pitch': 'H2'}").error().message.contains("pitch"));
        QVERIFY(fromRecipe("{'tones': [{'wave': 'round'}]}").error().message.contains("wave"));
        QVERIFY(fromRecipe("{'notes': [1, 2, 3], 'length': 30}").error().message.contains("too long"));
    }

    void edit_data()
    {
        QTest::addColumn<int>("edit");
        QTest::addColumn<QList<float>>("left");
        QTest::newRow("trim") << int(SoundEdit::Trim) << QList{0.2F, 0.4F, 0.8F};
        QTest::newRow("cut") << int(SoundEdit::Cut) << QList{0.1F, 0.9F};
        QTest::newRow("louder stops at the top")
            << int(SoundEdit::Louder) << QList{0.1F, 0.28F, 0.56F, 1.0F, 0.9F};
        QTest::newRow("softer") << int(SoundEdit::Softer)
                                << QList{0.1F, 0.2F / 1.4F, 0.4F / 1.4F, 0.8F / 1.4F, 0.9F};
        QTest::newRow("fade in") << int(SoundEdit::FadeIn) << QList{0.1F, 0.0F, 0.2F, 0.8F, 0.9F};
        QTest::newRow("fade out") << int(SoundEdit::FadeOut) << QList{0.1F, 0.2F, 0.2F, 0.0F, 0.9F};
        QTest::newRow("reverse") << int(SoundEdit::Reverse) << QList{0.1F, 0.8F, 0.4F, 0.2F, 0.9F};
    }
    void edit()
    {
        QFETCH(int, edit);
        QFETCH(QList<float>, left);
        const Samples stereo{.channels = 2,
                             .values = {0.1F, -0.1F, 0.2F, -0.2F, 0.4F, -0.4F, 0.8F, -0.8F, 0.9F, -0.9F}};
        const Samples result = applyEdit(SoundEdit(edit), stereo, {1, 4}).samples;
        QCOMPARE(result.frameCount(), left.size());
        for (qsizetype i = 0; i < left.size(); ++i) {
            VERIFY_NEAR(result.values[2 * i], left[i], 1e-6);
            VERIFY_NEAR(result.values[2 * i + 1], -left[i], 1e-6);
        }
    }

    void speedChangesPitchAndLength()
    {
        const EditedSound faster = applyEdit(SoundEdit::Faster, sineWave(400, 1, 20000), {0, 20000});
        QCOMPARE(faster.range.end, 16000);
        VERIFY_NEAR(frequencyOf(faster.samples.values, 20000), 500, 0.5);
        VERIFY_NEAR(
            frequencyOf(applyEdit(SoundEdit::Slower, faster.samples, faster.range).samples.values, 20000),
            400, 0.5);
    }

    void editsLeaveTheRestAloneAndAreAsLongAsForetold()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            Samples samples{.rate = 100, .channels = 1 + round % 2};
            const int frames = random.bounded(1, 60);
            for (int i = 0; i < frames * samples.channels; ++i)
                samples.values.append(float(random.bounded(1.0)));
            const int first = random.bounded(frames);
            const FrameRange range{first, random.bounded(first, frames) + 1};
            const auto edit = SoundEdit(random.bounded(int(SoundEdit::Cut), int(SoundEdit::Echo) + 1));
            const EditedSound result = applyEdit(edit, samples, range);
            QCOMPARE(result.samples.frameCount(), framesAfterEdit(edit, samples, range));
            QVERIFY(partOf(result.samples, {0, first}) == partOf(samples, {0, first}));
            QVERIFY(partOf(result.samples, {result.range.end, result.samples.frameCount()})
                    == partOf(samples, {range.end, frames}));
            // Four frames make five, so these fall on frames that must not have been written over.
            for (int i = 0; edit == SoundEdit::Slower && 4 * i < range.size(); ++i)
                VERIFY_NEAR(result.samples.frame(first + 5 * i).right, samples.frame(first + 4 * i).right,
                            1e-5);
        }
    }

    void echoesDieAway()
    {
        const QList<float> values =
            applyEdit(SoundEdit::Echo, {.rate = 1000, .values = {1}}, {0, 1}).samples.values;
        VERIFY_NEAR(values[200], 0.4, 1e-6);
        VERIFY_NEAR(values[400], 0.16, 1e-6);
        QVERIFY(values.last() < 0.03);
    }
};

QTEST_GUILESS_MAIN(SoundFileTest)
#include "sound_file_test.moc"
