#pragma once

#include <QStringList>

// Names as people and learning platforms write them.

namespace windfall {

// Only its letters and digits, in small letters: "O'Birch, Zoë" gives "obirchzoë".
QString squashedName(const QString& name);
QString withoutAccents(const QString& text);
// Squashed, beginning with each of its words in turn, since the family name may come first or last.
QStringList nameOrders(const QString& name);
// Two to four words with capitals, or a few Chinese, Japanese or Korean characters.
bool looksLikeName(const QString& text);
bool shareAWord(const QString& name, const QString& other);

// Puts "a2" before "a10", "Émile" among the Es, and punctuation first. QCollator differs between systems.
QString sortingKey(const QString& name);

} // namespace windfall
