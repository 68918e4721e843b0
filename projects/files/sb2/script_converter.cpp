#include "projects/files/sb2/script_converter.h"

#include "projects/files/comment_placer.h"
#include "projects/files/sb2/block_table.h"

namespace windfall::sb2 {
namespace {

// Scratch 3's blocks are bigger, so its workspace is stretched by this much.
constexpr double stretchX = 1.5;
constexpr double stretchY = 2.2;

Field convertField(const Part& part, Json argument)
{
    if (part.kind == Part::Kind::FixedField)
        return {.name = part.name, .value = part.fixedValue};
    if (part.name == u"CURRENTMENU")
        return {.name = part.name, .value = argument.toText().remove(u' ').toUpper()};
    return {.name = part.name, .value = argument.toText(), .isNumber = argument.isNumber()};
}

// A positive number with an alpha byte gets eight digits and so draws black, as it does in Scratch 3.
QString colourText(Json argument)
{
    const auto colour = qint64(std::clamp(argument.toNumber(), -1e15, 1e15));
    return u'#' + QString::number(colour < 0 ? colour + 0x1000000 : colour, 16).rightJustified(6, u'0');
}

Field convertShadowField(const Part& part, Json argument)
{
    const QString& opcode = part.shadowOpcode;
    const bool isCovered = argument.isArray();
    Field field = convertField(part, argument);
    if (opcode.startsWith(u"math_")) {
        // A field cannot hold a boolean, and the text "true" would not count as 1.
        if (isCovered || argument.isBool())
            field = {.value = isCovered ? "10" : QString::number(int(argument.toBool())), .isNumber = true};
        field.name = "NUM";
    } else if (opcode == u"text") {
        field.name = "TEXT";
    } else if (opcode == u"event_broadcast_menu") {
        field.name = "BROADCAST_OPTION";
    } else if (opcode == u"colour_picker") {
        field = {.name = "COLOUR", .value = isCovered ? "#990000" : colourText(argument)};
    } else if (opcode == u"sensing_of_object_menu" && (isCovered || field.value == u"Stage")) {
        field.value = "_stage_";
    } else if (opcode == u"note" && isCovered) {
        field = {.name = part.name, .value = "60", .isNumber = true};
    }
    return field;
}

const BlockRule* ruleOf(Json array)
{
    const QString selector = array.at(0).toText();
    const bool watchesVideo = selector == u"whenSensorGreaterThan" && array.at(1).toText() == u"video motion";
    return ruleFor(watchesVideo ? "video.whenMotion" : selector);
}

Procedure convertProcedure(Json array, const QList<Part>& parts, bool isDefinition)
{
    Procedure procedure{.code = array.at(1).toText(), .warp = isDefinition && array.at(4).toBool()};
    for (const Part& part : parts) {
        Parameter parameter{.id = part.name};
        if (isDefinition) {
            const Json fallback = array.at(3).at(procedure.parameters.size());
            parameter.name = array.at(2).at(procedure.parameters.size()).toText();
            parameter.fallback = fallback.exists() ? fallback.toValue() : Value::undefined();
        }
        procedure.parameters.append(parameter);
    }
    return procedure;
}

class ScriptConverter {
    Q_DECLARE_TR_FUNCTIONS(ScriptConverter)

public:
    ScriptConverter(Sprite& sprite, Names& names, Loading& loading)
        : m_sprite(sprite), m_names(names), m_loading(loading)
    {
    }

    void convert(Json object)
    {
        if (!m_loading.allow(Loading::Limit::Things, object["scriptComments"].size()))
            return;
        for (const Json comment : object["scriptComments"])
            convertComment(comment);
        for (const Json script : object["scripts"]) {
            const QPointF position(std::round(script.at(0).toNumber() * stretchX),
                                   std::round(script.at(1).toNumber() * stretchY));
            m_placer = CommentPlacer(position);
            if (Stack blocks = convertScript(script.at(2)); !blocks.isEmpty())
                m_sprite.scripts.append({position, std::move(blocks)});
        }
        m_placer = CommentPlacer();
        for (const QList<Comment>& leftOver : std::as_const(m_blockComments))
            setFree(leftOver);
    }

private:
    // A block that has yet to be converted, and the stack that it goes at the end of.
    struct Waiting {
        Json array;
        Stack* stack = nullptr; // Inputs keep their address when their block is moved.
        int depth = 1;
        bool isInBooleanSlot = false;
    };

    // [x, y, width, height, is open, number of its block or -1, text]
    void convertComment(Json array)
    {
        constexpr double smallest = 20;
        const Comment comment{
            .id = "comment" + QString::number(++m_commentCount),
            .text = array.at(6).toText(),
            .position = {array.at(0).toNumber() * stretchX, array.at(1).toNumber() * stretchY},
            .size = {std::max(array.at(2).toNumber() * stretchX, smallest),
                     std::max(array.at(3).toNumber() * stretchY, smallest)},
            .minimized = !array.at(4).toBool()};
        if (const double block = array.at(5).toNumber(-1); block >= 0)
            m_blockComments[block].append(comment);
        else
            m_sprite.comments.append(comment);
    }

