#include "app/features/sound/record_dialog.h"

#include "app/features/sound/waveform_view.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "sprites/audio/sound_file.h"

#include <QBoxLayout>

namespace windfall {
namespace {

constexpr quint64 recordingVoice = 2;
constexpr int secondsShownLive = 4;

} // namespace

RecordDialog::RecordDialog(Microphone& microphone, AudioOutput& output, QWidget* parent)
    : QDialog(parent), m_microphone(microphone), m_output(output), m_waveform(new WaveformView),
      m_status(wrappedLabel({}, nullptr, Role::Muted)), m_record(textButton({}, nullptr, Role::Danger)),
      m_listen(textButton(tr("Listen"))), m_keep(textButton(tr("Keep"), nullptr, Role::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Record a sound"));
    resize(600, 340);
    m_status->setObjectName("status");
    m_record->setObjectName("record");
    m_listen->setObjectName("listen");
    m_listen->setIcon(themeIcon("play"));
    m_keep->setObjectName("keep");
    QPushButton* cancel = textButton(tr("Cancel"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_record);
    buttons->addWidget(m_listen);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_keep);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(windowTitle(), nullptr, Role::Title));
    layout->addWidget(m_status);
    layout->addWidget(m_waveform, 1);
    layout->addLayout(buttons);

    connect(m_record, &QPushButton::clicked, this, [this] { setRecording(!m_isRecording); });
    connect(m_listen, &QPushButton::clicked, this,
            [this] { m_output.play(recordingVoice, soundFromSamples({}, chosenPart()), {}); });
    connect(m_waveform, &WaveformView::playRequested, m_listen, &QPushButton::click);
    connect(cancel, &QPushButton::clicked, this, &QWidget::close);
    askBeforeDiscarding(this, [this] { return m_recording.frameCount() + m_take.frameCount() > 0; });
    connect(m_keep, &QPushButton::clicked, this, &QDialog::accept);
    setRecording(false);
    m_record->setFocus();
}

void RecordDialog::done(int result)
{
    setRecording(false);
    QDialog::done(result);
    if (result == Accepted)
        Q_EMIT recorded(chosenPart());
}

void RecordDialog::setRecording(bool isRecording)
{
    m_output.stop(recordingVoice);
    m_microphone.stop();
    if (!m_take.values.isEmpty())
        m_recording = std::exchange(m_take, {});
    if (std::exchange(m_isRecording, isRecording) != isRecording)
        m_waveform->setSamples(isRecording ? m_take : m_recording);

    const bool hasSound = !isRecording && !m_recording.values.isEmpty();
    m_waveform->setEnabled(hasSound);
    m_listen->setEnabled(hasSound);
    m_keep->setEnabled(hasSound);
    m_record->setText(isRecording ? tr("Stop") : hasSound ? tr("Record again") : tr("Record"));
    m_record->setIcon(themeIcon(isRecording ? "stop" : "sound/microphone", themeColours().onAccent));
    m_status->setText(isRecording ? tr("Recording…")
                      : hasSound  ? tr("To keep only a part, drag across the wave.")
                                  : tr("Press Record, and then make your sound."));
    if (isRecording)
        m_microphone.start({[this](const Samples& heard) { append(heard); }, [this] { showFailure(); }});
}

void RecordDialog::append(const Samples& samples)
{
    m_take.rate = samples.rate;
    const qsizetype room = qsizetype(longestRecordingSeconds) * samples.rate - m_take.frameCount();
    m_take.values += samples.values.mid(0, room);
    if (samples.frameCount() >= room) {
        setRecording(false);
        return;
    }
    // The wave grows from the left, and then scrolls.
    const qsizetype shownFrames = qsizetype(secondsShownLive) * samples.rate;
    const qsizetype end = m_take.frameCount();
    Samples latest = partOf(m_take, {std::max<qsizetype>(end - shownFrames, 0), end});
    latest.values.resize(shownFrames);
    m_waveform->setSamples(latest);
    m_status->setText(tr("Recording… %1").arg(clockText(m_take.seconds())));
}

void RecordDialog::showFailure()
{
    setRecording(false);
    m_status->setText(
        tr("The microphone is not working. Check that it is plugged in and switched on, and try again."));
}

Samples RecordDialog::chosenPart() const
{
    return m_waveform->selection().size() > 0 ? partOf(m_recording, m_waveform->selection()) : m_recording;
}

} // namespace windfall
