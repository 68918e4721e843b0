#pragma once

#include <QWidget>

namespace windfall {

class PanelGrip;

// The place under the editor for an example's notes or a lesson's task. It is there while one of its panels
// is not hidden, and as tall as that needs.
class ReadingBand : public QWidget {
    Q_OBJECT

public:
    ReadingBand();

    void addPanel(QWidget* panel);
    PanelGrip& grip() { return *m_grip; }
    // `room` is shared with the editor. `wish` is the height that the user has dragged it to, or 0.
    void setRoom(int room, int wish);
    void setMakingWay(bool makesWay);

Q_SIGNALS:
    void panelOpened();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    PanelGrip* m_grip;
    int m_room = 0;
    int m_wish = 0;
    bool m_makesWay = false;
};

} // namespace windfall
