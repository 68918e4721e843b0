#include "projects/files/text/binding.h"

#include "blocks/language/label.h"
#include "projects/files/normalise.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall {
namespace {

// The variables, the lists or the messages that one sprite can name.
template <typename Thing>
class NameBinder {
public:
    NameBinder(const QList<Thing>& locals, const QList<Thing>& globals)
    {
        for (const Thing& thing : locals + globals)
            add(thing);
    }

    void add(const Thing& thing)
    {
        m_namesById.insert(thing.id, thing.name);
        if (!m_idsByName.contains(thing.name))
            m_idsByName.insert(thing.name, thing.id);
    }

    // False if nothing has the field's id or name.
    bool bind(Field& field) const
    {
        if (!m_namesById.contains(field.id) || m_namesById.value(field.id) != field.value)
            field.id = m_idsByName.value(field.value);
        return !field.id.isEmpty();
    }

private:
    QHash<QString, QString> m_namesById;
    QHash<QString, QString> m_idsByName;
};

class PasteBinder {
public:
    PasteBinder(Paste& paste, const Project& project, const Sprite& sprite, const Sprite* origin)
        : m_paste(paste), m_project(project), m_sprite(sprite), m_origin(origin),
          m_variables(sprite.variables, project.stage().variables),
          m_lists(sprite.lists, project.stage().lists), m_messages({}, project.messages)
    {
        for (const Procedure& procedure : definedProcedures(sprite.scripts + paste.scripts))
            m_procedures.insert(procedure.code, procedure);
    }

    void bind(Block& block)
    {
        for (Field& field : block.fields)
            bind(field);
        for (Input& input : block.inputs) {
            if (input.shadow && input.blocks.isEmpty())
                bind(input.shadow->field);
        }
        if (block.procedure && m_procedures.contains(block.procedure->code))
            shareParameterIds(block, m_procedures[block.procedure->code]);
        const QString extension = extensionOf(block.opcode);
        if (!extension.isEmpty() && !m_project.extensions.contains(extension)
            && !m_paste.extensions.contains(extension))
            m_paste.extensions.append(extension);
    }

    // A message menu under a reporter must name a message too, but is no reason to make one.
    void bindCoveredMenus(Block& block)
    {
        for (Input& input : block.inputs) {
            if (!input.shadow || input.blocks.isEmpty() || input.shadow->field.name != u"BROADCAST_OPTION")
                continue;
            Field& field = input.shadow->field;
            const QList<Message>& messages =
                m_project.messages.isEmpty() ? m_paste.messages : m_project.messages;
            if (!m_messages.bind(field) && !messages.isEmpty())
                field.value = messages.first().name;
            bind(field);
        }
    }

private:
    static void shareParameterIds(Block& block, const Procedure& defined)
    {
        QHash<QString, QString> newIds;
        QList<Parameter>& parameters = block.procedure->parameters;
        for (qsizetype index = 0; index < std::min(parameters.size(), defined.parameters.size()); ++index) {
            newIds.insert(parameters[index].id, defined.parameters[index].id);
            parameters[index].id = defined.parameters[index].id;
        }
        for (Input& input : block.inputs)
            input.name = newIds.value(input.name, input.name);
        if (block.opcode == u"procedures_call")
            block.procedure->warp = defined.warp;
    }

    void bind(Field& field)
    {
        QString created;
        if (field.name == u"VARIABLE" && !m_variables.bind(field)) {
            create(field, &Sprite::variables, m_variables, m_paste.spriteVariables, m_paste.stageVariables);
            created = QCoreApplication::translate("Paste", "Made the variable “%1”.");
        } else if (field.name == u"LIST" && !m_lists.bind(field)) {
            create(field, &Sprite::lists, m_lists, m_paste.spriteLists, m_paste.stageLists);
            created = QCoreApplication::translate("Paste", "Made the list “%1”.");
        } else if (field.name == u"BROADCAST_OPTION" && !m_messages.bind(field)) {
            field.id = newId();
            m_messages.add(m_paste.messages.emplace_back(Message{field.id, field.value}));
            created = QCoreApplication::translate("Paste", "Made the message “%1”.");
        }
        if (!created.isEmpty())
            m_paste.notices.append({.kind = TextNotice::Kind::Created, .message = created.arg(field.value)});
    }

    template <typename Thing>
    void create(Field& field, QList<Thing> Sprite::*things, NameBinder<Thing>& binder, QList<Thing>& locals,
                QList<Thing>& globals)
    {
        const auto ownedBy = [&](const Sprite& sprite) -> const Thing* {
            const auto found = std::ranges::find(sprite.*things, field.value, &Thing::name);
            return sprite.isStage || found == (sprite.*things).end() ? nullptr : &*found;
        };
        const Thing* original = m_origin ? ownedBy(*m_origin) : nullptr;
        Thing thing = original ? *original : Thing{.name = field.value};
        thing.id = field.id = newId();
        // Scratch allows no global with the name of some sprite's own.
        const bool isLocal =
            !m_sprite.isStage && (original || std::ranges::any_of(m_project.sprites, ownedBy));
        binder.add((isLocal ? locals : globals).emplace_back(std::move(thing)));
    }

