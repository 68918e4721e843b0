#pragma once

#include "app/features/work/session.h"

class QAction;
class QPushButton;

namespace windfall {

class StagePanel;

// The two ways to a GIF. Both take their frames from the run's history, so recording only notes where to
// begin. The stage's panel owns this.
class GifCommands : public QObject {
    Q_OBJECT

public:
    GifCommands(Session& session, StagePanel& stage);

    QAction* recordAction() const { return m_record; }
    QAction* recentAction() const { return m_recent; }

private:
    void startRecording();
    void followRecording();
    void endRecording();
    void offer(qint64 frames);

    Session& m_session;
    Player& m_player;
    StagePanel& m_stage;
    QAction* m_record;
    QAction* m_recent;
    QPushButton* m_stop;
    std::optional<qint64> m_recordingFrom;
};

} // namespace windfall
