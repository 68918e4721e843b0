#include "blocks/notation/writer.h"

#include "blocks/notation/block_writer.h"
#include "blocks/notation/symbols.h"

namespace windfall {
namespace {

// Lays out the lines of scripts, with their mouths indented.
class ScriptWriter {
public:
    ScriptWriter(const Scripts& scripts, const BlockLanguage& language, const Catalogue& catalogue)
        : m_language(language), m_blocks(scripts, language, catalogue)
    {
    }

    const QString& text() const { return m_text; }

    void addComment(const Comment& comment)
    {
        startParagraph();
        for (const QString& line : comment.text.split(u'\n'))
            addLine(line.isEmpty() ? QStringLiteral("//")
                                   : QLatin1String("// ") + notation::escapeComment(line),
                    0);
    }

    void addScript(const Script& script)
    {
        startParagraph();
        addStack(script.blocks, 0);
    }

private:
    void startParagraph()
    {
        // One empty line after a lone hat would look like text with an empty line after every block.
        if (!m_text.isEmpty())
            m_text += m_endsWithHat ? u"\n\n" : u"\n";
    }

    void addLine(const QString& line, int depth)
    {
        constexpr int deepestIndent = 40;
        m_text += QString(2 * std::min(depth, deepestIndent), u' ') + line + u'\n';
        m_endsWithHat = false;
    }

    void addStack(const Stack& stack, int depth)
    {
        for (const Block& block : stack) {
            const auto line = m_blocks.line(
                block, {.isTop = depth == 0 && &block == &stack.first(), .isLast = &block == &stack.last()});
            addLine(line.text, depth);
            m_endsWithHat = line.isHat;
            for (int mouth = 0; mouth < line.mouths; ++mouth) {
                if (const Input* input = block.input(mouthName(mouth)))
                    addStack(input->blocks, depth + 1);
                addLine(m_language.keyword(mouth + 1 < line.mouths ? BlockLanguage::Keyword::Else
                                                                   : BlockLanguage::Keyword::End),
                        depth);
            }
        }
    }

    const BlockLanguage& m_language;
    notation::BlockWriter m_blocks;
    QString m_text;
    bool m_endsWithHat = false;
};

} // namespace

QString writeScripts(const Scripts& scripts, const BlockLanguage& language, const Catalogue& catalogue,
                     const QList<Comment>& comments)
{
    ScriptWriter writer(scripts, language, catalogue);
    for (const Comment& comment : comments)
        writer.addComment(comment);
    for (const Script& script : scripts)
        writer.addScript(script);
    return writer.text();
}

QString writeStack(const Stack& stack, const BlockLanguage& language, const Catalogue& catalogue)
{
    return stack.isEmpty() ? QString() : writeScripts({{.blocks = stack}}, language, catalogue);
}

} // namespace windfall
