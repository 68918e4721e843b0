#pragma once

#include "app/features/stage/stage_canvas.h"
#include "interpreter/timeline.h"

#include <QTimer>
#include <QWidget>

namespace windfall {

// Plays a recorded run over and over, while it is on the screen. A click pauses it.
class RunViewer : public QWidget {
    Q_OBJECT

public:
    explicit RunViewer(QWidget* parent = nullptr);

    // Null shows nothing.
    void play(std::unique_ptr<Timeline> run);
    // Null while it shows nothing.
    const Runtime* present() const { return m_present ? &*m_present : nullptr; }
    void advance();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followState();

    std::unique_ptr<Timeline> m_run;
    std::optional<Runtime> m_present;
    StageCanvas m_canvas;
    QTimer m_beat{this};
    int m_framesAtEnd = 0;
    bool m_isPaused = false;
};

} // namespace windfall
