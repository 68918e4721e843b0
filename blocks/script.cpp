#include "blocks/script.h"

#include <QRandomGenerator>

#include <algorithm>

namespace windfall {
namespace {

template <typename Items>
auto findNamed(Items& items, QStringView name) -> decltype(&*items.begin())
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

// Returns whether anything changed, so that the caller writes back only then.
bool changeStack(Stack& stack, const std::function<bool(const Block&)>& matches,
                 const std::function<void(Block&)>& change)
{
    bool changed = false;
    for (qsizetype index = 0; index < stack.size(); ++index) {
        if (matches(stack.at(index))) {
            change(stack[index]);
            changed = true;
        }
        for (qsizetype slot = 0; slot < stack.at(index).inputs.size(); ++slot) {
            Stack inner = stack.at(index).inputs.at(slot).blocks;
            if (changeStack(inner, matches, change)) {
                stack[index].inputs[slot].blocks = std::move(inner);
                changed = true;
            }
        }
    }
    return changed;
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
    for (const Block& block : stack) {
        visit(block);
        for (const Input& input : block.inputs)
            forEachBlock(input.blocks, visit);
    }
}

void forEachBlock(const Scripts& scripts, const std::function<void(const Block&)>& visit)
{
    for (const Script& script : scripts)
        forEachBlock(script.blocks, visit);
}

void changeBlocks(Stack& stack, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change)
{
    changeStack(stack, matches, change);
}

void changeBlocks(Scripts& scripts, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change)
{
    for (qsizetype index = 0; index < scripts.size(); ++index) {
        Stack stack = scripts.at(index).blocks;
        if (changeStack(stack, matches, change))
            scripts[index].blocks = std::move(stack);
    }
}

const Block* findBlock(const Stack& stack, const BlockId& id)
{
    for (const Block& block : stack) {
        if (block.id == id)
            return &block;
        for (const Input& input : block.inputs) {
            if (const Block* found = findBlock(input.blocks, id))
                return found;
        }
    }
    return nullptr;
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
