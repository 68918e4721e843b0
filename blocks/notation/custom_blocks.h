#pragma once

#include "blocks/notation/phrasebook.h"

namespace windfall::notation {

// The key that the line of a call to this custom block has.
QString keyOfCode(const QString& code);

// The code that a call's own words and brackets suggest: `jump (5) <>` gives "jump %s %b".
QString codeOfCall(const Piece& call);

bool isDefinition(const Piece& line, const Phrasebook& phrasebook);
// What a define line declares, with fresh parameter ids. None if a slot of it is not a plain name.
std::optional<Procedure> declaredProcedure(const Piece& line, const Phrasebook& phrasebook);

// The custom blocks that a text can call. Each code has one set of parameter ids.
class CustomBlocks {
public:
    struct Entry {
        Procedure procedure;
        bool isInText = false;
    };

    void add(const Procedure& procedure, bool isInText);

    // Null if there is none. Of those with the call's key, the nearest in spelling.
    const Entry* find(const Piece& call) const;
    const Entry* withCode(const QString& code) const;
    qsizetype countWithKey(const QString& key) const;
    bool startsKey(const QString& prefix) const;

private:
    QHash<QString, Entry> m_byCode;
    std::map<QString, QStringList> m_codesByKey;
};

} // namespace windfall::notation
