#include "interpreter/used_keys.h"

#include "interpreter/state/devices.h"

namespace windfall {
namespace {

// What is typed or chosen in the block's first slot. A reporter's answer cannot be known.
QString choiceInSlot(const Block& block)
{
    const Input slot = block.inputs.value(0);
    return slot.shadow && slot.blocks.isEmpty() ? slot.shadow->field.value : QString();
}

QStringList keysNamedBy(const Block& block)
{
    if (block.opcode == u"event_whenkeypressed")
        return {block.fieldValue(u"KEY_OPTION")};
    if (block.opcode == u"sensing_keypressed")
        return {choiceInSlot(block)};
    if (!block.opcode.startsWith(u"makeymakey_when"))
        return {};
    QStringList keys = choiceInSlot(block).toLower().split(u' ');
    for (QString& key : keys) {
        if (key.size() > 1 && key != u"space")
            key += u" arrow";
    }
    return keys;
}

} // namespace

QStringList keysUsedBy(const Project& project)
{
    QSet<QString> named;
    for (const Sprite& sprite : project.sprites) {
        forEachBlock(sprite.scripts, [&named](const Block& block) {
            for (const QString& key : keysNamedBy(block))
                named.insert(key == u"any" ? key : Keyboard::nameOfKey(key));
        });
    }
    named.remove({});
    if (named.remove("any") && named.isEmpty())
        return {"space"};

    const auto takeOut = [&named](QStringList keys) {
        keys.removeIf([&named](const QString& key) { return !named.remove(key); });
        return keys;
    };
    const QStringList arrows = takeOut({"left arrow", "right arrow", "up arrow", "down arrow"});
    const QStringList wide = takeOut({"space", "enter"});
    QStringList characters = named.values();
    characters.sort();
    return arrows + characters + wide;
}

} // namespace windfall
