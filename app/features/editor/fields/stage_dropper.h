#pragma once

#include <QImage>
#include <QMouseEvent>
#include <QWidget>

#include <functional>

namespace windfall {

class Callout;
class ColourPicker;

// A still of the stage with a magnifying glass, to take a colour from.
class StageDropper : public QWidget {
    Q_OBJECT

public:
    explicit StageDropper(QImage stage);

Q_SIGNALS:
    void picked(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { aimAt(event->pos()); }
    void mousePressEvent(QMouseEvent* event) override { aimAt(event->pos()); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void aimAt(QPoint pixel);

    QImage m_stage;
    QPoint m_aim;
};

// Presents the picker with a button below it, which swaps the two for a dropper until a colour is taken.
void presentWithDropper(Callout& callout, ColourPicker* picker,
                        const std::function<QImage()>& takeStagePicture);

} // namespace windfall
