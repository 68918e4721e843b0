#include "sprites/audio/instruments.h"
#include "sprites/audio/mixer.h"
#include "sprites/audio/sound_file.h"
#include "tests/sprites/sound_measures.h"

#include <QTest>

#include <numeric>

using namespace windfall;

namespace {

struct Heard {
    QList<float> left;
    QList<float> right;
};

Heard listen(Mixer& mixer, double seconds)
{
    std::vector<StereoFrame> frames(std::lround(seconds * Mixer::rate));
    mixer.pull(frames);
    Heard heard;
    for (const StereoFrame& frame : frames) {
        heard.left.append(frame.left);
        heard.right.append(frame.right);
    }
    return heard;
}

double secondsUntilSilent(Mixer& mixer)
{
    int hundredths = 0;
    for (; !mixer.isSilent() && hundredths < 1000; ++hundredths)
        listen(mixer, 0.01);
    return hundredths / 100.0;
}

Sound beep(double hertz = 440, double seconds = 0.5)
{
    return soundFromSamples("beep", sineWave(hertz, seconds));
}

double largestJump(const QList<float>& values)
{
    double jump = 0;
    for (qsizetype i = 1; i < values.size(); ++i)
        jump = std::max<double>(jump, std::abs(values[i] - values[i - 1]));
    return jump;
}

// The strengths of some frequencies at several times, scaled to a length of 1.
QList<double> timbreOf(const QList<float>& values, const QList<double>& frequencies, qsizetype window)
{
    QList<double> timbre;
    double sum = 0;
    for (qsizetype start = 0; start + window <= values.size(); start += window) {
        for (const double hertz : frequencies) {
            const double strength = strengthAt(hertz, values.mid(start, window), Mixer::rate);
            timbre.append(std::sqrt(strength));
            sum += strength;
        }
    }
    for (double& part : timbre)
        part /= std::sqrt(sum);
    return timbre;
}

QString firstAlikePair(const QList<QList<double>>& timbres)
{
    for (qsizetype i = 0; i < timbres.size(); ++i) {
        for (qsizetype j = 0; j < i; ++j) {
            const double likeness =
                std::inner_product(timbres[i].begin(), timbres[i].end(), timbres[j].begin(), 0.0);
            if (!(likeness < 0.98))
                return QString("%1 and %2: %3").arg(j).arg(i).arg(likeness);
        }
    }
    return {};
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void effects_data()
    {
        QTest::addColumn<double>("volume");
        QTest::addColumn<double>("pitch");
        QTest::addColumn<double>("pan");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("left");
        QTest::addColumn<double>("right");
        QTest::newRow("plain") << 100.0 << 0.0 << 0.0 << 440.0 << 0.5 << 0.5;
        QTest::newRow("volume is linear") << 30.0 << 0.0 << 0.0 << 440.0 << 0.15 << 0.15;
        QTest::newRow("120 is an octave") << 100.0 << 120.0 << 0.0 << 880.0 << 0.5 << 0.5;
        QTest::newRow("10 is a semitone") << 100.0 << -10.0 << 0.0 << 415.3 << 0.5 << 0.5;
        QTest::newRow("far left") << 100.0 << 0.0 << -100.0 << 440.0 << 0.5 << 0.0;
        QTest::newRow("half right") << 100.0 << 0.0 << 50.0 << 440.0 << 0.191 << 0.462;
        QTest::newRow("nonsense") << 900.0 << qQNaN() << qQNaN() << 440.0 << 0.5 << 0.5;
    }
    void effects()
    {
        QFETCH(double, volume);
        QFETCH(double, pitch);
        QFETCH(double, pan);
        QFETCH(double, hertz);
        QFETCH(double, left);
        QFETCH(double, right);
        Mixer mixer;
        mixer.play(1, beep(), {volume, pitch, pan});
        const Heard heard = listen(mixer, 0.2);
        VERIFY_NEAR(frequencyOf(heard.left, Mixer::rate), hertz, 0.3);
        VERIFY_NEAR(peakOf(heard.left), left, 0.003);
        VERIFY_NEAR(peakOf(heard.right), right, 0.003);
        VERIFY_NEAR(0.2 + secondsUntilSilent(mixer), 0.5 * 440 / hertz, 0.011);
    }

    void theFileDecidesTheRate()
    {
        Sound sound = beep();
        sound.rate = 48000;
        Mixer mixer;
        mixer.play(1, sound, {});
        VERIFY_NEAR(frequencyOf(listen(mixer, 0.2).left, Mixer::rate), 440, 0.3);
    }

    void stereoKeepsItsSidesUntilPanned()
    {
        Samples stereo{.channels = 2};
        for (const float value : sineWave(440, 0.5).values)
            stereo.values << 0 << value;
        Mixer mixer;
        mixer.play(1, soundFromSamples("right", stereo), {});
        QCOMPARE(peakOf(listen(mixer, 0.1).left), 0);
        mixer.adjust(1, {.pan = -100});
        VERIFY_NEAR(peakOf(listen(mixer, 0.1).left), 0.25, 0.003);
    }

    void voicesAddUpAndStopSingly()
    {
        Mixer mixer;
        mixer.play(1, beep(400), {.volume = 80});
        mixer.play(2, beep(1000), {.volume = 40});
        const QList<float> both = listen(mixer, 0.1).left;
        VERIFY_NEAR(strengthAt(400, both, Mixer::rate), 0.4, 0.01);
        VERIFY_NEAR(strengthAt(1000, both, Mixer::rate), 0.2, 0.01);
        mixer.stop(1);
        listen(mixer, 0.03);
        VERIFY_NEAR(peakOf(listen(mixer, 0.1).left), 0.2, 0.003);
        mixer.stopAll();
        QVERIFY(secondsUntilSilent(mixer) <= 0.03);
    }

    void nothingClicks()
    {
        const Sound hum = beep(50);
        Mixer mixer;
        mixer.play(1, hum, {});
        QList<float> heard = listen(mixer, 0.005).left; // Up to the wave's crest.
        mixer.adjust(1, {.volume = 20, .pan = 60});
        heard += listen(mixer, 0.04).left;
        mixer.play(1, hum, {});
        heard += listen(mixer, 0.045).left;
        mixer.stop(1);
        heard += listen(mixer, 0.05).left;
        VERIFY_NEAR(largestJump(heard), 0, 0.005);
        // Each change came while the hum could be heard.
        for (const double seconds : {0.005, 0.045, 0.09})
            QVERIFY(std::abs(heard[qRound(seconds * Mixer::rate) - 1]) > 0.02);
    }

    void aFloodOfSoundsStaysInRange()
    {
        const Sound sound = beep();
        Mixer mixer;
        for (quint64 voice = 0; voice < 5000; ++voice)
            mixer.play(voice, sound, {});
        const QList<float> heard = listen(mixer, 0.1).left.mid(2400);
        QVERIFY(peakOf(heard) <= 1.000001);
        VERIFY_NEAR(strengthAt(440, heard, Mixer::rate), 1, 0.1);
    }

    void aLongSoundStartsAtOnceAndHasNoSeams()
    {
        const Samples samples = sineWave(441, 12, Mixer::rate);
        Mixer mixer;
        mixer.play(1, soundFromSamples("long", samples), {});
        QList<float> heard = listen(mixer, 0.007).left;
        heard += listen(mixer, 0.5).left;
        for (qsizetype i = 0; i < heard.size(); ++i)
            VERIFY_NEAR(heard[i], samples.values[i], 0.0001);
    }

    void aDamagedSoundIsSilent()
    {
        Mixer mixer;
        mixer.play(1, {.asset = Asset::fromBytes("RIFF nonsense", "wav")}, {});
        mixer.play(2, {}, {});
        QCOMPARE(peakOf(listen(mixer, 0.001).left), 0);
        QVERIFY(mixer.isSilent());
    }

    void everyInstrumentPlaysTheNoteInItsOwnWay()
    {
        QList<QList<double>> timbres;
        for (int instrument = 0; instrument < instrumentCount; ++instrument) {
            Mixer mixer;
            mixer.playNote(instrument, 69, 0.4, 100);
            const QList<float> heard = listen(mixer, 0.4).left;
            const auto strength = [&](double hertz) { return strengthAt(hertz, heard, Mixer::rate); };
            QVERIFY2(strength(440) > 3 * std::max(strength(415.3), strength(466.2)),
                     QByteArray::number(instrument));
            VERIFY_NEAR(peakOf(heard), 0.5, 0.35);
            QVERIFY(secondsUntilSilent(mixer) < 0.6);
            timbres.append(
                timbreOf(heard, {440, 880, 1320, 1760, 2200, 2640, 2760, 3080, 3520, 4400, 6160}, 2400));
        }
        QCOMPARE(firstAlikePair(timbres), QString());
    }

    void everyDrumHasItsOwnSound()
    {
        QList<double> frequencies;
        for (int step = 0; step < 32; ++step)
            frequencies.append(50 * std::exp2(step / 4.0));
        QList<QList<double>> timbres;
        for (int drum = 0; drum < drumCount; ++drum) {
            Mixer mixer;
            mixer.playDrum(drum, 100);
            const QList<float> heard = listen(mixer, 0.3).left;
            QVERIFY2(peakOf(heard) > 0.2, QByteArray::number(drum));
            QVERIFY(secondsUntilSilent(mixer) < 3.5);
            timbres.append(timbreOf(heard, frequencies, 960));
        }
        QCOMPARE(firstAlikePair(timbres), QString());
    }

    void notesFollowVolumeAndLength()
    {
        constexpr int organ = 2;
        const auto peakAt = [](double volume) {
            Mixer mixer;
            mixer.playNote(organ, 60, 1, volume);
            return peakOf(listen(mixer, 0.1).left);
        };
        VERIFY_NEAR(peakAt(25) / peakAt(100), 0.25, 0.001);
        Mixer mixer;
        mixer.playNote(organ, 60, 1, 100);
        mixer.playNote(instrumentCount, 60, 9, 100);
        mixer.playDrum(-1, 100);
        VERIFY_NEAR(secondsUntilSilent(mixer), 1.08, 0.011);
    }
};

QTEST_GUILESS_MAIN(MixerTest)
#include "mixer_test.moc"
