#include "projects/files/sb3/script_writer.h"

#include "blocks/edits/anatomy.h"
#include "blocks/number_text.h"
#include "projects/files/sb3/compact_blocks.h"
#include "projects/files/sb3/scratch_fit.h"
#include "projects/files/storage/json.h"

#include <QRegularExpression>

namespace windfall::sb3 {
namespace {

// The short form of a block with just this field, if Scratch's validator accepts one.
const CompactBlock* compactFormOf(const QString& opcode, const Field& field)
{
    static const QRegularExpression colour(QRegularExpression::anchoredPattern("#[0-9a-fA-F]{6}"));
    const CompactBlock* compact = findCompactBlock(opcode, &CompactBlock::opcode);
    if (!compact || compact->field != field.name)
        return nullptr;
    return opcode != u"colour_picker" || colour.match(field.value).hasMatch() ? compact : nullptr;
}

const CompactBlock* compactFormOf(const Stack& stack)
{
    const Block& block = stack.first();
    if (stack.size() != 1 || block.fields.size() != 1 || !block.inputs.isEmpty() || block.comment)
        return nullptr;
    const CompactBlock* compact = compactFormOf(block.opcode, block.fields.first());
    return compact && compact->isReporter() ? compact : nullptr;
}

// The reporters that a prototype shows in its slots: "%b" is pointed, "%s" and "%n" are round.
QList<Input> prototypeInputs(const Procedure& procedure)
{
    static const QRegularExpression slot(R"((?<!\\)%[snb])");
    QList<Input> inputs;
    auto matches = slot.globalMatch(procedure.code);
    for (const Parameter& parameter : procedure.parameters) {
        const bool isBoolean = matches.hasNext() && matches.next().captured() == u"%b";
        const QString opcode = isBoolean ? "argument_reporter_boolean" : "argument_reporter_string_number";
        inputs.append(
            {.name = parameter.id, .shadow = Shadow{opcode, {.name = "VALUE", .value = parameter.name}}});
    }
    return inputs;
}

// Scratch's validator refuses a longer comment, so one goes on in further comments.
QStringList commentPages(const QString& text)
{
    constexpr qsizetype mostLetters = 8000;
    QStringList pages;
    qsizetype start = 0;
    qsizetype letters = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const bool endsPair = index > 0 && startsSurrogatePair(QStringView(text).sliced(index - 1));
        if (!endsPair && ++letters > mostLetters) {
            pages.append(text.sliced(start, index - start));
            start = index;
            letters = 1;
        }
    }
    return pages << text.sliced(start);
}

class ScriptWriter {
public:
    ScriptWriter(JsonWriter& json, const Sprite& sprite)
        : m_json(json), m_definedParameters(definedParametersOf(sprite.scripts)),
          m_freeComments(sprite.comments)
    {
    }

    void writeScript(const Script& script)
    {
        const Stack blocks = fitScript(script, m_freeComments);
        if (blocks.isEmpty())
            return;
        const QString id = claimId(blocks.first().id);
        if (const CompactBlock* compact = compactFormOf(blocks)) {
            m_json.key(id);
            writeCompactBlock(*compact, blocks.first().fields.first(), script.position);
        } else {
            writeStacks({.stack = blocks, .id = id, .position = script.position});
        }
    }

    void writeComments()
    {
        for (const Comment& comment : std::as_const(m_freeComments))
            m_comments.append({.id = claimId(comment.id), .comment = comment});
        for (const SavedComment& saved : std::as_const(m_comments)) {
            const QStringList pages = commentPages(saved.comment.text);
            writeComment(saved, pages.first(), 0);
            for (qsizetype page = 1; page < pages.size(); ++page)
                writeComment({.id = claimId(saved.id), .comment = saved.comment}, pages[page], page);
        }
    }

private:
    // A block that another has linked to by its id, and that has yet to be written.
    struct Linked {
        Stack stack;
        qsizetype index = 0;
        QString id;
        QString parent;
        std::optional<QPointF> position; // Of a script's top block.
    };
    struct SavedComment {
        QString id;
        QString blockId;
        Comment comment;
    };
    // The stack in an input. It is written after the object of its block is closed.
    struct Child {
        QString id;
        Stack stack;
    };

