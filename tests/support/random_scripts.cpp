#include "tests/support/random_scripts.h"

#include "blocks/catalogue.h"
#include "tests/support/opcode_pool.h"

namespace windfall {
namespace {

// How long a reporter's text may be. Stored text may grow by a little in each round, but never double.
enum class TextSize { Short, OneStoredText, Any };

class ScriptMaker {
public:
    ScriptMaker(const Project& project, Dice& dice)
        : m_project(project), m_dice(dice), m_pool(OpcodePool::random(dice)), m_clonesBreed(dice.percent(25))
    {
    }

    Scripts scriptsFor(const Sprite& sprite)
    {
        m_sprite = &sprite;
        m_procedures.clear();
        Scripts scripts;
        if (m_pool.commands.contains(u"procedures_call")) {
            for (int count = m_dice.between(1, 3); count > 0; --count)
                scripts.append({.blocks = definition()});
        }
        for (int count = m_dice.between(sprite.isStage ? 0 : 2, sprite.isStage ? 2 : 5); count > 0; --count)
            scripts.append({.blocks = hatScript()});
        for (qsizetype index = 0; index < scripts.size(); ++index)
            scripts[index].position = {500.0 * double(index), 0};
        return scripts;
    }

private:
    Block plain(const QString& opcode)
    {
        Block block = makeBlock(*Catalogue::standard().find(opcode));
        block.id = "b" + QString::number(++m_blockCount);
        return block;
    }

    // Whether the block may stand here without making a frame endless.
    bool fits(const QString& opcode, int depth, TextSize size) const
    {
        static const QStringList openLoops = {"control_forever", "control_repeat_until", "control_while"};
        static const QStringList storedTexts = {"data_variable", "data_itemoflist", "sensing_of"};
        const BlockSpec& spec = *Catalogue::standard().find(opcode);
        if (spec.usableBy == (m_sprite->isStage ? UsableBy::Sprites : UsableBy::Stage)
            || (spec.mouths > 0 && depth >= 2))
            return false;
        // A clone that makes another and deletes itself would keep one pass going for ever.
        if (opcode == u"control_create_clone_of")
            return m_clonesBreed || m_runsOnlyInOriginal;
        if (opcode == u"control_delete_this_clone")
            return !m_clonesBreed;
        if (opcode == u"procedures_call")
            return !m_procedures.isEmpty() && (!m_inside || depth == 0);
        if (opcode == u"data_listcontents")
            return size == TextSize::Any;
        return !(m_inside && openLoops.contains(opcode))
               && !(size == TextSize::Short && storedTexts.contains(opcode));
    }

    QString pickOpcode(const QStringList& pool, int depth = 0, TextSize size = TextSize::Any)
    {
        QString opcode = m_dice.pick(pool);
        while (!fits(opcode, depth, size))
            opcode = m_dice.pick(pool);
        return opcode;
    }

    Stack hatScript()
    {
        const QString hat = pickOpcode(m_pool.hats);
        m_runsOnlyInOriginal = hat == u"event_whenflagclicked";
        const Block top = filled(hat, 2, TextSize::Any);
        return Stack{top} + stack(0);
    }

    Stack stack(int depth)
    {
        Stack blocks;
        for (int count = depth == 0 ? m_dice.between(2, 7) : m_dice.between(0, 4); count > 0; --count) {
            const Block block = command(depth);
            const bool isCap = shapeOf(*Catalogue::standard().find(block.opcode), block) == Shape::Cap;
            if (!isCap || count == 1 || (block.opcode == u"control_forever" && m_dice.percent(50)))
                blocks.append(block);
            if (isCap && blocks.endsWith(block))
                break;
        }
        return blocks;
    }

    Block command(int depth)
    {
        const QString opcode = pickOpcode(m_pool.commands, depth);
        if (opcode == u"procedures_call")
            return call(m_dice.pick(m_procedures));
        Block block =
            filled(opcode, 0, opcode.startsWith(u"data_") ? TextSize::OneStoredText : TextSize::Any);
        for (int mouth = 0; mouth < Catalogue::standard().find(opcode)->mouths; ++mouth) {
            if (const Stack inner = stack(depth + 1); !inner.isEmpty())
                block.ensureInput(mouthName(mouth)).blocks = inner;
        }
        return block;
    }