    void setFree(const QList<Comment>& comments)
    {
        for (Comment comment : comments) {
            comment.position = m_placer.next(comment);
            m_sprite.comments.append(comment);
        }
    }

    // A block holds only its last comment.
    void attach(QList<Comment> comments, Block& block)
    {
        if (comments.isEmpty())
            return;
        block.comment = comments.takeLast();
        block.comment->position = m_placer.next(*block.comment);
        setFree(comments);
    }

    // Comments count blocks in the order of the file. It is kept without recursion, since blocks nest
    // hundreds deep and the thread's stack may be small.
    Stack convertScript(Json arrays)
    {
        Stack script;
        for (const Json array : arrays)
            m_waiting.push_back({array, &script});
        std::ranges::reverse(m_waiting);
        while (!m_waiting.empty()) {
            const Waiting next = m_waiting.back();
            m_waiting.pop_back();
            const auto later = std::ssize(m_waiting);
            if (std::optional<Block> block = convertBlock(next.array, next.depth, next.isInBooleanSlot))
                next.stack->append(std::move(*block));
            std::reverse(m_waiting.begin() + later, m_waiting.end());
        }
        return script;
    }

    // The blocks in its inputs are left waiting.
    std::optional<Block> convertBlock(Json array, int depth, bool isInBooleanSlot)
    {
        if (!m_loading.allowBlock(depth))
            return std::nullopt;
        const QList<Comment> comments = m_blockComments.take(m_blockCount++);
        const BlockRule* rule = ruleOf(array);
        if (!rule) {
            warnOfUnknown(array.at(0).toText());
            setFree(comments);
            return std::nullopt;
        }
        Block block{.id = "block" + QString::number(m_blockCount), .opcode = rule->opcode};
        attach(comments, block);
        if (block.opcode == u"event_whenthisspriteclicked" && m_sprite.isStage)
            block.opcode = "event_whenstageclicked";
        if (block.opcode == u"argument_reporter_string_number"
            && (isInBooleanSlot || array.at(2).toText() == u"b"))
            block.opcode = "argument_reporter_boolean";

        const bool isDefinition = block.opcode == u"procedures_definition";
        const bool isCall = block.opcode == u"procedures_call";
        const QList<Part> parameters =
            isDefinition || isCall ? procedureParts(array.at(1).toText()) : QList<Part>();
        if (!m_loading.allowBlockParts(rule->parts.size() + parameters.size()))
            return std::nullopt;
        if (isDefinition || isCall)
            block.procedure = convertProcedure(array, parameters, isDefinition);
        convertParts(array, isCall ? rule->parts + parameters : rule->parts, block, depth);
        return block;
    }

    void warnOfUnknown(const QString& selector)
    {
        constexpr qsizetype longestShown = 60;
        if (!selector.isEmpty()) {
            m_loading.warn(tr("The Scratch 2 block \"%1\" does not exist any more and was left out.")
                               .arg(selector.left(longestShown).replace(u'\x1F', u' ')));
        }
    }

    void convertParts(Json array, const QList<Part>& parts, Block& block, int depth)
    {
        block.inputs.reserve(parts.size()); // So that they do not move.
        Json::Iterator next = ++array.begin();
        for (const Part& part : parts) {
            const Json argument = next == array.end() ? Json() : *next;
            if (argument.exists())
                ++next;
            if (part.kind == Part::Kind::Field || part.kind == Part::Kind::FixedField)
                m_names.identify(block.fields.emplace_back(convertField(part, argument)));
            else if (part.kind != Part::Kind::Skipped)
                convertInput(part, argument, block.inputs.emplace_back(Input{.name = part.name}), depth + 1);
        }
    }

    void convertInput(const Part& part, Json argument, Input& input, int depth)
    {
        if (argument.at(0).isArray()) {
            for (const Json array : argument)
                m_waiting.push_back({array, &input.blocks, depth});
        } else if (argument.isArray()) {
            m_waiting.push_back({argument, &input.blocks, depth, part.kind == Part::Kind::BooleanSlot});
        }
        if (part.kind == Part::Kind::Slot) {
            input.shadow = Shadow{part.shadowOpcode, convertShadowField(part, argument)};
            m_names.identify(input.shadow->field);
        }
    }

    Sprite& m_sprite;
    Names& m_names;
    Loading& m_loading;
    QMap<double, QList<Comment>>
        m_blockComments;            // By the number of their block, counted through all scripts.
    std::vector<Waiting> m_waiting; // The next one is last.
    int m_blockCount = 0;
    int m_commentCount = 0;
    CommentPlacer m_placer;
};

} // namespace

void convertScripts(Json object, Sprite& sprite, Names& names, Loading& loading)
{
    ScriptConverter(sprite, names, loading).convert(object);
}

std::optional<Block> convertReporter(const QString& selector, Json argument)
{
    const BlockRule* rule = ruleFor(selector);
    if (!rule)
        return std::nullopt;
    Block block{.opcode = rule->opcode};
    for (const Part& part : rule->parts)
        block.fields.append(convertField(part, argument));
    return block;
}

} // namespace windfall::sb2