    // A whole number will not do: JavaScript would move its script ahead of the others.
    QString claimId(const QString& wanted)
    {
        QString id = wanted;
        while (id.isEmpty() || isArrayIndex(id) || m_ids.contains(id))
            id = wanted + u'-' + QString::number(++m_madeIds);
        m_ids.insert(id);
        return id;
    }

    // Without recursion, since a save may run on a thread with a small stack.
    void writeStacks(Linked top)
    {
        for (std::vector<Linked> waiting = {std::move(top)}; !waiting.empty();) {
            const Linked linked = std::move(waiting.back());
            waiting.pop_back();
            QString next;
            if (const qsizetype below = linked.index + 1; below < linked.stack.size()) {
                next = claimId(linked.stack[below].id);
                waiting.push_back({linked.stack, below, next, linked.id});
            }
            const QList<Child> children =
                writeBlock(fitBlock(linked.stack[linked.index], m_definedParameters), linked, next);
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                waiting.push_back({.stack = child->stack, .id = child->id, .parent = linked.id});
        }
    }

    QList<Child> writeBlock(const Block& block, const Linked& place, const QString& next)
    {
        m_json.key(place.id).beginObject().key(u"opcode").text(block.opcode);
        m_json.key(u"next").textOrNull(next).key(u"parent").textOrNull(place.parent);
        QList<Child> children = writeInputs(block);
        writeFields(block.fields);
        m_json.key(u"shadow").boolean(block.isShadow).key(u"topLevel").boolean(place.position.has_value());
        if (place.position)
            m_json.key(u"x").finiteNumber(place.position->x()).key(u"y").finiteNumber(place.position->y());
        writeMutation(block);
        if (block.comment) {
            m_comments.append({claimId(block.comment->id), place.id, *block.comment});
            m_json.key(u"comment").text(m_comments.last().id);
        }
        m_json.endObject();
        return children;
    }

    QList<Child> writeInputs(const Block& block)
    {
        QList<Child> children;
        m_json.key(u"inputs").beginObject();
        if (isDefinition(block)) {
            const Block prototype{.opcode = "procedures_prototype",
                                  .inputs = prototypeInputs(*block.procedure),
                                  .procedure = block.procedure,
                                  .mutation = block.mutation,
                                  .isShadow = true};
            writeInput({.name = "custom_block", .blocks = {prototype}}, children);
        } else {
            for (const Input& input : block.inputs)
                writeInput(input, children);
        }
        m_json.endObject();
        return children;
    }

    void writeInput(const Input& input, QList<Child>& children)
    {
        m_json.key(input.name).beginArray();
        if (input.blocks.isEmpty() && !input.shadow) {
            m_json.number(ShadowOnly).null();
        } else if (input.blocks.isEmpty()) {
            m_json.number(ShadowOnly);
            writeShadow(*input.shadow, children);
        } else {
            m_json.number(input.shadow                    ? BlockOverShadow
                          : input.blocks.first().isShadow ? ShadowOnly
                                                          : BlockOnly);
            writeLink(input.blocks, children);
            if (input.shadow)
                writeShadow(*input.shadow, children);
        }
        m_json.endArray();
    }

    void writeLink(const Stack& stack, QList<Child>& children)
    {
        if (const CompactBlock* compact = compactFormOf(stack)) {
            writeCompactBlock(*compact, stack.first().fields.first());
        } else {
            children.append({claimId(stack.first().id), stack});
            m_json.text(children.last().id);
        }
    }

    void writeShadow(const Shadow& shadow, QList<Child>& children)
    {
        if (const CompactBlock* compact = compactFormOf(shadow.opcode, shadow.field))
            writeCompactBlock(*compact, shadow.field);
        else
            writeLink({Block{.opcode = shadow.opcode, .fields = {shadow.field}, .isShadow = true}}, children);
    }

