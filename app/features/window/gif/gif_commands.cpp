#include "app/features/window/gif/gif_commands.h"

#include "app/features/stage/stage_panel.h"
#include "app/features/window/gif/gif_dialog.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QAction>

namespace windfall {

GifCommands::GifCommands(Session& session, StagePanel& stage)
    : QObject(&stage), m_session(session), m_player(session.document().player()), m_stage(stage),
      m_record(new QAction(tr("Record a GIF"), this)),
      m_recent(new QAction(tr("Make a GIF of What Just Happened…"), this)),
      m_stop(textButton({}, &stage, Role::Danger))
{
    constexpr qint64 recentSeconds = 10;
    m_stop->setObjectName("stopRecording");
    m_stop->setIcon(themeIcon("stop", themeColours().onAccent));
    m_stop->setAccessibleName(tr("Stop recording"));
    m_stop->setToolTip(m_stop->accessibleName());
    m_stop->hide();
    stage.addToBar(m_stop);

    connect(m_record, &QAction::triggered, this, &GifCommands::startRecording);
    connect(m_recent, &QAction::triggered, this,
            [this] { offer(recentSeconds * GifDialog::framesPerSecond); });
    connect(m_stop, &QPushButton::clicked, this,
            [this] { offer(m_player.runtime().frame() - m_recordingFrom.value_or(0)); });
    connect(&m_player, &Player::frameFinished, this, &GifCommands::followRecording);
    connect(&m_player, &Player::historyRestarted, this, [this] {
        if (m_recordingFrom)
            m_recordingFrom = m_player.timeline().originFrame();
    });
    connect(&session, &Session::aboutToStart, this, &GifCommands::endRecording);
}

void GifCommands::startRecording()
{
    if (m_player.runtime().isRunning())
        m_player.setPaused(false);
    else
        m_stage.flagAction()->trigger();
    m_recordingFrom = m_player.runtime().frame();
    m_stop->show();
    followRecording();
    showToast(&m_stage, tr("Recording. Play now, then click the button that counts the seconds."));
}

void GifCommands::followRecording()
{
    if (!m_recordingFrom)
        return;
    const qint64 frames = std::max<qint64>(m_player.runtime().frame() - *m_recordingFrom, 0);
    m_stop->setText(tr("%1 s").arg(frames / GifDialog::framesPerSecond));
    if (frames < qint64(GifDialog::longestSeconds) * GifDialog::framesPerSecond)
        return;
    endRecording();
    // The player is in the middle of its turn.
    QMetaObject::invokeMethod(
        this, [this, frames] { offer(frames); }, Qt::QueuedConnection);
}

void GifCommands::endRecording()
{
    m_recordingFrom.reset();
    m_stop->hide();
}

void GifCommands::offer(qint64 frames)
{
    endRecording();
    const Timeline& timeline = m_player.timeline();
    if (frames <= 0 || std::min(m_player.runtime().frame(), timeline.lastFrame()) <= timeline.firstFrame())
        return showToast(&m_stage, tr("Nothing has happened yet. Click the green flag, and try again."));
    (new GifDialog(m_player, frames, m_session.work().name(), &m_stage))->open();
}

} // namespace windfall
