#include "blocks/notation/reader.h"

#include "blocks/notation/scanned_text.h"
#include "blocks/notation/tidy.h"
#include "blocks/notation/unread.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall {
namespace {

using namespace notation;

// Stacks the blocks of a scanned text into scripts, without recursion.
class ScriptAssembler {
public:
    ScriptAssembler(const ScannedText& scanned, const KnownNames& known)
        : m_scanned(scanned), m_reading{.notices = scanned.notices},
          m_reader(scanned.phrasebook, scanned.vocabulary, known, m_reading.notices)
    {
    }

    Reading assemble()
    {
        const ScannedLine* previous = nullptr;
        for (const ScannedLine& line : m_scanned.lines) {
            addLine(line, previous);
            previous = &line;
        }
        finishScript();
        std::ranges::stable_sort(m_reading.notices, {}, &TextNotice::line);
        return std::move(m_reading);
    }

private:
    // The script itself, or a mouth that is still open.
    struct Frame {
        Statement owner;
        int line = 0;
        int mouth = 0;
        QList<Stack> stacks = {Stack()}; // All but the first came after a cap, which nothing can follow.
        bool isCapped = false;
    };

    int openMouths() const { return int(m_frames.size()) - 1; }
    void guess(int line, const QString& message)
    {
        m_reading.notices.append({TextNotice::Kind::Guess, line, message});
    }

    void addLine(const ScannedLine& line, const ScannedLine* previous)
    {
        const bool isLikePrevious = previous && previous->role == line.role;
        switch (line.role) {
        case ScannedLine::Role::Prose:
            addComment(line.source.trimmed().toString(), isLikePrevious);
            [[fallthrough]];
        case ScannedLine::Role::Blank:
            if (openMouths() == 0 || line.spareEnds == 0)
                finishScript();
            return;
        case ScannedLine::Role::Block:
            addBlock(line);
            return;
        case ScannedLine::Role::Else:
            addElse(line);
            break;
        case ScannedLine::Role::End:
            addEnd(line);
            break;
        case ScannedLine::Role::Comment:
            if (previous && previous->isDefinition && previous->role == ScannedLine::Role::Block)
                takeWarpFrom(line);
            break;
        }
        if (line.parsed.comment)
            addComment(commentText(*line.parsed.comment),
                       isLikePrevious && line.role == ScannedLine::Role::Comment);
    }

    void addComment(const QString& text, bool joinsLast)
    {
        if (joinsLast)
            m_reading.comments.last().text += u'\n' + text;
        else
            m_reading.comments.append({.id = newId(), .text = text});
    }

    // For the definition on the line above.
    void takeWarpFrom(const ScannedLine& comment)
    {
        std::optional<Procedure>& procedure = m_frames.last().stacks.last().last().procedure;
        if (procedure && !procedure->warp)
            procedure->warp = m_reader.commentAsksForWarp(comment.parsed, comment.number);
    }

    Statement misplaced(const ScannedLine& line, const QString& reason)
    {
        return {m_reader.unread(line.source.trimmed(), line.number, reason)};
    }

    Statement statementOf(const ScannedLine& line)
    {
        if (openMouths() + line.parsed.piece.depth + (line.hasMouth ? 1 : 0) >= maxNesting) {
            m_mouthsLeftShut += line.hasMouth ? 1 : 0;
            return misplaced(
                line, QCoreApplication::translate("Notation", "It has too many blocks inside one another."));
        }
        if (isReporterShape(line.shape) && (openMouths() > 0 || m_isUnderHat))
            return misplaced(
                line, QCoreApplication::translate(
                          "Notation", "This block gives a value, so it belongs in a slot of another block."));
        Statement statement = m_reader.read(line.parsed, line.number, m_parameters);
        // An "end" that nothing else needs shows that the unread block was a C-block.
        if (isUnread(statement.block) && statement.shape != Shape::Hat && line.spareEnds > openMouths()
            && openMouths() + 1 < maxNesting) {
            statement.mouths = 1;
            statement.takesAnyMouths = true;
        }
        return statement;
    }

