#include "sprites/audio/mp3_encoder.h"
#include "sprites/audio/sound_file.h"
#include "tests/sprites/sound_measures.h"
#include "tests/support/aac_fixtures.h"

#include <QTest>
#include <QtEndian>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

QByteArray secondOfMp3(int rate = 44100, qsizetype room = 20'000)
{
    return encodeMp3(sineWave(440, 1, rate), room);
}

// The first frame is the one that gives the length.
QByteArray withoutLengthHeader(const QByteArray& mp3)
{
    return mp3.sliced(mp3.indexOf(mp3.first(2), 4));
}

QByteArray withSizeAt(QByteArray wav, qsizetype offset, quint32 size)
{
    qToLittleEndian(size, wav.data() + offset);
    return wav;
}

QByteArray id3Tag()
{
    return QByteArray::fromHex("494433 0400 00 00000100") + QByteArray(128, 'x');
}

} // namespace

// The lengths are those that Chromium decodes from files of each kind, to within two frames of an MP3.
class SoundLengthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsInFull_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<double>("seconds");
        const QByteArray mp3 = secondOfMp3();
        const QByteArray bare = withoutLengthHeader(mp3);
        QTest::newRow("joined") << (id3Tag() + mp3).repeated(3) << 3.1;
        QTest::newRow("no header, and dense at first")
            << withoutLengthHeader(secondOfMp3(44100, 60'000)) + withoutLengthHeader(secondOfMp3()) << 2.06;
        QTest::newRow("joined to another rate") << mp3 + secondOfMp3(22050) << 1.0;
        QTest::newRow("zeros first") << QByteArray(100'000, 0) + mp3 << 1.0;
        QTest::newRow("zeros after the tag") << id3Tag() + QByteArray(3000, 0) + mp3 << 1.0;
        QTest::newRow("zeros between frames") << bare + QByteArray(5000, 0) + bare << 2.06;
        QTest::newRow("a cut first frame") << bare.sliced(100) << 1.0;
        QTest::newRow("half of what the header says") << mp3.first(mp3.size() / 2) << 0.47;

        const QByteArray wav = encodeWav(sineWave(440, 1, 8000));
        QTest::newRow("data of no bytes") << withSizeAt(withSizeAt(wav, 40, 0), 4, 36) << 1.0;
        QTest::newRow("data without end") << withSizeAt(wav, 40, 0xFFFFFFFF) << 1.0;
        QTest::newRow("a RIFF size too small") << withSizeAt(wav, 4, 0) << 1.0;
        QTest::newRow("a tag before a WAV") << id3Tag() + wav << 1.0;
        QTest::newRow("an odd chunk with no padding")
            << wav.first(36) + QByteArray("note\1\0\0\0x", 9) + wav.sliced(36) << 1.0;
        QTest::newRow("an MP3 inside a WAV")
            << withSizeAt(wav.first(44), 40, 0).replace(20, 1, "\x55") + mp3 << 1.0;
    }
    void playsInFull()
    {
        QFETCH(QByteArray, file);
        QFETCH(double, seconds);
        const Result<Samples> samples = decodeSound(file);
        QVERIFY(samples);
        VERIFY_NEAR(samples->seconds(), seconds, 0.053);
        VERIFY_NEAR(double(measureSound(file).frameCount) / samples->rate, seconds, 0.053);
        VERIFY_NEAR(peakOf(samples->values.last(samples->rate / 5)), 0.5, 0.1);
    }

    void aShortLastBlockOfAdpcmCountsForWhatItHolds()
    {
        // Blocks of 505 values, whose size in bytes is given wrongly.
        const QByteArray header =
            "RIFF0000WAVEfmt "
            + QByteArray::fromHex("14000000 1100 0100 401f0000 d70f0000 0002 0400 0200 f901") + "data";
        QCOMPARE(decodeSound(header + QByteArray(4 + 256 + 14, 0))->frameCount(), 505 + 21);
    }

    void aBrowsersRecordingPlays()
    {
        // The segment and its cluster have no size. Each block is 20 ms of silence.
        const QByteArray head =
            QByteArray::fromHex("1a45dfa3 80 18538067 ff 1654ae6b 9b ae 99 d7 81 01 63a2 93") + "OpusHead"
            + QByteArray::fromHex("01 01 0000 80bb0000 0000 00 1f43b675 ff");
        const Result<Samples> samples =
            decodeSound(head + QByteArray::fromHex("a3 87 81 0000 80 f8fffe").repeated(50));
        QVERIFY(samples);
        QCOMPARE(samples->seconds(), 1);
    }

    void aacIsMeasuredAndNamed_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<int>("frames");
        QTest::newRow("ADTS") << silentAdts(10) << 10240;
        QTest::newRow("ADTS, joined") << (id3Tag() + silentAdts(10)).repeated(2) << 20480;
        QTest::newRow("MP4") << emptyM4a(10, 0) << 9216;
        QTest::newRow("MP4 in fragments") << emptyM4a(0, 5) << 9216;
    }
    void aacIsMeasuredAndNamed()
    {
        QFETCH(QByteArray, file);
        QFETCH(int, frames);
        QCOMPARE(measureSound(file).rate, 44100);
        QCOMPARE(measureSound(file).frameCount, frames);
        QVERIFY(importSound("song", file).error().message.contains("AAC"));
    }
};

QTEST_GUILESS_MAIN(SoundLengthTest)
#include "sound_length_test.moc"
