#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {
namespace {

Menu boardKeys()
{
    Menu menu{.items = {{"SPACE", "space"},
                        {"UP", "up arrow"},
                        {"DOWN", "down arrow"},
                        {"RIGHT", "right arrow"},
                        {"LEFT", "left arrow"}}};
    menu.items.append(choices({"w", "a", "s", "d", "f", "g"}).items);
    return menu;
}

Menu keySequences()
{
    Menu menu =
        choices({"left up right", "right up left", "left right", "right left", "up down", "down up",
                 "up right down left", "up left down right", "up up down down left right left right"});
    for (MenuItem& item : menu.items)
        item.value = item.value.toUpper();
    return menu;
}

} // namespace

Category makeyMakeyCategory()
{
    QList<BlockSpec> blocks = {
        {.opcode = "makeymakey_whenMakeyKeyPressed",
         .shape = Shape::Hat,
         .label = "when %1 key pressed",
         .arguments = {menuSlot("KEY", "makeymakey_menu_KEY", boardKeys())},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Runs the blocks below when you press this key on a Makey Makey or the keyboard.")},
        {.opcode = "makeymakey_whenCodePressed",
         .shape = Shape::Hat,
         .label = "when %1 pressed in order",
         .arguments = {menuSlot("SEQUENCE", "makeymakey_menu_SEQUENCE", keySequences())},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Runs the blocks below when you press these keys one after another.")},
    };
    return {.id = "makeymakey",
            .name = "Makey Makey",
            .colour = extensionColour,
            .isExtension = true,
            .blocks = std::move(blocks)};
}

} // namespace windfall::rows
