#pragma once

#include "blocks/language/block_language.h"

#include <QSet>

#include <map>
#include <span>

namespace windfall::notation {

// One way to write a block.
struct Phrase {
    const BlockSpec* spec = nullptr;
    QList<int> arguments; // For each slot, in the order written, its index in the row's arguments.
    QMap<QString, QString> fixedValues;

    bool operator==(const Phrase&) const = default;
};

// Every wording that one language has for the blocks of a catalogue, by labelKey().
struct PhraseIndex {
    // Made when first asked for, and kept for as long as the thread lives.
    static const PhraseIndex& of(const Catalogue& catalogue, const BlockLanguage& language);

    std::span<const Phrase> withKey(const QString& key) const;

    QString language;
    std::map<QString, QList<Phrase>> phrases;
    QSet<QString> reporterLabels; // Today's, of those without slots.
    // From the spellings of menu items to their English labels.
    QMultiHash<QString, QString> exactItems;
    QMultiHash<QString, QString> looseItems;
    QMap<BlockLanguage::Keyword, QSet<QString>> keywords;
    // The words for "define", by where they stand.
    QStringList beforeSignature;
    QStringList afterSignature;
};

bool isReporterShape(Shape shape);

} // namespace windfall::notation
