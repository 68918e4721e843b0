#include "projects/files/text/binding.h"

#include "blocks/edits/anatomy.h"
#include "blocks/edits/signatures.h"
#include "blocks/language/label.h"
#include "projects/files/normalise.h"
#include "sprites/model/scope.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace windfall {
namespace {

class PasteBinder {
public:
    PasteBinder(Paste& paste, const Project& project, const Sprite& sprite, const Parcel* origin)
        : m_paste(paste), m_project(project), m_sprite(sprite), m_origin(origin)
    {
        for (const Procedure& procedure : proceduresIn(sprite.scripts + paste.scripts))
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
            if (!input.shadow || input.blocks.isEmpty()
                || nameKindOf(input.shadow->field) != NameKind::Message)
                continue;
            Field& field = input.shadow->field;
            const QList<Message>& messages =
                m_project.messages.isEmpty() ? m_paste.messages : m_project.messages;
            if (!bindToExisting(field, NameKind::Message) && !messages.isEmpty())
                field.value = messages.first().name;
            bind(field);
        }
    }

private:
    // What is known of one kind of name. Most pastes need none or few, so each is gathered at its first use.
    struct Known {
        Scope scope;
        std::optional<Scope> ofOrigin;
        std::optional<NamePool> inUse;
    };

    Known& known(NameKind kind)
    {
        std::optional<Known>& known = m_known.at(size_t(kind));
        if (!known) {
            known = {Scope(kind, m_sprite, m_project)};
            if (m_origin)
                known->ofOrigin.emplace(kind, m_origin->sprite(), m_origin->project);
        }
        return *known;
    }

    // For a name that is not in this sprite's scope.
    bool belongsToAnotherSprite(NameKind kind, const QString& text)
    {
        std::optional<NamePool>& inUse = known(kind).inUse;
        if (!inUse)
            inUse = namesInUse(m_project, kind);
        return inUse->contains(text);
    }

    void noteOnce(TextNotice::Kind kind, const QString& message)
    {
        if (!m_noted.contains(message))
            m_paste.notices.append({.kind = kind, .message = message});
        m_noted.insert(message);
    }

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
        if (isCall(block))
            block.procedure->warp = defined.warp;
    }

    // Blocks from another project may have an id that means something else here, so the name must agree.
    bool bindToExisting(Field& field, NameKind kind)
    {
        const Scope& scope = known(kind).scope;
        const Scope::Entry* entry = scope.withId(field.id);
        if (!entry || entry->name.text != field.value)
            entry = scope.named(field.value);
        if (entry) {
            field.id = entry->name.id;
            field.value = entry->name.text;
        }
        return entry != nullptr;
    }

    void bind(Field& field)
    {
        const std::optional<NameKind> kind = nameKindOf(field);
        if (!kind)
            return;
        const QString asked = field.value;
        if (!bindToExisting(field, *kind)) {
            if (*kind == NameKind::Message)
                makeMessage(field);
            else
                makeData(field, *kind);
        } else if (field.value != asked) {
            noteOnce(TextNotice::Kind::Guess,
                     QCoreApplication::translate(
                         "Notation", "“%1” was read as “%2”, which differs only in capital letters.")
                         .arg(asked, field.value));
        }
    }

    void makeMessage(Field& field)
    {
        field.id = newId();
        m_paste.messages.append({field.id, field.value});
        known(NameKind::Message).scope.add({NameKind::Message, field.id, field.value, m_project.stage().id});
        noteOnce(TextNotice::Kind::Created,
                 QCoreApplication::translate("Paste", "Made the message “%1”.").arg(field.value));
    }

    // Scratch allows no global with the name of some sprite's own. So a sprite gets its own of that name,
    // and the stage gets one with the name that Scratch would give it.
    void makeData(Field& field, NameKind kind)
    {
        const QString asked = field.value;
        const bool isTaken = belongsToAnotherSprite(kind, asked);
        if (isTaken && m_sprite.isStage) {
            bool exists = false;
            while (!exists && belongsToAnotherSprite(kind, field.value)) {
                field.value.prepend(u"Stage: ");
                exists = bindToExisting(field, kind);
            }
            noteOnce(TextNotice::Kind::Guess,
                     QCoreApplication::translate("Paste",
                                                 "“%1” belongs to a sprite, so the stage uses “%2” instead.")
                         .arg(asked, field.value));
            if (exists)
                return;
        }
        const std::optional<Scope>& ofOrigin = known(kind).ofOrigin;
        const Scope::Entry* original = ofOrigin ? ofOrigin->named(asked) : nullptr;
        const Sprite* owner = original ? m_origin->project.sprite(original->name.owner) : nullptr;
        const bool isOwn = (isTaken || (owner && !owner->isStage)) && !m_sprite.isStage;
        const Name name{kind, newId(), field.value, isOwn ? m_sprite.id : m_project.stage().id};
        field.id = name.id;
        known(kind).scope.add(name);

        if (kind == NameKind::Variable) {
            (isOwn ? m_paste.spriteVariables : m_paste.stageVariables)
                .append({name.id, name.text, owner ? owner->variables[original->index].value : Value()});
            noteOnce(TextNotice::Kind::Created,
                     QCoreApplication::translate("Paste", "Made the variable “%1”.").arg(name.text));
        } else {
            (isOwn ? m_paste.spriteLists : m_paste.stageLists)
                .append({name.id, name.text, owner ? owner->lists[original->index].items : ValueList()});
            noteOnce(TextNotice::Kind::Created,
                     QCoreApplication::translate("Paste", "Made the list “%1”.").arg(name.text));
        }
    }

    Paste& m_paste;
    const Project& m_project;
    const Sprite& m_sprite;
    const Parcel* m_origin;
    std::array<std::optional<Known>, 3> m_known; // By kind.
    QHash<QString, Procedure> m_procedures;
    QSet<QString> m_noted;
};