    void writeCompactBlock(const CompactBlock& compact, const Field& field,
                           std::optional<QPointF> position = {})
    {
        m_json.beginArray().number(compact.code);
        if (compact.hasId())
            m_json.text(field.value).text(field.id);
        else
            writeFieldValue(field);
        if (position)
            m_json.finiteNumber(position->x()).finiteNumber(position->y());
        m_json.endArray();
    }

    void writeFieldValue(const Field& field)
    {
        const double number = field.isNumber ? textToNumber(field.value) : 0;
        if (field.isNumber && numberToText(number) == field.value)
            m_json.number(number);
        else
            m_json.text(field.value);
    }

    void writeFields(const QList<Field>& fields)
    {
        m_json.key(u"fields").beginObject();
        for (const Field& field : fields) {
            m_json.key(field.name).beginArray();
            writeFieldValue(field);
            m_json.textOrNull(field.id).endArray();
        }
        m_json.endObject();
    }

    void writeMutation(const Block& block)
    {
        const bool isStop = block.opcode == u"control_stop";
        if (isDefinition(block) || (!isStop && !block.procedure && block.mutation.isEmpty()))
            return;
        m_json.key(u"mutation").beginObject();
        if (isStop || block.procedure)
            m_json.key(u"tagName").text(u"mutation").key(u"children").beginArray().endArray();
        if (isStop)
            m_json.key(u"hasnext")
                .text(block.fieldValue(u"STOP_OPTION").startsWith(u"other") ? u"true" : u"false");
        if (block.procedure)
            writeProcedure(*block.procedure, block.opcode == u"procedures_prototype");
        m_json.members(block.mutation).endObject();
    }

    // A mutation holds its lists as JSON inside a string.
    template <typename Write>
    QString parameterList(const Procedure& procedure, Write write) const
    {
        JsonWriter list(m_json.standIns());
        list.beginArray();
        for (const Parameter& parameter : procedure.parameters)
            write(list, parameter);
        return QString::fromUtf8(list.endArray().bytes());
    }

    void writeProcedure(const Procedure& procedure, bool isPrototype)
    {
        m_json.key(u"proccode").text(procedure.code).key(u"argumentids");
        m_json.text(
            parameterList(procedure, [](JsonWriter& list, const Parameter& each) { list.text(each.id); }));
        if (isPrototype) {
            m_json.key(u"argumentnames");
            m_json.text(parameterList(procedure,
                                      [](JsonWriter& list, const Parameter& each) { list.text(each.name); }));
            m_json.key(u"argumentdefaults");
            m_json.text(parameterList(procedure, [](JsonWriter& list, const Parameter& each) {
                if (each.fallback.kind() != Value::Kind::Undefined) // The file's list was too short.
                    list.value(each.fallback);
            }));
        }
        m_json.key(u"warp").text(procedure.warp ? u"true" : u"false");
    }

    void writeComment(const SavedComment& saved, const QString& text, qsizetype page)
    {
        const Comment& comment = saved.comment;
        m_json.key(saved.id).beginObject().key(u"blockId").textOrNull(saved.blockId);
        // Scratch puts a comment that has no position beside its block.
        if (std::isnan(comment.position.x())) {
            m_json.key(u"x").null().key(u"y").null();
        } else {
            m_json.key(u"x").finiteNumber(comment.position.x() + double(page) * comment.size.width());
            m_json.key(u"y").finiteNumber(comment.position.y());
        }
        m_json.key(u"width")
            .finiteNumber(comment.size.width())
            .key(u"height")
            .finiteNumber(comment.size.height());
        m_json.key(u"minimized").boolean(comment.minimized).key(u"text").text(text).endObject();
    }

    JsonWriter& m_json;
    DefinedParameters m_definedParameters;
    QList<Comment> m_freeComments;
    QSet<QString> m_ids;
    int m_madeIds = 0;
    QList<SavedComment> m_comments;
};

} // namespace

void writeScripts(JsonWriter& json, const Sprite& sprite)
{
    ScriptWriter writer(json, sprite);
    json.key(u"blocks").beginObject();
    for (const Script& script : sprite.scripts)
        writer.writeScript(script);
    json.endObject().key(u"comments").beginObject();
    writer.writeComments();
    json.endObject();
}

} // namespace windfall::sb3
