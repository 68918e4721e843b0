#pragma once

#include <QList>
#include <QString>

namespace windfall {

// Something that the user should know about how their text was read.
struct TextNotice {
    enum class Kind {
        Unread,      // It became a marked block that does nothing.
        Guess,       // The text was repaired, or could be read in two ways.
        UnknownName, // It names something that is not there.
        Created,     // A variable, list, message or custom block was made for it.
    };

    Kind kind = Kind::Guess;
    int line = 0;    // From 1. Zero if it is about no one line.
    QString message; // Translated plain text, which may quote the user's.

    // The message, after its line number if it has one.
    QString toString() const;
    bool operator==(const TextNotice&) const = default;
};

using TextNotices = QList<TextNotice>;

// Null if all of the text was read.
const TextNotice* firstUnread(const TextNotices& notices);

} // namespace windfall
