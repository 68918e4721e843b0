#pragma once

#include <QStringList>

#include <optional>

// The notation's smallest parts: characters, their escapes, and the ways people mistype them.

namespace windfall::notation {

// One character of the text, which an escape may spell with several.
struct Symbol {
    QChar letter;
    // What it means to the grammar: 0 if it is escaped, ' ' for any space, ASCII for a full-width form.
    char16_t syntax = 0;
    int length = 1;
};

Symbol symbolAt(QStringView source, qsizetype at);

// What the source of a text slot or a comment says.
QString readText(QStringView source);
// The same for a name, in which runs of spaces count as one and those around it as none.
QString readName(QStringView source);
QStringList readWords(QStringView source);
// The source without a menu's closing " v". None if it has no such ending.
std::optional<QStringView> withoutMenuMark(QStringView source);

// The inverses. A menu's name stands in square brackets, where fewer characters are special.
QString escapeText(const QString& text);
QString escapeComment(const QString& text, bool escapeBrackets = false);
QString escapeName(const QString& name);
QString escapeMenuName(const QString& name);
QString escapeWord(const QString& word);
QString escapeLabel(const QString& words);

// Stands for a slot in a key.
constexpr QChar slotMark = u'\x1';

// What is left of a label's words without case, accents, spaces, punctuation and the many spellings of icons.
QString labelKey(QStringView words);
// The same for a menu's item, which keeps its punctuation: it may be a key.
QString menuKey(const QString& spelling);

// The digits of any script, and typographic minus signs, become ASCII.
QString plainDigits(QString text);
bool spellsNumber(const QString& text);
bool spellsColour(const QString& text);
bool hasLetters(QStringView text);

} // namespace windfall::notation
