#include "blocks/script.h"

#include <QRandomGenerator>
#include <QVarLengthArray>

#include <algorithm>
#include <span>
#include <vector>

namespace windfall {
namespace {

template <typename Items>
auto findNamed(Items& items, QStringView name) -> decltype(&*items.begin())
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

// Blocks nest hundreds deep and a thread's stack may be small, so neither walk recurses.

template <typename Matches>
const Block* firstBlockThat(const Stack& stack, Matches matches)
{
    QVarLengthArray<std::span<const Block>, 32> rests = {std::span(stack.constData(), size_t(stack.size()))};
    while (!rests.isEmpty()) {
        const std::span<const Block> rest = rests.last();
        rests.removeLast();
        if (rest.empty())
            continue;
        const Block& block = rest.front();
        if (matches(block))
            return &block;
        rests.append(rest.subspan(1));
        for (auto input = block.inputs.rbegin(); input != block.inputs.rend(); ++input)
            rests.append({input->blocks.constData(), size_t(input->blocks.size())});
    }
    return nullptr;
}

// None if nothing changed, so that the caller writes back only then.
std::optional<Stack> changedStack(const Stack& stack, const std::function<bool(const Block&)>& matches,
                                  const std::function<void(Block&)>& change)
{
    struct Level {
        Stack stack;
        qsizetype block = 0;
        qsizetype input = -1; // The one that the next level is in.
        bool isChanged = false;
    };
    std::vector<Level> levels = {{stack}};
    while (true) {
        Level& level = levels.back();
        if (level.block == level.stack.size()) {
            std::optional<Stack> changed = level.isChanged ? std::optional(level.stack) : std::nullopt;
            levels.pop_back();
            if (levels.empty())
                return changed;
            if (Level& outer = levels.back(); changed) {
                outer.stack[outer.block].inputs[outer.input].blocks = std::move(*changed);
                outer.isChanged = true;
            }
            continue;
        }
        if (level.input < 0 && matches(level.stack.at(level.block))) {
            change(level.stack[level.block]);
            level.isChanged = true;
        }
        const QList<Input>& inputs = level.stack.at(level.block).inputs;
        if (++level.input < inputs.size()) {
            levels.push_back({inputs[level.input].blocks});
        } else {
            ++level.block;
            level.input = -1;
        }
    }
}

} // namespace

QString newId()
{
    // Letters only: JavaScript would sort an id that looks like a whole number ahead of the others.
    constexpr QStringView letters = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    QString id(16, Qt::Uninitialized);
    for (QChar& letter : id)
        letter = letters[QRandomGenerator::global()->bounded(int(letters.size()))];
    return id;
}

bool Input::operator==(const Input&) const = default;

const Field* Block::field(QStringView name) const
{
    return findNamed(fields, name);
}

const Input* Block::input(QStringView name) const
{
    return findNamed(inputs, name);
}

QString Block::fieldValue(QStringView name) const
{
    const Field* found = field(name);
    return found ? found->value : QString();
}

Field& Block::ensureField(const QString& name)
{
    Field* found = findNamed(fields, name);
    return found ? *found : fields.emplace_back(Field{.name = name});
}

Input& Block::ensureInput(const QString& name)
{
    Input* found = findNamed(inputs, name);
    return found ? *found : inputs.emplace_back(Input{.name = name});
}

void forEachBlock(const Stack& stack, const std::function<void(const Block&)>& visit)
{
    firstBlockThat(stack, [&](const Block& block) {
        visit(block);
        return false;
    });
}

void forEachBlock(const Scripts& scripts, const std::function<void(const Block&)>& visit)
{
    for (const Script& script : scripts)
        forEachBlock(script.blocks, visit);
}

void changeBlocks(Stack& stack, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change)
{
    if (std::optional<Stack> changed = changedStack(stack, matches, change))
        stack = std::move(*changed);
}

void changeBlocks(Scripts& scripts, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change)
{
    for (qsizetype index = 0; index < scripts.size(); ++index) {
        if (std::optional<Stack> changed = changedStack(scripts.at(index).blocks, matches, change))
            scripts[index].blocks = std::move(*changed);
    }
}

const Block* findBlock(const Stack& stack, const BlockId& id)
{
    return firstBlockThat(stack, [&](const Block& block) { return block.id == id; });
}

const Block* findBlock(const Scripts& scripts, const BlockId& id)
{
    for (const Script& script : scripts) {
        if (const Block* found = findBlock(script.blocks, id))
            return found;
    }
    return nullptr;
}

Stack withNewIds(Stack stack)
{
    changeBlocks(
        stack, [](const Block&) { return true; },
        [](Block& block) {
            block.id = newId();
            if (block.comment)
                block.comment->id = newId();
        });
    return stack;
}

} // namespace windfall
