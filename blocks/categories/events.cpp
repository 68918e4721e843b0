#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category eventsCategory()
{
    const Menu messages = namesOf(MenuSource::Messages);
    const Argument message = startingAt(
        "message1", menuSlot("BROADCAST_INPUT", "event_broadcast_menu", messages, "BROADCAST_OPTION"));
    QList<BlockSpec> blocks = {
        {.opcode = "event_whenflagclicked",
         .shape = Shape::Hat,
         .label = "when @greenFlag clicked",
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when you click the green flag.")},
        {.opcode = "event_whenkeypressed",
         .shape = Shape::Hat,
         .label = "when %1 key pressed",
         .arguments = {dropdown("KEY_OPTION", keys())},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when you press a key.")},
        {.opcode = "event_whenthisspriteclicked",
         .shape = Shape::Hat,
         .label = "when this sprite clicked",
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when you click this sprite.")},
        {.opcode = "event_whenstageclicked",
         .shape = Shape::Hat,
         .label = "when stage clicked",
         .usableBy = UsableBy::Stage,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when you click the stage.")},
        {.opcode = "event_whenbackdropswitchesto",
         .shape = Shape::Hat,
         .label = "when backdrop switches to %1",
         .arguments = {dropdown("BACKDROP", namesOf(MenuSource::Backdrops))},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when this backdrop appears.")},
        {.opcode = "event_whengreaterthan",
         .shape = Shape::Hat,
         .label = "when %1 > %2",
         .arguments = {dropdown("WHENGREATERTHANMENU", capitalChoices({"loudness", "timer"})),
                       number("VALUE", "10")},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Runs the blocks below when the timer or the loudness goes past a number.")},
        {.opcode = "event_whenbroadcastreceived",
         .shape = Shape::Hat,
         .label = "when I receive %1",
         .arguments = {startingAt("message1", dropdown("BROADCAST_OPTION", messages))},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks below when any script sends this message.")},
        {.opcode = "event_broadcast",
         .label = "broadcast %1",
         .arguments = {message},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Sends a message to every sprite and goes straight on.")},
        {.opcode = "event_broadcastandwait",
         .label = "broadcast %1 and wait",
         .arguments = {message},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Sends a message, then waits for the scripts that it starts.")},
        {.opcode = "event_whentouchingobject",
         .shape = Shape::Hat,
         .label = "when this sprite touches %1",
         .arguments = {menuSlot("TOUCHINGOBJECTMENU", "event_touchingobjectmenu", touchables())},
         .usableBy = UsableBy::Sprites,
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Runs the blocks below when the sprite starts touching something.")},
    };
    return {.id = "event", .name = "Events", .colour = 0xFFBF00, .blocks = std::move(blocks)};
}

} // namespace windfall::rows
