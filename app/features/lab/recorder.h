#pragma once

#include "app/document/player.h"
#include "interpreter/measuring/recording.h"

#include <QTimer>

namespace windfall {

// Keeps a Recording in step with a Player's timeline, through rewinds and new runs. What was played before
// it began is measured from a replay, latest frames first and in short slices, so the window stays alive.
// It follows more than is asked for, so that most watches have their history at once.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(const Player& player, const QList<Watch>& watches);

    const Recording& recording() const { return m_recording; }
    void require(const QList<Watch>& watches);
    // Begins again with the timeline as it is now.
    void restart();
    bool isCatchingUp() const { return m_lastMissing >= heldFrames().first; }

Q_SIGNALS:
    // A run has given way to another: a new one, or a rewound one that has taken another course.
    void runEnded(const windfall::Recording& run);
    void caughtUpSome();

private:
    Stretch heldFrames() const;
    void startRecording();
    void recordPlayedFrame();
    void dropFramesAfter(qint64 frame);
    void catchUp();
    void replayOneFrame();

    const Player& m_player;
    QList<Watch> m_required;
    Recording m_recording;
    qint64 m_lastFrame = 0;
    std::optional<Recording> m_rewoundRun; // For as long as the run goes the same way again.

    QTimer m_catchUpTimer;
    qint64 m_lastMissing = 0;
    std::optional<Runtime> m_replay; // On its way from m_replayStart to m_lastMissing.
    qint64 m_replayStart = 0;
};

} // namespace windfall