    void addBlock(const ScannedLine& line)
    {
        // Lessons list loose blocks, reporters too, with no empty lines between them.
        if (line.shape == Shape::Hat || (isReporterShape(line.shape) && openMouths() == 0 && !m_isUnderHat))
            finishScript();
        m_isUnderHat |= line.shape == Shape::Hat;
        Statement statement = statementOf(line);
        if (statement.shape == Shape::Hat && statement.block.procedure)
            m_parameters = statement.block.procedure->parameters;
        if (statement.mouths > 0) {
            m_frames.append({.owner = std::move(statement), .line = line.number});
            return;
        }
        append(statement, line.number);
        if (isReporterShape(statement.shape))
            finishScript();
    }

    void append(const Statement& statement, int line)
    {
        Frame& frame = m_frames.last();
        if (frame.isCapped)
            frame.stacks.emplace_back();
        if (frame.isCapped && !isUnread(statement.block)) {
            guess(line,
                  QCoreApplication::translate(
                      "Notation",
                      "Nothing can join on under the block before this one, so it starts a new script."));
        }
        frame.stacks.last().append(statement.block);
        frame.isCapped = statement.shape == Shape::Cap;
    }

    void addElse(const ScannedLine& line)
    {
        if (m_mouthsLeftShut > 0)
            return;
        Statement& owner = m_frames.last().owner;
        if (owner.block.opcode == u"control_if") {
            owner.block.opcode = QStringLiteral("control_if_else");
            owner.mouths = 2;
        }
        if (!owner.takesAnyMouths && m_frames.last().mouth + 1 >= owner.mouths) {
            append({m_reader.unread(line.parsed.piece.source, line.number,
                                    QCoreApplication::translate(
                                        "Notation", "It belongs to no “if”. Is an “end” missing above it?"))},
                   line.number);
            return;
        }
        fillMouth(m_frames.last());
    }

    void addEnd(const ScannedLine& line)
    {
        if (m_mouthsLeftShut > 0)
            --m_mouthsLeftShut;
        else if (openMouths() > 0)
            closeBlock();
        else
            guess(line.number, QCoreApplication::translate(
                                   "Notation", "This “end” has no block to close, so it was left out."));
    }

    Stack takeStack(Frame& frame)
    {
        const QList<Stack> stacks = std::exchange(frame.stacks, {Stack()});
        frame.isCapped = false;
        m_looseStacks.append(stacks.mid(1));
        return stacks.first();
    }

    void fillMouth(Frame& frame)
    {
        Stack stack = takeStack(frame);
        if (!stack.isEmpty() || frame.owner.takesAnyMouths)
            frame.owner.block.inputs.append({.name = mouthName(frame.mouth), .blocks = std::move(stack)});
        ++frame.mouth;
    }

    void closeBlock()
    {
        Frame frame = m_frames.takeLast();
        fillMouth(frame);
        append(frame.owner, frame.line);
    }

    void finishScript()
    {
        if (openMouths() > 0) {
            guess(m_frames.at(1).line,
                  QCoreApplication::translate(
                      "Notation", "An “end” is missing, so this block holds the rest of its script."));
        }
        while (openMouths() > 0)
            closeBlock();
        const Stack stack = takeStack(m_frames.last());
        if (!stack.isEmpty())
            m_reading.scripts.append({.blocks = stack});
        for (const Stack& loose : std::exchange(m_looseStacks, {}))
            m_reading.scripts.append({.blocks = loose});
        m_parameters.clear();
        m_isUnderHat = false;
        m_mouthsLeftShut = 0;
    }

    const ScannedText& m_scanned;
    Reading m_reading;
    BlockReader m_reader;
    QList<Frame> m_frames = {Frame()};
    QList<Stack> m_looseStacks;
    QList<Parameter> m_parameters;
    bool m_isUnderHat = false;
    int m_mouthsLeftShut = 0; // Of C-blocks past the limit of nesting, whose "end" lines are still to come.
};

} // namespace

Reading readScripts(QStringView text, const Catalogue& catalogue, const KnownNames& known, int firstLine)
{
    const ScannedText scanned = scanText(text, firstLine, catalogue, known);
    Reading reading = ScriptAssembler(scanned, known).assemble();
    tidyPositions(reading.scripts, reading.comments, catalogue);
    return reading;
}

} // namespace windfall
