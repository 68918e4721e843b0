#pragma once

#include "blocks/notation/custom_blocks.h"
#include "blocks/notation/name_table.h"
#include "blocks/notation/reader.h"

namespace windfall::notation {

// What the names in a text mean. Finding out takes a first reading of all of it.
struct Vocabulary {
    NameTable variables;
    NameTable lists;
    CustomBlocks customBlocks;
};

// The block of one line, with its mouths still empty.
struct Statement {
    Block block;
    Shape shape = Shape::Stack;
    int mouths = 0;
    bool takesAnyMouths = false; // It has no row, so each "else" gives it one more.
};

// Turns the pieces of a line into blocks, and gives notice of every guess.
class BlockReader {
public:
    BlockReader(const Phrasebook& phrasebook, const Vocabulary& vocabulary, const KnownNames& known,
                TextNotices& notices);

    // `parameters` are those of the definition that the line stands under.
    Statement read(const ParsedLine& line, int lineNumber, const QList<Parameter>& parameters);
    Block unread(QStringView source, int lineNumber, const QString& reason);
    bool commentAsksForWarp(const ParsedLine& line, int lineNumber);

private:
    Statement statement(const ParsedLine& line);
    Statement definition(const ParsedLine& line);
    bool wantsWarp(const ParsedLine& line);
    std::optional<Statement> labelled(const Piece& piece);
    Block reporter(const Piece& piece);
    Block placeholderFor(const Piece& slot);
    void fillPlaceholders(Block& block);
    Block reporterInSlot(const Piece& piece);
    Block bareReporter(const Piece& piece);
    std::optional<Block> hintedName(const Piece& piece, const QString& name);
    std::optional<Block> parameter(const Piece& piece, const QString& name);
    Block named(const Piece& piece);
    Block variable(const QString& name);
    Block list(const QString& name);
    Block call(const Piece& piece);
    Block raw(const Piece& piece);
    Input rawInput(const QString& name, const Piece& slot);
    Block fromPhrase(const Phrase& phrase, const Piece& piece);
    void fill(Input& input, const Argument& argument, const Piece& slot);
    QString menuValue(const Argument& argument, const Piece& slot);
    QString colourValue(const Argument& argument, const Piece& slot);
    QString spellingIn(const NameTable& table, const QString& name);
    QString checkedName(MenuSource source, const QString& name);
    void noteRespelling(const QString& name, const QString& spelling);
    Block unknownWords(const Piece& piece);
    static QString shortened(QStringView source);
    void noteOnce(TextNotice::Kind kind, const QString& message);

    const Phrasebook& m_phrasebook;
    const Vocabulary& m_vocabulary;
    const KnownNames& m_known;
    TextNotices& m_notices;
    QSet<QString> m_noted;
    QHash<QString, Procedure> m_undefinedCalls; // By code, so that they agree on parameter ids.
    QHash<BlockId, Piece> m_waitingSlots;       // By the id of their placeholder.
    int m_line = 0;
    QList<Parameter> m_parameters;
};

// The text of a comment from its source after "//".
QString commentText(QStringView source);

} // namespace windfall::notation
