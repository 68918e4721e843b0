#pragma once

#include "blocks/notation/custom_blocks.h"

namespace windfall::notation {

// Writes the line of one block. It adds a hint only where the reader would otherwise take the block for
// another, which depends on the names and definitions in the rest of the text.
class BlockWriter {
public:
    struct Line {
        QString text;
        int mouths = 0;
        bool isHat = false;
    };

    // Where a block stands. Files that were edited by hand have blocks where their shapes do not fit.
    struct Place {
        bool isTop = false;
        bool isLast = false;
    };

    BlockWriter(const Scripts& scripts, const BlockLanguage& language, const Catalogue& catalogue);

    // Must be called in reading order, since a definition sets the parameters of the lines under it.
    Line line(const Block& block, Place place);

private:
    struct Wording {
        QString label;
        QStringList hints;
        bool isAngle = false;

        QString text() const;
    };

    const BlockSpec* fittingRow(const Block& block) const;
    QString reporter(const Block& block, bool isInBooleanSlot, bool withComment = true) const;
    Wording reporterWording(const Block& block, bool isInBooleanSlot) const;
    Wording name(const Block& block) const;
    Wording definition(const Block& block) const;
    Wording call(const Block& block, bool isInSlot) const;
    Wording raw(const Block& block) const;
    QString rawSlot(const Input& input) const;
    Wording labelled(const BlockSpec& spec, const Block& block) const;
    QString label(const BlockSpec& spec, const Block& block, bool withReporters) const;
    QString slot(const Argument& argument, const Input* input, bool withReporters) const;
    QString menu(const Argument& argument, const QString& value) const;
    bool isParameter(const QString& name) const;

    const BlockLanguage& m_language;
    Phrasebook m_phrasebook;
    CustomBlocks m_customBlocks;
    QSet<QString> m_nameKeys;  // Of all variables and lists.
    QSet<QString> m_listNames; // In folded case.
    QList<Parameter> m_parameters;
};

} // namespace windfall::notation
