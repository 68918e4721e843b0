#pragma once

#include "app/features/sound/waveform.h"
#include "sprites/audio/sound_edits.h"

#include <QWidget>

#include <optional>

namespace windfall {

// Shows a sound and lets a part of it be selected: by dragging across it, by dragging either end of the
// selection, or with the arrow keys (the end; with Shift, the start).
class WaveformView : public QWidget {
    Q_OBJECT

public:
    explicit WaveformView(QWidget* parent = nullptr);

    // Also clears the selection.
    void setSamples(const Samples& samples);
    // Empty if nothing is selected.
    FrameRange selection() const { return m_selection; }
    void setSelection(FrameRange selection);
    // The frame that is being heard.
    void setPlayPosition(std::optional<qsizetype> frame);

    double xOf(qsizetype frame) const;

Q_SIGNALS:
    void selectionChanged();
    void playRequested();
    void cutRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF soundArea() const;
    qsizetype frameAt(double x) const;
    // The other end of the selection, if `x` is on one of its ends.
    std::optional<qsizetype> anchorForHandleAt(double x) const;
    void nudge(bool movesStart, int direction);
    void paintRuler(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;

    Waveform m_waveform;
    qsizetype m_frameCount = 0;
    double m_seconds = 0;
    FrameRange m_selection;
    std::optional<qsizetype> m_dragAnchor;
    std::optional<qsizetype> m_playPosition;
};

} // namespace windfall
