#pragma once

#include <QStringList>

#include <optional>

// The brackets of one line, as a tree. It knows nothing of any block.

namespace windfall::notation {

// Of blocks inside blocks, mouths included. It bounds every recursion here, and is what a project file may
// hold.
constexpr int maxNesting = 500;
constexpr int maxSlots = 500; // Of one block.

// What follows "::".
struct Hints {
    QStringList words;

    bool has(QStringView word) const { return words.contains(word, Qt::CaseInsensitive); }
    // Of a word such as "code=jump".
    std::optional<QString> value(QStringView name) const;
};

// A part of a line. Its views point into the text that was parsed.
struct Piece {
    enum class Kind {
        Words,
        Text,   // [hello]
        Number, // (10) or ()
        Menu,   // [name v] or (name v)
        Round,  // (a reporter)
        Angle,  // <a boolean>
        Line,
    };

    Kind kind = Kind::Words;
    QString text;       // What it says, for the first four kinds.
    QStringView source; // With its brackets and hints.
    QStringView body;   // Without them.
    QList<Piece> parts;
    Hints hints;
    int depth = 0; // Of the reporters in it.

    bool isSlot() const { return kind != Kind::Words; }
    bool isBlock() const { return kind == Kind::Round || kind == Kind::Angle; }
    bool isOnlyWords() const { return parts.isEmpty() || (parts.size() == 1 && !parts.first().isSlot()); }
    QList<const Piece*> slotParts() const;
    // The labelKey() of its parts, with a slotMark for each slot.
    QString key() const;
};

struct ParsedLine {
    enum class Fault { None, MissingCloser, StrayBracket, TooDeep };

    Piece piece;
    std::optional<QStringView> comment; // Its source, after "//".
    Fault fault = Fault::None;          // Missing closers have been supplied.
};

ParsedLine parseLine(QStringView source);

// The length of the bracketed piece at the start of `source`. Zero if none starts there, or if it never
// closes.
qsizetype bracketedLength(QStringView source);

// The same piece with each number among its words made a slot: "move 10 steps".
Piece withNumbersAsSlots(const Piece& piece);

} // namespace windfall::notation
