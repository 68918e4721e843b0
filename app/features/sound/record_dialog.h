#pragma once

#include "app/platform/sound_devices.h"

#include <QDialog>

class QLabel;

namespace windfall {

class WaveformView;

// Records one sound, which can be heard and recorded again before it is kept. It deletes itself when closed.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int longestRecordingSeconds = 300;

    RecordDialog(Microphone& microphone, AudioOutput& output, QWidget* parent);

    void done(int result) override;

Q_SIGNALS:
    // Only the selected part, if there is one.
    void recorded(const windfall::Samples& samples);

private:
    void setRecording(bool isRecording);
    void append(const Samples& samples);
    void showFailure();
    Samples chosenPart() const;

    Microphone& m_microphone;
    AudioOutput& m_output;
    Samples m_recording; // The last one that has any sound.
    Samples m_take;      // The one under way.
    bool m_isRecording = false;
    WaveformView* m_waveform;
    QLabel* m_status;
    QPushButton* m_record;
    QPushButton* m_listen;
    QPushButton* m_keep;
};

} // namespace windfall
