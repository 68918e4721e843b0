#pragma once

#include "app/features/lab/lab.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace windfall {

// The controls of time, for under the stage: pause, steps, slow motion and the timeline. It is shown while
// the lab is open, and stays empty until then.
class TimelineStrip : public QWidget {
    Q_OBJECT

public:
    explicit TimelineStrip(Lab& lab, QWidget* parent = nullptr);

    // Under a small stage the timeline gets a row of its own, or the button for a GIF makes way.
    void fitTo(int width);

Q_SIGNALS:
    void gifRequested();

private:
    void followOpening(bool isOpen);
    void build();
    QLayout* makeButtons();
    QToolButton* makeSpeedButton();
    QLayout* makeTimeline();
    void showMode();
    void showPosition();

    Lab& m_lab;
    Player& m_player;
    int m_width = 0;
    QBoxLayout* m_rows = nullptr;
    QToolButton* m_pause = nullptr;
    QToolButton* m_back = nullptr;
    QToolButton* m_speed = nullptr;
    QToolButton* m_gif = nullptr;
    QSlider* m_slider = nullptr;
    QLabel* m_moment = nullptr;
    QLabel* m_shortened = nullptr;
};

} // namespace windfall
