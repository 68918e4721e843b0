#pragma once

#include <QHash>
#include <QObject>

class QKeyEvent;

namespace windfall {

class Player;

// Gives the project every key that no widget of `widget`'s window has used, unless text is being typed.
// A held key repeats, as in Scratch, and is let go of wherever the keyboard has gone meanwhile.
class ProjectKeys : public QObject {
    Q_OBJECT

public:
    ProjectKeys(Player& player, QWidget* widget);

Q_SIGNALS:
    void pressed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);

    Player& m_player;
    QWidget* m_widget;
    // By physical key, since Shift may change a key's name between its press and its release.
    QHash<qint64, QString> m_heldNames;
};

} // namespace windfall
