#pragma once

#include "interpreter/measuring/watch.h"
#include "projects/headless/input_script.h"

class QDataStream;

namespace windfall {

// One likely cause of trouble. It holds facts, which become a sentence only when shown, so that it follows
// the interface's language.
struct Advice {
    QString kind;      // "checked-once"
    QString text;      // Of the context "Coach", with a place for each of `words`.
    QStringList words; // The project's own names and numbers.
    QString sprite;    // By name, since the ids of sprites do not outlast a save. "Stage" for the stage.
    BlockId block;     // Empty if it is about no block.
    qint64 frame = 0;  // Zero if it was found by reading.

    // What shows it, in a run from the green flag. These two stay in the process that found it.
    InputScript input;
    QList<Watch> watches;

    QString message() const;
    bool operator==(const Advice& other) const;
};

QDataStream& operator<<(QDataStream& stream, const Advice& advice);
QDataStream& operator>>(QDataStream& stream, Advice& advice);

} // namespace windfall
