#pragma once

#include "app/features/sound/sound_worker.h"
#include "sprites/audio/audio_output.h"
#include "sprites/audio/sound_draft.h"

#include <QVariantAnimation>
#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QLayout;
class QLineEdit;
class QToolButton;

namespace windfall {

class WaveformView;

// One sound's name, waveform and tools. A tool acts on the selection, or else on the whole sound.
// It only shows and asks: its owner edits the project on each signal, and then calls setSound().
class SoundEditor : public QWidget {
    Q_OBJECT

public:
    explicit SoundEditor(AudioOutput& output, QWidget* parent = nullptr);

    // The selection stays if the sound's file is the same.
    void setSound(const Sound& sound);
    void stopPlaying();

Q_SIGNALS:
    void renamed(const QString& name);
    // `title` is for the undo stack.
    void edited(const windfall::Sound& sound, const QString& title);
    void copiedToNew(const windfall::Samples& part);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tool {
        SoundEdit edit;
        QString name; // Of its icon and button.
        QString label;
        QString tip;
        QToolButton* button = nullptr;
    };

    static QList<Tool> allTools();
    QLayout* makeHeader();
    void addClipboardButtons(QBoxLayout& row);
    void makeTools();
    void arrangeTools();
    void copy();
    void paste();
    const Samples& samples() const { return m_draft.samples(); }
    FrameRange chosenRange() const;
    void use(SoundEdit edit);
    void apply(const QString& title, SoundEdit edit, FrameRange range, const Samples& pasted = {});
    void finishEdit(const Result<SoundDraft::Outcome>& outcome, const QString& title);
    void togglePlaying();
    void showPlaying(bool isPlaying);
    void updateControls();

    AudioOutput& m_output;
    Sound m_sound;
    SoundDraft m_draft;
    QString m_problem; // Why the sound cannot be shown.
    QList<Tool> m_tools = allTools();
    QLineEdit* m_name;
    QLabel* m_facts;
    QLabel* m_hint;
    QToolButton* m_play;
    WaveformView* m_waveform;
    QGridLayout* m_toolGrid;
    int m_toolRows = 0;
    QVariantAnimation m_playCursor;
    SoundWorker m_worker{this};
};

} // namespace windfall