    Stack definition()
    {
        const QString name = "job" + QString::number(m_procedures.size() + 1);
        m_inside =
            Procedure{.code = name + " %s %s %b",
                      .parameters = {{"depth", "depth"}, {"value", "value"}, {"flag", "flag", "false"}},
                      .warp = m_dice.percent(50)};
        m_runsOnlyInOriginal = false;
        Block hat = plain("procedures_definition");
        hat.procedure = m_inside;
        Stack body = stack(0);
        if (m_dice.percent(40))
            body.insert(m_dice.between(0, std::max(int(body.size()) - 1, 0)), recursion());
        m_procedures.append(*std::exchange(m_inside, std::nullopt));
        return Stack{hat} + body;
    }

    // if <depth > 0> then: call itself with depth - 1
    Block recursion()
    {
        const auto onDepth = [this](const QString& opcode, const QString& number) {
            Block block = plain(opcode);
            block.inputs[0].blocks = {argument("depth")};
            block.inputs[0].shadow->field.value = "0";
            block.inputs[1].shadow->field.value = number;
            return block;
        };
        Block again = call(*m_inside);
        again.inputs[0].blocks = {onDepth("operator_subtract", "1")};
        again.inputs[0].shadow->field.value = "0";
        Block guard = plain("control_if");
        guard.ensureInput("CONDITION").blocks = {onDepth("operator_gt", "0")};
        guard.ensureInput("SUBSTACK").blocks = {again};
        return guard;
    }

    Block call(Procedure procedure)
    {
        for (Parameter& parameter : procedure.parameters)
            parameter = {.id = parameter.id};
        Block block = plain("procedures_call");
        block.procedure = procedure;
        const Shadow text{"text",
                          {.name = "TEXT", .value = QString::number(m_dice.between(0, m_inside ? 1 : 3))}};
        block.inputs = {{.name = "depth", .shadow = text}, {.name = "value", .shadow = text}};
        fillSlot(block.inputs[1], 0, TextSize::OneStoredText);
        if (m_dice.percent(70))
            block.ensureInput("flag").blocks = {boolean(1)};
        return block;
    }

    Block argument(const QString& name)
    {
        Block block =
            plain(name == u"flag" ? "argument_reporter_boolean" : "argument_reporter_string_number");
        block.ensureField("VALUE").value = name;
        return block;
    }

    Block boolean(int depth)
    {
        if (m_inside && m_dice.percent(20))
            return argument("flag");
        return filled(pickOpcode(m_pool.booleans), depth, TextSize::Any);
    }

    Block reporter(int depth, TextSize size)
    {
        if (size != TextSize::Short && m_dice.percent(m_inside ? 30 : 1))
            return argument(m_dice.pick<QString>({"value", "value", "depth", "nobody"}));
        return m_dice.percent(10) ? boolean(depth)
                                  : filled(pickOpcode(m_pool.reporters, 0, size), depth, size);
    }

    // `depth` counts the reporters around this block.
    Block filled(const QString& opcode, int depth, TextSize size)
    {
        Block block = plain(opcode);
        const bool isJoin = opcode == u"operator_join";
        const QString shortSide =
            isJoin && size != TextSize::Any ? m_dice.pick<QString>({"STRING1", "STRING2"}) : QString();
        for (const Argument& argument : Catalogue::standard().find(opcode)->arguments) {
            const TextSize slotSize = argument.name == shortSide ? TextSize::Short
                                      : isJoin || depth == 0     ? size
                                                                 : TextSize::Any;
            if (argument.isField())
                block.ensureField(argument.name) = choice(argument.name, argument.menu);
            else if (argument.kind != Argument::Kind::Boolean)
                fillInput(block.ensureInput(argument.name), opcode, argument, depth, slotSize);
            else if (depth < 3 && m_dice.percent(95))
                block.ensureInput(argument.name).blocks = {boolean(depth + 1)};
        }
        // Inputs are evaluated in the file's order, which need not be the label's.
        if (m_dice.percent(20))
            std::ranges::reverse(block.inputs);
        return block;
    }

    void fillInput(Input& input, const QString& opcode, const Argument& argument, int depth, TextSize size)
    {
        const bool isTime =
            argument.name == u"SECS" || argument.name == u"DURATION" || opcode == u"event_whengreaterthan";
        const bool isCount = opcode == u"control_repeat" || opcode == u"control_for_each";
        Field& field = input.shadow->field;
        if (isTime || isCount) {
            field.value =
                isTime
                    ? m_dice.pick<QString>({"0", "0", "0.01", "0.05", "0.1", "0.1", "0.25", "0.5", "-1", ""})
                    : m_dice.pick<QString>({"0", "1", "2", "2", "3", "3", "2.5", "-1", "two"});
            if (!m_inside && m_dice.percent(10))
                input.blocks = {reporter(depth + 1, size)};
        } else if (argument.kind == Argument::Kind::MenuSlot) {
            field = choice(field.name, argument.menu);
            if (depth < 3 && m_dice.percent(15))
                input.blocks = {reporter(depth + 1, TextSize::Any)};
        } else {
            fillSlot(input, depth, size);
            if (argument.name == u"INDEX" && input.shadow && m_dice.percent(70))
                field = {field.name, m_dice.pick<QString>(
                                         {"1", "1", "2", "3", "0", "last", "all", "random", "any", "1.9"})};
        }
    }

