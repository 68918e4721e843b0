#include "blocks/edits/relatives.h"

#include "blocks/edits/surgery.h"

namespace windfall {
namespace {

constexpr QStringView blockFamilies[] = {
    u"motion_turnright motion_turnleft",
    u"motion_changexby motion_setx motion_changeyby motion_sety",
    u"motion_xposition motion_yposition motion_direction",
    u"looks_say looks_sayforsecs looks_think looks_thinkforsecs",
    u"looks_switchbackdropto looks_switchbackdroptoandwait",
    u"looks_nextcostume looks_nextbackdrop",
    u"looks_changesizeby looks_setsizeto",
    u"looks_changeeffectby looks_seteffectto",
    u"looks_show looks_hide",
    u"looks_costumenumbername looks_backdropnumbername",
    u"sound_play sound_playuntildone",
    u"sound_changeeffectby sound_seteffectto",
    u"sound_changevolumeby sound_setvolumeto",
    u"event_broadcast event_broadcastandwait",
    u"control_if control_if_else control_repeat_until control_wait_until",
    u"control_repeat control_forever control_repeat_until",
    u"sensing_mousex sensing_mousey",
    u"sensing_touchingcolor sensing_coloristouchingcolor",
    u"operator_add operator_subtract operator_multiply operator_divide operator_mod",
    u"operator_lt operator_equals operator_gt",
    u"operator_and operator_or",
    u"data_setvariableto data_changevariableby",
    u"data_showvariable data_hidevariable",
    u"data_showlist data_hidelist",
    u"data_addtolist data_insertatlist data_replaceitemoflist",
    u"data_deleteoflist data_deletealloflist",
    u"pen_penDown pen_penUp",
    u"pen_changePenColorParamBy pen_setPenColorParamTo",
    u"pen_changePenSizeBy pen_setPenSizeTo",
    u"music_setTempo music_changeTempo",
};

// An argument's counterpart has its name, or else its position and kind.
const Argument* counterpartOf(const BlockSpec& from, qsizetype index, const BlockSpec& to)
{
    const Argument& argument = from.arguments[index];
    const auto named = std::ranges::find(to.arguments, argument.name, &Argument::name);
    if (named != to.arguments.end())
        return &*named;
    const bool isAlike =
        to.arguments.size() == from.arguments.size() && to.arguments[index].kind == argument.kind;
    return isAlike ? &to.arguments[index] : nullptr;
}

Block asRelative(const Block& block, const BlockSpec& from, const BlockSpec& to, QList<Stack>& leftOver)
{
    Block relative = makeBlock(to);
    relative.id = block.id;
    relative.comment = block.comment;
    for (qsizetype index = 0; index < from.arguments.size(); ++index) {
        const Argument* counterpart = counterpartOf(from, index, to);
        const Stack& inner = blocksIn(block, from.arguments[index].name);
        if (const Field* field = valueField(block, from.arguments[index]); field && counterpart)
            setValue(relative, *counterpart, field->value, field->id);
        if (!inner.isEmpty())
            (counterpart ? relative.ensureInput(counterpart->name).blocks : leftOver.emplace_back()) = inner;
    }
    for (int mouth = 0; mouth < from.mouths; ++mouth) {
        if (const Stack& inner = blocksIn(block, mouthName(mouth)); !inner.isEmpty())
            (mouth < to.mouths ? relative.ensureInput(mouthName(mouth)).blocks : leftOver.emplace_back()) =
                inner;
    }
    return relative;
}

} // namespace

QList<const BlockSpec*> relativesOf(const Catalogue& catalogue, const Block& block)
{
    QList<const BlockSpec*> relatives;
    for (const QStringView family : blockFamilies) {
        const QList<QStringView> opcodes = family.split(u' ');
        if (!opcodes.contains(QStringView(block.opcode)))
            continue;
        for (const QStringView opcode : opcodes) {
            const BlockSpec* spec = catalogue.find(opcode.toString());
            if (spec && opcode != block.opcode && !relatives.contains(spec))
                relatives.append(spec);
        }
    }
    return relatives;
}

void switchBlock(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, const BlockSpec& relative,
                 QPointF asidePosition)
{
    constexpr QPointF stagger(24, 56);
    QList<Stack> leftOver;
    changeBlock(scripts, id, [&](Block& block) {
        if (const BlockSpec* spec = catalogue.find(block.opcode))
            block = asRelative(block, *spec, relative, leftOver);
    });
    for (const Stack& stack : std::as_const(leftOver)) {
        scripts.append({asidePosition, stack});
        asidePosition += stagger;
    }
    shedTailOfCap(catalogue, scripts, id, asidePosition);
}

void shedTailOfCap(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, QPointF asidePosition)
{
    const auto at = locate(scripts, id);
    if (!at || shapeIn(catalogue, at->block()) != Shape::Cap || at->index + 1 == at->stack->size())
        return;
    const BlockId next = at->stack->at(at->index + 1).id;
    Stack tail = detachStack(scripts, next);
    scripts.append({asidePosition, std::move(tail)});
}

} // namespace windfall
