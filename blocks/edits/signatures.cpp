#include "blocks/edits/signatures.h"

#include "blocks/edits/surgery.h"
#include "blocks/language/label.h"

#include <QSet>

namespace windfall {
namespace {

void renameParameters(Stack& body, const Procedure& from, const Procedure& to)
{
    QHash<std::pair<QString, QString>, QString> newNames; // By the reporter's opcode and old name.
    for (const SignaturePart& part : signatureOf(from)) {
        const auto kept = std::ranges::find(to.parameters, part.parameterId, &Parameter::id);
        if (part.kind != SignaturePart::Kind::Words && kept != to.parameters.end())
            newNames.insert({makeParameterReporter(part).opcode, part.text}, kept->name);
    }
    const auto keyOf = [](const Block& block) { return std::pair(block.opcode, block.fieldValue(u"VALUE")); };
    changeBlocks(
        body, [&](const Block& block) { return newNames.contains(keyOf(block)); },
        [&](Block& block) { block.ensureField("VALUE").value = newNames.value(keyOf(block)); });
}

// Returns the reporters that have lost their input.
Stack updateCall(const Catalogue& catalogue, Block& call, const Procedure& procedure)
{
    const Block fresh = makeCall(catalogue, procedure);
    QList<Input> old = std::exchange(call.inputs, {});
    call.procedure = fresh.procedure;
    for (const Parameter& parameter : procedure.parameters) {
        const auto kept = std::ranges::find(old, parameter.id, &Input::name);
        if (kept != old.end())
            call.inputs.append(old.takeAt(kept - old.begin()));
        else if (const Input* blank = fresh.input(parameter.id))
            call.inputs.append(*blank);
    }
    Stack homeless;
    for (const Input& input : std::as_const(old))
        homeless += input.blocks;
    return homeless;
}

} // namespace

QList<SignaturePart> signatureOf(const Procedure& procedure)
{
    using Kind = SignaturePart::Kind;
    QList<SignaturePart> signature;
    for (const LabelPart& part : splitProcedureCode(procedure.code)) {
        if (part.kind != LabelPart::Kind::Argument) {
            signature.append({Kind::Words, part.text});
            continue;
        }
        const Parameter parameter = procedure.parameters.value(part.argument);
        const Kind kind = part.text == u"b" ? Kind::Boolean : part.text == u"n" ? Kind::Number : Kind::Value;
        signature.append({kind, parameter.name, parameter.id});
    }
    return signature;
}

Procedure procedureFrom(const QList<SignaturePart>& signature, bool warp)
{
    using Kind = SignaturePart::Kind;
    Procedure procedure{.warp = warp};
    QStringList pieces;
    for (const SignaturePart& part : signature) {
        if (part.kind == Kind::Words) {
            pieces.append(part.text.trimmed().replace(u'%', QLatin1String("\\%")));
            continue;
        }
        pieces.append(part.kind == Kind::Boolean ? "%b" : part.kind == Kind::Number ? "%n" : "%s");
        procedure.parameters.append(
            {part.parameterId, part.text.trimmed(), part.kind == Kind::Boolean ? "false" : ""});
    }
    pieces.removeAll(QString());
    procedure.code = pieces.join(u' ');
    return procedure;
}

QList<Procedure> proceduresIn(const Scripts& scripts)
{
    QList<Procedure> procedures;
    QSet<QString> seen;
    for (const Script& script : scripts) {
        const Block& top = script.blocks.first();
        if (isDefinition(top) && !seen.contains(top.procedure->code)) {
            seen.insert(top.procedure->code);
            procedures.append(*top.procedure);
        }
    }
    return procedures;
}

const Block* findDefinition(const Scripts& scripts, const QString& code)
{
    for (const Script& script : scripts) {
        const Block& top = script.blocks.first();
        if (isDefinition(top) && top.procedure->code == code)
            return &top;
    }
    return nullptr;
}

Block makeDefinition(const Procedure& procedure)
{
    return {.id = newId(), .opcode = definitionOpcode.toString(), .procedure = procedure};
}

Block makeCall(const Catalogue& catalogue, const Procedure& procedure)
{
    Block call{.id = newId(), .opcode = callOpcode.toString(), .procedure = procedure};
    for (Parameter& parameter : call.procedure->parameters)
        parameter = {.id = parameter.id};
    for (const Argument& argument : argumentsOf(catalogue, call)) {
        if (argument.kind != Argument::Kind::Boolean)
            setValue(call, argument, {});
    }
    return call;
}

Block makeParameterReporter(const SignaturePart& parameter)
{
    const bool isBoolean = parameter.kind == SignaturePart::Kind::Boolean;
    return {.id = newId(),
            .opcode = isBoolean ? "argument_reporter_boolean" : "argument_reporter_string_number",
            .fields = {{.name = "VALUE", .value = parameter.text}}};
}

int callsLeftBehind(const Scripts& rest, const Stack& removed)
{
    if (removed.isEmpty() || !isDefinition(removed.first()))
        return 0;
    const QString& code = removed.first().procedure->code;
    if (findDefinition(rest, code))
        return 0;
    int calls = 0;
    forEachBlock(rest, [&](const Block& block) { calls += isCall(block) && block.procedure->code == code; });
    return calls;
}

void changeSignature(const Catalogue& catalogue, Scripts& scripts, const BlockId& definition,
                     const Procedure& procedure)
{
    const auto at = locate(scripts, definition);
    if (!at || !at->isTop() || !isDefinition(at->block()))
        return;
    const Procedure old = *at->block().procedure;
    const bool isTheOneThatRuns = findDefinition(scripts, old.code)->id == definition;
    Stack& body = scripts[at->script].blocks;
    body.first().procedure = procedure;
    renameParameters(body, old, procedure);

    for (qsizetype index = 0, count = scripts.size(); index < count; ++index) {
        if (!isTheOneThatRuns && index != at->script)
            continue;
        Stack homeless;
        changeBlocks(
            scripts[index].blocks,
            [&](const Block& block) { return isCall(block) && block.procedure->code == old.code; },
            [&](Block& call) { homeless += updateCall(catalogue, call, procedure); });
        QPointF position = scripts.at(index).position - QPointF(200, 0);
        for (const Block& reporter : std::as_const(homeless)) {
            scripts.append({position, {reporter}});
            position.ry() += 56;
        }
    }
}

} // namespace windfall