const Procedure* procedureDefinedBy(const Script& script)
{
    const Block& top = script.blocks.first();
    return isDefinition(top) ? &*top.procedure : nullptr;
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
    return {.blocks = {makeDefinition(procedure)}};
}

QString nameOfCustomBlock(const QString& code)
{
    QStringList words;
    for (const LabelPart& part : splitProcedureCode(code))
        words.append(part.kind == LabelPart::Kind::Words ? part.text : QStringLiteral("( )"));
    return words.join(u' ');
}

QSet<QString> codesDefinedIn(const Scripts& scripts)
{
    QSet<QString> codes;
    for (const Procedure& procedure : proceduresIn(scripts))
        codes.insert(procedure.code);
    return codes;
}

void noteSecondDefinitions(Paste& paste, const Sprite& sprite)
{
    QSet<QString> defined = codesDefinedIn(sprite.scripts);
    for (const Script& script : std::as_const(paste.scripts)) {
        const Procedure* procedure = procedureDefinedBy(script);
        if (!procedure)
            continue;
        if (defined.contains(procedure->code)) {
            paste.notices.append({.message = QCoreApplication::translate(
                                                 "Paste", "“%1” already has a block “%2”. Only the older "
                                                          "definition runs, so rename or delete one of them.")
                                                 .arg(sprite.name, nameOfCustomBlock(procedure->code))});
        }
        defined.insert(procedure->code);
    }
}

} // namespace

void bindNames(Paste& paste, const Project& project, const Sprite& sprite, const Parcel* origin)
{
    noteSecondDefinitions(paste, sprite);
    PasteBinder binder(paste, project, sprite, origin);
    const auto everyBlock = [](const Block&) { return true; };
    changeBlocks(paste.scripts, everyBlock, [&](Block& block) { binder.bind(block); });
    changeBlocks(paste.scripts, everyBlock, [&](Block& block) { binder.bindCoveredMenus(block); });
}

void addMissingDefinitions(Paste& paste, const Sprite& sprite, const Sprite* origin)
{
    QSet<QString> defined = codesDefinedIn(sprite.scripts + paste.scripts);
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