    void fillSlot(Input& input, int depth, TextSize size)
    {
        const Field literal = randomLiteral(m_dice);
        input.shadow->field.value = literal.value;
        input.shadow->field.isNumber = literal.isNumber;
        if (m_dice.percent(60 - 15 * depth))
            input.blocks = {reporter(depth + 1, size)};
        else if (m_dice.percent(1))
            input.shadow.reset();
    }

    template <typename Thing>
    Field choiceOf(const QString& fieldName, const QList<Thing>& things)
    {
        const Thing thing = m_dice.pick(things);
        return {fieldName, thing.name, thing.id};
    }

    Field choice(const QString& name, const Menu& menu)
    {
        const Sprite& owner = m_dice.percent(50) ? *m_sprite : m_project.stage();
        if (menu.source == MenuSource::Variables)
            return choiceOf(name, owner.variables);
        if (menu.source == MenuSource::Lists)
            return choiceOf(name, owner.lists);
        if (menu.source == MenuSource::Messages)
            return choiceOf(name, m_project.messages);
        if (name == u"KEY_OPTION")
            return {name, m_dice.pick(randomKeyNames() << "any")};
        QStringList values = namesIn(menu.source);
        for (const MenuItem& item : menu.items)
            values.append(item.value);
        return {name, m_dice.pick(values)};
    }

    QStringList namesIn(MenuSource source) const
    {
        QStringList names;
        if (source == MenuSource::Sprites) {
            for (const Sprite& sprite : m_project.sprites.sliced(1))
                names.append(sprite.name);
        } else if (source == MenuSource::Costumes || source == MenuSource::Backdrops) {
            for (const Costume& costume :
                 (source == MenuSource::Costumes ? *m_sprite : m_project.stage()).costumes)
                names.append(costume.name());
        } else if (source == MenuSource::Properties) {
            names = {"a", "mine", "own"};
        }
        return names;
    }

    const Project& m_project;
    Dice& m_dice;
    OpcodePool m_pool;
    bool m_clonesBreed;
    int m_blockCount = 0;
    const Sprite* m_sprite = nullptr;
    QList<Procedure> m_procedures;     // Those that are complete. Calling only these rules out endless calls.
    std::optional<Procedure> m_inside; // The one being defined.
    bool m_runsOnlyInOriginal = false;
};

} // namespace

Field randomLiteral(Dice& dice)
{
    static const QStringList odd = {"",
                                    " ",
                                    "0",
                                    "-0",
                                    "0.0",
                                    "1.0",
                                    "007",
                                    " 5 ",
                                    "+3",
                                    ".5",
                                    "5.",
                                    "1e3",
                                    "1e21",
                                    "1e-7",
                                    "0x1F",
                                    "0b11",
                                    "0o17",
                                    "-0x1",
                                    "Infinity",
                                    "-Infinity",
                                    "NaN",
                                    "true",
                                    "false",
                                    "FALSE",
                                    "apple",
                                    "APPLE",
                                    "a",
                                    "12px",
                                    "1,5",
                                    "last",
                                    "\t",
                                    "é",
                                    "ß",
                                    "重力",
                                    "😀",
                                    "-2.5",
                                    "0.5",
                                    "1e308",
                                    "Ant",
                                    "go",
                                    "TURN",
                                    "tall",
                                    "night",
                                    "_mouse_",
                                    "_edge_",
                                    "space",
                                    "infinity",
                                    "9007199254740993",
                                    "next costume",
                                    "180"};
    if (dice.percent(25))
        return {.value = dice.pick(odd)};
    const double scale = dice.pick<double>({1, 1, 1, 1, 0.1, 0.25, 15, 45});
    return {.value = Value(dice.between(-4, 12) * scale).toText(), .isNumber = dice.percent(25)};
}

QStringList randomKeyNames()
{
    return {"space", "a", "up arrow", "1"};
}

void addRandomScripts(Project& project, Dice& dice)
{
    const Project bare = project;
    ScriptMaker maker(bare, dice);
    for (qsizetype index = 0; index < bare.sprites.size(); ++index)
        project.sprites[index].scripts = maker.scriptsFor(bare.sprites[index]);
}

} // namespace windfall
