#pragma once

#include "interpreter/state/thread.h"
#include "sprites/world/world.h"

namespace windfall {

// The questions of `ask and wait`, which take turns. The first is open.
class Questions {
public:
    // `ticket` is held until the question is answered or dropped.
    void ask(World& world, const Target& asker, const QString& text, Ticket ticket);
    void answer(World& world, const QString& text);
    void dropThoseOf(World& world, TargetId asker);
    void dropAll() { m_queue.clear(); }

    bool holds(Ticket ticket) const;
    // The text for the answer box, if a question is open. Empty if the asker's bubble shows it.
    std::optional<QString> prompt() const;
    const Value& lastAnswer() const { return m_lastAnswer; }
    void forgetAnswer() { m_lastAnswer = QString(); }

private:
    struct Question {
        TargetId asker = noTarget;
        QString text;
        bool inBubble = false;
        Ticket ticket = 0;
    };

    void openFirst(World& world) const;

    QList<Question> m_queue;
    Value m_lastAnswer = QString();
};

// What a bubble shows of a value: numbers to two decimals, and no more than fits.
QString bubbleText(const Value& value);

} // namespace windfall