    Paste& m_paste;
    const Project& m_project;
    const Sprite& m_sprite;
    const Sprite* m_origin;
    NameBinder<Variable> m_variables;
    NameBinder<List> m_lists;
    NameBinder<Message> m_messages;
    QHash<QString, Procedure> m_procedures;
};

const Procedure* procedureDefinedBy(const Script& script)
{
    const Block& top = script.blocks.first();
    return top.opcode == u"procedures_definition" && top.procedure ? &*top.procedure : nullptr;
}

Script emptyDefinitionFor(Procedure procedure)
{
    for (const LabelPart& part : splitProcedureCode(procedure.code)) {
        if (part.argument < 0 || part.argument >= procedure.parameters.size())
            continue;
        Parameter& parameter = procedure.parameters[part.argument];
        parameter.name = QCoreApplication::translate("Paste", "input %1").arg(part.argument + 1);
        parameter.fallback = part.text == u"b" ? "false" : "";
    }
    return {.blocks = {
                {.id = newId(), .opcode = QStringLiteral("procedures_definition"), .procedure = procedure}}};
}

QString nameOfCustomBlock(const QString& code)
{
    QStringList words;
    for (const LabelPart& part : splitProcedureCode(code))
        words.append(part.kind == LabelPart::Kind::Words ? part.text : QStringLiteral("( )"));
    return words.join(u' ');
}

} // namespace

QList<Procedure> definedProcedures(const Scripts& scripts)
{
    QList<Procedure> procedures;
    QSet<QString> codes;
    for (const Script& script : scripts) {
        const Procedure* procedure = procedureDefinedBy(script);
        if (procedure && !codes.contains(procedure->code)) {
            codes.insert(procedure->code);
            procedures.append(*procedure);
        }
    }
    return procedures;
}

void bindNames(Paste& paste, const Project& project, const Sprite& sprite, const Sprite* origin)
{
    PasteBinder binder(paste, project, sprite, origin);
    const auto everyBlock = [](const Block&) { return true; };
    changeBlocks(paste.scripts, everyBlock, [&](Block& block) { binder.bind(block); });
    changeBlocks(paste.scripts, everyBlock, [&](Block& block) { binder.bindCoveredMenus(block); });
}

void addMissingDefinitions(Paste& paste, const Sprite& sprite, const Sprite* origin)
{
    QSet<QString> defined;
    for (const Procedure& procedure : definedProcedures(sprite.scripts))
        defined.insert(procedure.code);
    for (const Procedure& procedure : definedProcedures(paste.scripts)) {
        if (defined.contains(procedure.code)) {
            paste.notices.append({.message = QCoreApplication::translate(
                                                 "Paste", "This sprite already has a block “%1”. Only the "
                                                          "older definition runs, so delete one of them.")
                                                 .arg(nameOfCustomBlock(procedure.code))});
        }
        defined.insert(procedure.code);
    }
    QHash<QString, Script> originals;
    for (const Script& script : origin ? origin->scripts : Scripts()) {
        const Procedure* procedure = procedureDefinedBy(script);
        if (procedure && !originals.contains(procedure->code))
            originals.insert(procedure->code, script);
    }

    // The list grows, since a copied definition may call others.
    for (qsizetype index = 0; index < paste.scripts.size(); ++index) {
        forEachBlock(Stack(paste.scripts.at(index).blocks), [&](const Block& block) {
            if (!block.procedure || defined.contains(block.procedure->code))
                return;
            const QString& code = block.procedure->code;
            defined.insert(code);
            const bool isCopied = originals.contains(code);
            paste.scripts.append(isCopied ? Script{.blocks = withNewIds(originals.value(code).blocks)}
                                          : emptyDefinitionFor(*block.procedure));
            const QString message =
                isCopied
                    ? QCoreApplication::translate("Paste", "Copied the definition of “%1” too.")
                    : QCoreApplication::translate(
                        "Paste",
                        "Made the block “%1”. It does nothing until you put blocks under its definition.");
            paste.notices.append(
                {.kind = isCopied ? TextNotice::Kind::Created : TextNotice::Kind::UnknownName,
                 .message = message.arg(nameOfCustomBlock(code))});
        });
    }
}

Paste boundPaste(Reading reading, const Project& project, const Sprite& sprite)
{
    Paste paste{.scripts = std::move(reading.scripts),
                .comments = std::move(reading.comments),
                .notices = std::move(reading.notices)};
    bindNames(paste, project, sprite);
    return paste;
}

} // namespace windfall
