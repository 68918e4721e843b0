#include "projects/files/sb/script_rewriter.h"

#include "projects/files/limits.h"

#include <algorithm>
#include <array>

namespace windfall::sb {
namespace {

// A script is its position and its stack, and a block is its selector and then its arguments.
enum ScriptField : quint8 { ScriptPosition, ScriptStack };
enum CommentField : quint8 { CommentText = 1, CommentIsOpen, CommentWidth };

// A block that Scratch 2 calls something else. Its arguments follow, unless it drops them.
struct Renaming {
    QByteArrayView old;
    QStringView selector;
    QStringView choice = {}; // Of a menu that the old block did not have.
    bool dropsArguments = false;
};

constexpr std::array<Renaming, 10> renamings = {{
    {"EventHatMorph", u"whenIReceive"},
    {"KeyEventHatMorph", u"whenKeyPressed"},
    {"MouseClickEventHatMorph", u"whenClicked", {}, true},
    {"abs", u"computeFunction:of:", u"abs"},
    {"sqrt", u"computeFunction:of:", u"sqrt"},
    {"\\\\", u"%"},
    {"doReturn", u"stopScripts", u"this script"},
    {"stopAll", u"stopScripts", u"all"},
    {"showBackground:", u"startScene"},
    {"nextBackground", u"nextScene"},
}};

bool spells(Object text, QByteArrayView wanted)
{
    return text.bytes() == wanted;
}

bool endsInSpriteMenu(Object selector)
{
    constexpr std::array<QByteArrayView, 5> selectors = {
        "getAttribute:of:", "gotoSpriteOrMouse:", "distanceTo:", "pointTowards:", "touching:"};
    return std::ranges::find(selectors, selector.bytes()) != selectors.end();
}

bool isCommentScript(Object script)
{
    return spells(script[ScriptStack][0][0], "scratchComment");
}

class ScriptRewriter {
public:
    ScriptRewriter(JsonWriter& json, Loading& loading) : m_json(json), m_loading(loading) {}

    void writeScript(Object script)
    {
        beginAtPositionOf(script);
        writeStack(script[ScriptStack], 1);
        m_json.endArray();
    }

    // The file gives no height.
    void writeComment(Object script)
    {
        constexpr double height = 60;
        constexpr double onNoBlock = -1;
        const Object comment = script[ScriptStack][0];
        beginAtPositionOf(script);
        m_json.finiteNumber(comment[CommentWidth].toNumber()).number(height);
        m_json.boolean(!comment[CommentIsOpen].is(ObjectClass::False)).number(onNoBlock);
        writeValue(comment[CommentText], m_json, m_loading);
        m_json.endArray();
    }

private:
    void beginAtPositionOf(Object script)
    {
        const Object position = script[ScriptPosition];
        m_json.beginArray().finiteNumber(position[0].toNumber()).finiteNumber(position[1].toNumber());
    }

    void writeStack(Object stack, int depth)
    {
        m_json.beginArray();
        for (qsizetype index = 0; index < stack.size() && !m_loading.refusal(); ++index)
            writeBlock(stack[index], depth);
        m_json.endArray();
    }

    void writeBlock(Object block, int depth)
    {
        if (!m_loading.allowBlock(depth) || !m_loading.allowBlockParts(block.size()))
            return;
        m_json.beginArray();
        if (spells(block[0], "EventHatMorph") && spells(block[1], "Scratch-StartClicked")) {
            m_json.text(u"whenGreenFlag");
        } else if (spells(block[0], "changeVariable")) {
            // The selector, which says whether it sets or changes, comes after the variable.
            for (const int part : {2, 1, 3})
                writeArgument(block[part], depth);
        } else if (spells(block[0], "doForeverIf")) {
            m_json.text(u"doForever").beginArray().beginArray().text(u"doIf");
            writeArguments(block, depth + 1);
            m_json.endArray().endArray();
        } else {
            writePlainBlock(block, depth);
        }
        m_json.endArray();
    }

    void writePlainBlock(Object block, int depth)
    {
        const auto renaming = std::ranges::find(renamings, block[0].bytes(), &Renaming::old);
        if (renaming == renamings.end()) {
            writeValue(block[0], m_json, m_loading);
            writeArguments(block, depth);
            return;
        }
        m_json.text(renaming->selector);
        if (!renaming->choice.isEmpty())
            m_json.text(renaming->choice);
        if (!renaming->dropsArguments)
            writeArguments(block, depth);
    }

    void writeArguments(Object block, int depth)
    {
        for (qsizetype part = 1; part < block.size(); ++part) {
            if (part == block.size() - 1 && endsInSpriteMenu(block[0]))
                writeSpriteChoice(block[part], depth);
            else
                writeArgument(block[part], depth);
        }
    }

    // Scratch 3 also takes a sprite that is called "mouse" or "edge" for these two.
    void writeSpriteChoice(Object choice, int depth)
    {
        const Object name = choice.is(ObjectClass::Sprite) ? choice[nameField] : choice;
        if (spells(name, "mouse") || spells(name, "edge"))
            m_json.text(QString(u'_' + name.toText() + u'_'));
        else
            writeArgument(choice, depth);
    }

    void writeArgument(Object argument, int depth)
    {
        if (argument.is(ObjectClass::Stage))
            m_json.text(u"_stage_");
        else if (argument.is(ObjectClass::Sprite))
            writeValue(argument[nameField], m_json, m_loading);
        else if (!argument.isCollection())
            writeValue(argument, m_json, m_loading);
        else if (argument.size() == 0 || argument[0].isCollection())
            writeStack(argument, depth + 1);
        else
            writeBlock(argument, depth + 1);
    }

    JsonWriter& m_json;
    Loading& m_loading;
};

} // namespace

void rewriteScripts(Object scripts, JsonWriter& json, Loading& loading)
{
    if (!loading.allow(Loading::Limit::BlockParts, scripts.size()))
        return;
    ScriptRewriter rewriter(json, loading);
    json.key(u"scripts").beginArray();
    for (qsizetype index = 0; index < scripts.size(); ++index) {
        if (!isCommentScript(scripts[index]))
            rewriter.writeScript(scripts[index]);
    }
    json.endArray().key(u"scriptComments").beginArray();
    for (qsizetype index = 0; index < scripts.size(); ++index) {
        if (isCommentScript(scripts[index]))
            rewriter.writeComment(scripts[index]);
    }
    json.endArray();
}

void writeValue(Object value, JsonWriter& json, Loading& loading)
{
    if (json.isOverfull() && !loading.refusal()) {
        loading.refuse(
            QCoreApplication::translate("ObjectTable", "Its scripts and lists take up more than %1 MB.")
                .arg(limits::jsonBytes / limits::megabyte));
    }
    if (loading.refusal() || value.is(ObjectClass::Nil))
        json.null();
    else
        json.value(value.toValue());
}

} // namespace windfall::sb
