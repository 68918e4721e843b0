#include "projects/files/sb3/script_reader.h"

#include "projects/files/comment_placer.h"
#include "projects/files/sb3/boolean_cast.h"
#include "projects/files/sb3/compact_blocks.h"

namespace windfall::sb3 {
namespace {

Field fieldOf(QString name, Json value, Json id)
{
    return {
        .name = std::move(name), .value = value.toText(), .id = id.toText(), .isNumber = value.isNumber()};
}

QList<Field> fieldsOf(Json block)
{
    QList<Field> fields;
    for (const auto& [name, field] : block["fields"].members()) {
        if (field.isArray())
            fields.append(fieldOf(name, field.at(0), field.at(1)));
    }
    return fields;
}

// A view of a constant, so that the thousands of shadows of one kind cost no text of their own.
QString constantText(QStringView constant)
{
    return QString::fromRawData(constant.data(), constant.size());
}

std::optional<Block> expandedBlock(Json array)
{
    const CompactBlock* compact = findCompactBlock(array.at(0).toNumber(), &CompactBlock::code);
    if (!compact)
        return std::nullopt;
    return Block{.opcode = constantText(compact->opcode),
                 .fields = {fieldOf(constantText(compact->field), array.at(1), array.at(2))},
                 .isShadow = !compact->isReporter()};
}

// Scratch's editor sometimes marks these as shadows by mistake, and they run all the same.
bool isNeverShadow(const QString& opcode)
{
    return opcode.startsWith(u"argument_reporter_") || opcode == u"data_variable"
           || opcode == u"data_listcontents";
}

bool isSimpleShadow(const Stack& stack)
{
    if (stack.size() != 1)
        return false;
    const Block& block = stack.first();
    return block.isShadow && block.fields.size() == 1 && block.inputs.isEmpty() && block.mutation.isEmpty()
           && !block.comment;
}

// A mutation holds its lists as JSON inside a string.
QList<Value> embeddedList(Json member, Loading& loading)
{
    const Result<JsonDocument> document =
        JsonDocument::parse(member.isArray() ? member.source().toByteArray() : member.toText().toUtf8());
    QList<Value> values;
    if (document && loading.allowBlockParts(document->root().size())) {
        for (const Json item : document->root())
            values.append(item.toValue());
    }
    return values;
}

Procedure procedureOf(Json mutation, bool isDefinition, Loading& loading)
{
    Procedure procedure{.code = mutation["proccode"].toText(), .warp = mutation["warp"].toBool()};
    for (const Value& id : embeddedList(mutation["argumentids"], loading))
        procedure.parameters.append({.id = id.toText()});
    if (!isDefinition)
        return procedure;
    const QList<Value> names = embeddedList(mutation["argumentnames"], loading);
    const QList<Value> fallbacks = embeddedList(mutation["argumentdefaults"], loading);
    for (qsizetype index = 0; index < procedure.parameters.size(); ++index) {
        procedure.parameters[index].name = names.value(index, QString()).toText();
        procedure.parameters[index].fallback = fallbacks.value(index, Value::undefined());
    }
    return procedure;
}

class ScriptReader {
    Q_DECLARE_TR_FUNCTIONS(ScriptReader)

public:
    ScriptReader(Json target, Sprite& sprite, Loading& loading) : m_sprite(sprite), m_loading(loading)
    {
        for (const auto& [id, json] : target["blocks"].members()) {
            m_indices.insert(id, m_entries.size());
            m_entries.push_back({.id = id, .json = json});
        }
        if (m_loading.allow(Loading::Limit::Things, target["comments"].size()))
            readComments(target["comments"]);
    }

    void read()
    {
        for (Entry& entry : m_entries) {
            if (entry.json.isArray() ? entry.json.size() > 3 : entry.json["topLevel"].toBool())
                readScript(entry);
        }
        if (m_loading.refusal())
            return;
        removeBooleanCasts(m_sprite.scripts);
        if (std::ranges::any_of(m_entries, isLost))
            m_loading.warn(
                tr("Some blocks of \"%1\" belonged to no script and were left out.").arg(m_sprite.name));
        for (const Entry& entry : m_entries) {
            if (!entry.isUsed)
                noteStrayFields(entry.json);
        }
        for (const Note& note : m_notes) {
            if (!note.isAttached)
                m_sprite.comments.append(note.comment);
        }
    }

private:
    struct Entry {
        QString id;
        Json json;
        bool isUsed = false;
        bool isOpen = false; // It is above or around the block being read.
    };
    struct Note {
        Comment comment;
        bool hasPosition = false;
        bool isAttached = false;
    };
    // A stack that is being read. The level after it is a stack in an input of its last block.
    struct Level {
        Entry* first = nullptr;
        std::vector<Entry*> opened;
        Stack stack;
        std::vector<Json::Member> inputs; // Of the last block, those still to be read, backwards.
        bool wantsShadow = false;         // The input at hand has its block, and lacks what is under it.
    };

