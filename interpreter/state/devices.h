#pragma once

#include "blocks/value.h"

#include <QHash>
#include <QPointF>
#include <QStringList>

namespace windfall {

// Keys go by Scratch's names: "space", "enter", the four arrows, or one upper-case character.
class Keyboard {
public:
    // Empty for a key that Scratch does not know.
    static QString nameOfKey(const QString& key);

    void press(const QString& name, double nowMs);
    void release(const QString& name) { m_down.removeOne(name); }
    // For what a block's input may hold: "any", a name, a word or a key code.
    bool isDown(const Value& key) const;
    const QStringList& keysDown() const { return m_down; }

    // For Makey Makey: whether the keys of "LEFT UP A" were pressed in that order a moment ago.
    bool sawSequence(const QString& sequence, double nowMs);
    void forgetPresses() { m_presses.clear(); }

private:
    QStringList m_down;
    QStringList m_presses;
    QHash<QString, double> m_sequenceSeenUntilMs;
};

struct Mouse {
    QPointF stagePos; // As reported, so it may be fractional or off the stage.
    bool isDown = false;

    // What `mouse x` and `mouse y` give.
    QPointF scriptPos() const;
};

} // namespace windfall
