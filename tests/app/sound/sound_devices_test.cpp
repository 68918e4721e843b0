#include "app/platform/desktop/sound_stream.h"
#include "sprites/audio/sound_file.h"
#include "tests/sprites/sound_measures.h"

#include <QSemaphore>
#include <QTest>

#include <atomic>

using namespace windfall;
using namespace std::chrono_literals;

namespace {

// A device that moves a piece of sound only when the test allows it, and is stuck otherwise.
struct PretendDevice {
    bool movePiece()
    {
        ++waiting;
        pieces.acquire();
        --waiting;
        return isPluggedIn;
    }

    QSemaphore pieces;
    std::atomic<bool> isPluggedIn = true;
    std::atomic<int> waiting = 0;
    std::atomic<int> streams = 0;
    std::atomic<int> loudPieces = 0;
};

class PretendStream final : public OutputStream, public InputStream {
public:
    explicit PretendStream(std::shared_ptr<PretendDevice> device) : m_device(std::move(device))
    {
        ++m_device->streams;
    }
    ~PretendStream() override { --m_device->streams; }
    Q_DISABLE_COPY_MOVE(PretendStream)

    bool write(std::span<const StereoFrame> frames) override
    {
        const bool isHeard = m_device->movePiece();
        if (isHeard && std::ranges::any_of(frames, [](StereoFrame frame) { return frame.left > 0.1; }))
            ++m_device->loudPieces;
        return isHeard;
    }
    QList<float> read() override { return QList<float>(m_device->movePiece() ? 100 : 0); }

private:
    std::shared_ptr<PretendDevice> m_device;
};

} // namespace

class SoundDevicesTest : public QObject {
    Q_OBJECT

    static constexpr auto shortPatience = 100ms;

    auto opener() const
    {
        return [device = m_device] {
            return device->isPluggedIn ? std::make_unique<PretendStream>(device) : nullptr;
        };
    }

    Microphone::Callbacks counters()
    {
        return {[this](const Samples& heard) { m_framesHeard += heard.frameCount(); },
                [this] { ++m_failures; }};
    }

    std::unique_ptr<AudioOutput> speaker(std::chrono::milliseconds patience)
    {
        return speakerOn(
            opener(), [this] { ++m_failures; }, patience);
    }

    const Sound m_song = soundFromSamples("song", sineWave(400, 20, 4000));
    std::shared_ptr<PretendDevice> m_device;
    int m_failures = 0;
    qsizetype m_framesHeard = 0;

private Q_SLOTS:
    void init()
    {
        m_device = std::make_shared<PretendDevice>();
        m_failures = 0;
        m_framesHeard = 0;
    }

    // Each test has let go of its speaker or microphone by now, perhaps while the device was stuck.
    void cleanup()
    {
        m_device->pieces.release(10);
        QTRY_COMPARE(m_device.use_count(), 1);
    }

    void aSpeakerOpensForItsFirstSound()
    {
        const auto output = speaker(1h);
        output->stopAll();
        QCOMPARE(m_device->streams, 0);
        output->play(1, m_song, {});
        m_device->pieces.release(5);
        QTRY_VERIFY(m_device->loudPieces >= 4);
    }

    void aStuckSpeakerHoldsNothingUpAndIsReported()
    {
        const auto output = speaker(shortPatience);
        output->play(1, m_song, {});
        QTRY_COMPARE(m_failures, 1);
        output->playNote(0, 60, 1, 100);
        output->stopAll();
        QTRY_VERIFY(m_device->waiting > 0);
    }

    void aSoundComesBackWithItsDevice()
    {
        m_device->isPluggedIn = false;
        const auto output = speaker(1s);
        output->play(1, m_song, {});
        QTRY_COMPARE(m_failures, 1);
        m_device->pieces.release(3);
        m_device->isPluggedIn = true;
        QTRY_COMPARE(m_device->loudPieces, 3);
    }

    void aMicrophoneIsLookedUpAtEachStart()
    {
        const auto microphone = microphoneOn(opener(), 1h);
        microphone->start(counters());
        m_device->pieces.release(2);
        QTRY_COMPARE(m_framesHeard, 200);
        m_device->isPluggedIn = false;
        m_device->pieces.release();
        QTRY_COMPARE(m_failures, 1);
        microphone->start(counters());
        QTRY_COMPARE(m_failures, 2);

        m_device->isPluggedIn = true;
        microphone->start(counters());
        m_device->pieces.release();
        QTRY_COMPARE(m_framesHeard, 300);
        QCOMPARE(m_failures, 2);
    }

    void aStuckMicrophoneFails()
    {
        const auto microphone = microphoneOn(opener(), shortPatience);
        microphone->start(counters());
        QTRY_COMPARE(m_failures, 1);
        QCOMPARE(m_framesHeard, 0);
    }
};

QTEST_GUILESS_MAIN(SoundDevicesTest)
#include "sound_devices_test.moc"