    static bool isLost(const Entry& entry)
    {
        const QString opcode = entry.isUsed ? QString() : entry.json["opcode"].toText();
        return !entry.isUsed && !entry.json["shadow"].toBool() && !opcode.startsWith(u"argument_")
               && opcode != u"procedures_prototype" && !entry.json.isArray();
    }

    void noteStrayFields(Json json)
    {
        if (!m_loading.allowBlockParts(json["fields"].size() + json["inputs"].size()))
            return;
        m_loading.addStrayFields(m_sprite.id, fieldsOf(json));
        for (const auto& [name, input] : json["inputs"].members()) {
            if (const std::optional<Block> compact = expandedBlock(input.at(1)))
                m_loading.addStrayFields(m_sprite.id, compact->fields);
        }
    }

    void readComments(Json comments)
    {
        for (const auto& [id, json] : comments.members()) {
            const Comment comment{.id = id,
                                  .text = json["text"].toText(),
                                  .position = {json["x"].toNumber(), json["y"].toNumber()},
                                  .size = {json["width"].toNumber(200), json["height"].toNumber(200)},
                                  .minimized = json["minimized"].toBool()};
            // As in Scratch, a block's later comment takes the place of an earlier one.
            const QString blockId = json["blockId"].toText();
            const size_t index = m_noteIndices.value(blockId, m_notes.size());
            m_notes.resize(std::max(m_notes.size(), index + 1));
            m_notes[index] = {.comment = comment, .hasPosition = json["x"].isNumber()};
            if (!blockId.isEmpty())
                m_noteIndices.insert(blockId, index);
        }
    }

    std::optional<Comment> takeComment(const QString& blockId)
    {
        const auto index = m_noteIndices.constFind(blockId);
        if (index == m_noteIndices.cend())
            return std::nullopt;
        Note& note = m_notes[*index];
        note.isAttached = true;
        if (!note.hasPosition)
            note.comment.position = m_placer.next(note.comment);
        return note.comment;
    }

    void readScript(Entry& top)
    {
        const Json json = top.json;
        if (json["shadow"].toBool())
            return; // Scratch marks some covered menus as top-level. They belong to their slots.
        const QPointF position = json.isArray() ? QPointF(json.at(3).toNumber(), json.at(4).toNumber())
                                                : QPointF(json["x"].toNumber(), json["y"].toNumber());
        m_placer = CommentPlacer(position);
        Stack blocks = readStack(top);
        if (!blocks.isEmpty() && !blocks.first().isShadow)
            m_sprite.scripts.append({position, std::move(blocks)});
    }

    Entry* follow(Json link)
    {
        if (!link.isString())
            return nullptr;
        const auto index = m_indices.constFind(link.toText());
        if (index == m_indices.cend()) {
            warnOfDamage();
            return nullptr;
        }
        Entry& entry = m_entries[*index];
        if (entry.isOpen)
            m_loading.warn(
                tr("A script of \"%1\" was joined up in a circle, which was cut open.").arg(m_sprite.name));
        return entry.isOpen ? nullptr : &entry;
    }

    void warnOfDamage()
    {
        m_loading.warn(tr("Some blocks of \"%1\" are missing or damaged.").arg(m_sprite.name));
    }

    // Without recursion, since blocks nest hundreds deep and the thread's stack may be small.
    Stack readStack(Entry& top)
    {
        std::vector<Level> levels = {{&top}};
        while (true) {
            Level& level = levels.back();
            const int depth = int(levels.size());
            if (!level.inputs.empty()) {
                const Json link = level.inputs.back().value.at(level.wantsShadow ? 2 : 1);
                if (link.isArray())
                    fillInput(level, readCompactLink(link, depth + 1));
                else
                    levels.push_back({follow(link)});
            } else if (!readNextBlock(level, depth)) {
                for (Entry* entry : level.opened)
                    entry->isOpen = false;
                Stack stack = std::move(level.stack);
                levels.pop_back();
                if (levels.empty())
                    return stack;
                fillInput(levels.back(), std::move(stack));
            }
        }
    }

