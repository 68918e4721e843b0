#include "app/platform/desktop/sound_stream.h"
#include "sprites/audio/mixer.h"

#include <QTimer>

#include <atomic>
#include <mutex>
#include <thread>

namespace windfall {
namespace {

using OutputOpener = std::function<std::unique_ptr<OutputStream>()>;

constexpr std::chrono::milliseconds playedPiece{10};
constexpr size_t playedPieceFrames = Mixer::rate * playedPiece.count() / 1000;
constexpr int piecesBetweenTries = 50;

// What a speaker shares with its thread, which may outlive it.
struct Playback {
    std::mutex mutex; // For the mixer. It is never held while a device is used.
    Mixer mixer;
    std::atomic<bool> isWanted = true;
    std::atomic<bool> hasPulled = false; // These two since the last check.
    std::atomic<bool> wasHeard = false;
};

void feedOutput(const std::shared_ptr<Playback>& playback, const OutputOpener& open)
{
    std::vector<StereoFrame> frames(playedPieceFrames);
    const auto pull = [&] {
        const std::scoped_lock lock(playback->mutex);
        playback->mixer.pull(frames);
        playback->hasPulled = true;
        return playback->isWanted.load();
    };
    while (playback->isWanted) {
        for (const auto stream = open(); stream && pull() && stream->write(frames);)
            playback->wasHeard = true;
        // Sounds keep their time while there is no device.
        for (int piece = 0; piece < piecesBetweenTries && pull(); ++piece)
            std::this_thread::sleep_for(playedPiece);
    }
}

// Opens the device for the first sound, and closes it again after some seconds of silence. A thread feeds
// it, so a busy window does not make the sound stutter.
class StreamSpeaker final : public AudioOutput {
public:
    StreamSpeaker(OutputOpener open, std::function<void()> onLost, std::chrono::milliseconds patience)
        : m_open(std::move(open)), m_onLost(std::move(onLost))
    {
        m_check.setInterval(patience);
        m_check.callOnTimeout([this] { check(); });
    }
    ~StreamSpeaker() override { close(); }
    Q_DISABLE_COPY_MOVE(StreamSpeaker)

    void play(quint64 voice, const Sound& sound, const VoiceSettings& settings) override
    {
        open();
        mix(&Mixer::play, voice, sound, settings);
    }
    void playNote(int instrument, double midiNote, double seconds, double volume) override
    {
        open();
        mix(&Mixer::playNote, instrument, midiNote, seconds, volume);
    }
    void playDrum(int drum, double volume) override
    {
        open();
        mix(&Mixer::playDrum, drum, volume);
    }
    void adjust(quint64 voice, const VoiceSettings& settings) override
    {
        mix(&Mixer::adjust, voice, settings);
    }
    void stop(quint64 voice) override { mix(&Mixer::stop, voice); }
    void stopAll() override { mix(&Mixer::stopAll); }

private:
    template <typename Call, typename... Arguments>
    void mix(Call call, const Arguments&... arguments)
    {
        if (m_playback) {
            const std::scoped_lock lock(m_playback->mutex);
            std::invoke(call, m_playback->mixer, arguments...);
        }
    }

    void open()
    {
        m_wasSilent = false;
        if (m_playback)
            return;
        m_playback = std::make_shared<Playback>();
        std::thread(feedOutput, m_playback, m_open).detach();
        m_check.start();
    }

    void close()
    {
        m_check.stop();
        mix(&Mixer::clear);
        if (m_playback)
            std::exchange(m_playback, nullptr)->isWanted = false;
    }

    void check()
    {
        const bool wasLost = std::exchange(m_isLost, !m_playback->wasHeard.exchange(false));
        // Sounds that piled up behind a stuck device would all come at once.
        if (m_wasSilent || !m_playback->hasPulled.exchange(false))
            close();
        mix([this](const Mixer& mixer) { m_wasSilent = mixer.isSilent(); });
        if (m_isLost && !wasLost)
            m_onLost();
    }

    OutputOpener m_open;
    std::function<void()> m_onLost;
    std::shared_ptr<Playback> m_playback; // Null while closed.
    QTimer m_check;
    bool m_wasSilent = false; // At the last check, with nothing played since.
    bool m_isLost = false;
};

} // namespace

std::unique_ptr<AudioOutput> speakerOn(std::function<std::unique_ptr<OutputStream>()> open,
                                       std::function<void()> onLost, std::chrono::milliseconds patience)
{
    return std::make_unique<StreamSpeaker>(std::move(open), std::move(onLost), patience);
}

std::unique_ptr<AudioOutput> systemSpeaker(std::function<void()> onLost)
{
    return speakerOn(openOutputStream, std::move(onLost));
}

} // namespace windfall
