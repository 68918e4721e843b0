#pragma once

#include "app/document/player.h"
#include "sprites/drawing/gif_encoder.h"

#include <QBuffer>
#include <QDialog>
#include <QMovie>
#include <QTimer>

class QLabel;

class QPushButton;
class QSpinBox;

namespace windfall {

// Makes a GIF out of the frames that led up to the one on the stage, shows it, and saves it. The run is
// paused meanwhile. It deletes itself when closed.
class GifDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int framesPerSecond = 30;
    static constexpr int longestSeconds = 30;

    // `frames` is how many to take at first. `name` is for the file.
    GifDialog(Player& player, qint64 frames, QString name, QWidget* parent);

private:
    void begin(qint64 frames);
    void encodeSome();
    void showResult();
    void save();

    Player& m_player;
    QString m_name;
    qint64 m_lastFrame;
    qint64 m_firstFrame = 0;
    std::optional<Runtime> m_replay;
    std::optional<GifEncoder> m_encoder;
    QTimer m_turns{this};
    QBuffer m_gif;
    QLabel* m_picture;
    QLabel* m_status;
    QSpinBox* m_seconds;
    QPushButton* m_save;
    std::unique_ptr<QMovie> m_movie;
};

} // namespace windfall