    // False at the end of the stack.
    bool readNextBlock(Level& level, int depth)
    {
        Entry* entry = level.opened.empty() ? level.first : follow(level.opened.back()->json["next"]);
        if (!entry || !charge(entry->json))
            return false;
        entry->isOpen = true;
        level.opened.push_back(entry);
        const bool isCopy = std::exchange(entry->isUsed, true);
        std::optional<Block> block =
            entry->json.isArray() ? expandedBlock(entry->json) : readBlock(entry->json, depth);
        if (!block) {
            warnOfDamage();
            return true;
        }
        block->id = isCopy ? newId() : entry->id;
        block->comment = takeComment(block->id);
        if (block->opcode != u"procedures_definition") {
            level.inputs = entry->json["inputs"].members();
            std::erase_if(level.inputs, [](const Json::Member& input) { return !input.value.isArray(); });
            std::ranges::reverse(level.inputs);
        }
        level.stack.append(std::move(*block));
        return true;
    }

    // Copies of shared blocks could double at each level, so all reading counts against a limit.
    bool charge(Json json) { return m_loading.allow(Loading::Limit::BlockText, json.source().size()); }

    // All but its inputs.
    std::optional<Block> readBlock(Json json, int depth)
    {
        const Json fields = json["fields"];
        const Json inputs = json["inputs"];
        Block block{.opcode = json["opcode"].toText()};
        block.isShadow = json["shadow"].toBool() && !isNeverShadow(block.opcode);
        const bool isLeafShadow = block.isShadow && inputs.size() == 0 && !json["next"].isString();
        if (block.opcode.isEmpty() || !m_loading.allowBlockParts(fields.size() + inputs.size())
            || (!isLeafShadow && !m_loading.allowBlock(depth)))
            return std::nullopt;

        block.fields = fieldsOf(json);
        if (block.opcode == u"procedures_definition")
            readPrototype(inputs["custom_block"].at(1), block);
        else
            readMutation(json["mutation"], block);
        return block;
    }

    void readPrototype(Json link, Block& definition)
    {
        Entry* prototype = follow(link);
        definition.procedure = Procedure();
        if (!prototype || !charge(prototype->json))
            return;
        prototype->isUsed = true;
        const Json mutation = prototype->json["mutation"];
        definition.procedure = procedureOf(mutation, true, m_loading);
        definition.mutation = mutation.otherMembers(
            {"tagName", "children", "proccode", "argumentids", "argumentnames", "argumentdefaults", "warp"});
    }

    void readMutation(Json mutation, Block& block)
    {
        if (block.opcode == u"procedures_call") {
            block.procedure = procedureOf(mutation, false, m_loading);
            block.mutation =
                mutation.otherMembers({"tagName", "children", "proccode", "argumentids", "warp"});
        } else if (block.opcode != u"control_stop") { // Its mutation follows from its field.
            block.mutation = mutation.otherMembers({});
        }
    }

    Stack readCompactLink(Json link, int depth)
    {
        std::optional<Block> block = expandedBlock(link);
        if (!block || (!block->isShadow && !m_loading.allowBlock(depth)))
            return {};
        if (!block->isShadow)
            block->id = newId();
        return {std::move(*block)};
    }

    static Shadow shadowOf(const Stack& stack)
    {
        return {stack.first().opcode, stack.first().fields.first()};
    }

    // `linked` is what a link of the input at hand led to: first its block, and then any shadow under that.
    static void fillInput(Level& level, Stack linked)
    {
        const auto& [name, array] = level.inputs.back();
        QList<Input>& inputs = level.stack.last().inputs;
        const bool isUnderBlock = std::exchange(level.wantsShadow, false);
        Input& input = isUnderBlock ? inputs.last() : inputs.emplace_back(Input{.name = name});
        if (isSimpleShadow(linked)) {
            input.shadow = shadowOf(linked);
        } else if (!isUnderBlock && !linked.isEmpty()) {
            input.blocks = std::move(linked);
            level.wantsShadow = true;
            return;
        } else if (!isUnderBlock && array.at(0).toNumber() == double(ShadowOnly) && array.at(1).isString()) {
            input.shadow = Shadow{"text", {.name = "TEXT"}}; // Its own is lost.
        }
        // A slot that has lost its reporter stays empty: Scratch does not look at the shadow beneath.
        level.inputs.pop_back();
    }

    Sprite& m_sprite;
    Loading& m_loading;
    std::vector<Entry> m_entries;
    QHash<QString, size_t> m_indices;
    std::vector<Note> m_notes;
    QHash<QString, size_t> m_noteIndices; // By the id of their block.
    CommentPlacer m_placer;
};

} // namespace

void readScripts(Json target, Sprite& sprite, Loading& loading)
{
    ScriptReader(target, sprite, loading).read();
}

} // namespace windfall::sb3
