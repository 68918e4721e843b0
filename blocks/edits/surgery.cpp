#include "blocks/edits/surgery.h"

namespace windfall {
namespace {

bool locateIn(const Stack& stack, const BlockId& id, Location& location)
{
    for (qsizetype index = 0; index < stack.size(); ++index) {
        const Block& block = stack[index];
        if (block.id == id) {
            location.stack = &stack;
            location.index = index;
            return true;
        }
        for (qsizetype input = 0; input < block.inputs.size(); ++input) {
            if (!locateIn(block.inputs[input].blocks, id, location))
                continue;
            if (!location.parent) {
                location.parent = &block;
                location.input = block.inputs[input].name;
            }
            location.path.prepend({index, input});
            return true;
        }
    }
    return false;
}

Stack& writableStack(Scripts& scripts, const Location& location)
{
    Stack* stack = &scripts[location.script].blocks;
    for (const Location::Step& step : location.path)
        stack = &(*stack)[step.block].inputs[step.input].blocks;
    return *stack;
}

// A block's inputs are evaluated in their order, so a new one goes where its label has it.
Input& inputInOrder(const Catalogue& catalogue, Block& block, const QString& name)
{
    if (block.input(name))
        return block.ensureInput(name);
    QStringList order;
    for (const Argument& argument : argumentsOf(catalogue, block))
        order.append(argument.name);
    order += mouthsOf(catalogue, block);
    const auto later = std::ranges::find_if(std::as_const(block.inputs), [&](const Input& input) {
        return order.indexOf(input.name) > order.indexOf(name);
    });
    return *block.inputs.insert(later, Input{.name = name});
}

void wrapAround(const Catalogue& catalogue, Stack& stack, Stack inner)
{
    Block& wrapper = stack.first();
    inputInOrder(catalogue, wrapper, mouthsOf(catalogue, wrapper).first()).blocks = std::move(inner);
}

void splice(const Catalogue& catalogue, Stack& into, qsizetype index, Stack stack)
{
    Stack tail = into.mid(index);
    into.resize(index);
    if (!tail.isEmpty() && canWrap(catalogue, stack))
        wrapAround(catalogue, stack, std::exchange(tail, {}));
    into.append(std::move(stack));
    into.append(std::move(tail));
}

Stack detachRange(Scripts& scripts, const BlockId& id, bool withTail)
{
    const auto location = locate(scripts, id);
    if (!location)
        return {};
    const qsizetype count = withTail ? location->stack->size() - location->index : 1;
    Stack taken = location->stack->mid(location->index, count);
    if (location->isTop() && count == location->stack->size())
        scripts.removeAt(location->script);
    else
        writableStack(scripts, *location).remove(location->index, count);
    return taken;
}

bool fitsSlot(const Catalogue& catalogue, const Block& owner, const QString& input, const Stack& stack)
{
    const auto argument = argumentOf(catalogue, owner, input);
    if (!argument || argument->isField() || stack.size() != 1)
        return false;
    // Nobody knows the shape of an unknown block, or of its slots, so they must be let back together.
    if (!catalogue.find(stack.first().opcode))
        return mouthsOf(catalogue, stack.first()).isEmpty();
    const Shape shape = shapeIn(catalogue, stack.first());
    const bool wantsBoolean = argument->kind == Argument::Kind::Boolean && catalogue.find(owner.opcode);
    return shape == Shape::Boolean || (shape == Shape::Reporter && !wantsBoolean);
}

// Where a block lands that moves up past its neighbour, or out of the top of its mouth.
std::optional<Place> placeUpwards(const Catalogue& catalogue, const Scripts& scripts, const Location& from)
{
    const auto endOf = [](const Block& owner, const QString& mouth) {
        const Stack& inner = blocksIn(owner, mouth);
        return inner.isEmpty() ? Place{Place::Kind::Mouth, owner.id, mouth}
                               : Place{Place::Kind::Below, inner.last().id};
    };
    const auto before = [](const Location& at, qsizetype index) {
        if (index > 0)
            return Place{Place::Kind::Below, at.stack->at(index - 1).id};
        return at.parent ? Place{Place::Kind::Mouth, at.parent->id, at.input}
                         : Place{Place::Kind::Above, at.stack->first().id};
    };
    if (from.index > 0) {
        const Block& above = from.stack->at(from.index - 1);
        const QStringList mouths = mouthsOf(catalogue, above);
        return mouths.isEmpty() ? before(from, from.index - 1) : endOf(above, mouths.last());
    }
    const auto outer = from.parent ? locate(scripts, from.parent->id) : std::nullopt;
    if (!outer)
        return std::nullopt;
    const QStringList mouths = mouthsOf(catalogue, *from.parent);
    const qsizetype mouth = mouths.indexOf(from.input);
    return mouth > 0 ? endOf(*from.parent, mouths[mouth - 1]) : before(*outer, outer->index);
}

std::optional<Place> placeDownwards(const Catalogue& catalogue, const Location& from)
{
    const bool isLast = from.index + 1 == from.stack->size();
    const Block* passed = isLast ? from.parent : &from.stack->at(from.index + 1);
    if (!passed)
        return std::nullopt;
    const QStringList mouths = mouthsOf(catalogue, *passed);
    const qsizetype mouth = isLast ? mouths.indexOf(from.input) + 1 : 0;
    return mouth < mouths.size() ? Place{Place::Kind::Mouth, passed->id, mouths[mouth]}
                                 : Place{Place::Kind::Below, passed->id};
}

} // namespace

std::optional<Location> locate(const Scripts& scripts, const BlockId& id)
{
    Location location;
    for (; location.script < scripts.size(); ++location.script) {
        if (locateIn(scripts[location.script].blocks, id, location))
            return location;
    }
    return std::nullopt;
}

bool canWrap(const Catalogue& catalogue, const Stack& stack)
{
    const QStringList mouths = mouthsOf(catalogue, stack.first());
    return !mouths.isEmpty() && blocksIn(stack.first(), mouths.first()).isEmpty();
}

bool fits(const Catalogue& catalogue, const Scripts& scripts, const Stack& stack, const Place& place)
{
    if (place.kind == Place::Kind::Free)
        return true;
    const auto at = locate(scripts, place.block);
    if (!at)
        return false;
    if (place.kind == Place::Kind::Slot)
        return fitsSlot(catalogue, at->block(), place.input, stack);

    const Shape first = shapeIn(catalogue, stack.first());
    const Shape target = shapeIn(catalogue, at->block(), at->isInSlot());
    if (isValueShape(first) || isValueShape(target))
        return false;
    const bool endsInCap = shapeIn(catalogue, stack.last()) == Shape::Cap;
    const auto goesBefore = [&](bool hasTail) {
        return first != Shape::Hat && (!hasTail || !endsInCap || canWrap(catalogue, stack));
    };
    switch (place.kind) {
    case Place::Kind::Above:
        return at->isTop() && target != Shape::Hat && !endsInCap;
    case Place::Kind::Around:
        return at->isTop() && target != Shape::Hat && canWrap(catalogue, stack);
    case Place::Kind::Below:
        return target != Shape::Cap && goesBefore(at->index + 1 < at->stack->size());
    default:
        return mouthsOf(catalogue, at->block()).contains(place.input)
               && goesBefore(!blocksIn(at->block(), place.input).isEmpty());
    }
}

void attach(const Catalogue& catalogue, Scripts& scripts, Stack stack, const Place& place, QPointF position)
{
    const auto at = place.kind == Place::Kind::Free ? std::nullopt : locate(scripts, place.block);
    if (!at) {
        scripts.append({position, std::move(stack)});
        return;
    }
    Stack& target = writableStack(scripts, *at);
    if (place.kind == Place::Kind::Below) {
        splice(catalogue, target, at->index + 1, std::move(stack));
    } else if (place.kind == Place::Kind::Mouth) {
        splice(catalogue, inputInOrder(catalogue, target[at->index], place.input).blocks, 0,
               std::move(stack));
    } else if (place.kind == Place::Kind::Slot) {
        Stack& slot = inputInOrder(catalogue, target[at->index], place.input).blocks;
        Stack bumped = std::exchange(slot, std::move(stack));
        if (!bumped.isEmpty() && !bumped.constFirst().isShadow)
            scripts.append({position, std::move(bumped)});
    } else {
        if (place.kind == Place::Kind::Around)
            wrapAround(catalogue, stack, target);
        else
            stack.append(target);
        scripts[at->script] = {position, std::move(stack)};
    }
}

Stack detachStack(Scripts& scripts, const BlockId& id)
{
    return detachRange(scripts, id, true);
}

Stack detachBlock(Scripts& scripts, const BlockId& id)
{
    return detachRange(scripts, id, false);
}

void changeBlock(Scripts& scripts, const BlockId& id, const std::function<void(Block&)>& change)
{
    if (const auto location = locate(scripts, id))
        change(writableStack(scripts, *location)[location->index]);
}

bool shiftBlock(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, int direction)
{
    const auto from = locate(scripts, id);
    if (!from || from->isInSlot())
        return false;
    const auto place =
        direction < 0 ? placeUpwards(catalogue, scripts, *from) : placeDownwards(catalogue, *from);
    if (!place)
        return false;
    // A plain stand-in makes the move, since an empty C-block would wrap the blocks that it only passes.
    const Block moved = from->block();
    const Shape shape = shapeIn(catalogue, moved);
    const Stack standIn = {{.id = id, .opcode = shape == Shape::Cap ? "control_stop" : "control_wait"}};
    Scripts result = scripts;
    detachBlock(result, id);
    if (shape == Shape::Hat || !fits(catalogue, result, standIn, *place))
        return false;
    attach(catalogue, result, standIn, *place, scripts.at(from->script).position);
    changeBlock(result, id, [&](Block& block) { block = moved; });
    scripts = std::move(result);
    return true;
}

int countBlocks(const Stack& stack)
{
    int count = 0;
    forEachBlock(stack, [&](const Block&) { ++count; });
    return count;
}

} // namespace windfall
