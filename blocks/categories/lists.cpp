#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category listsCategory()
{
    const Argument item = text("ITEM", "thing");
    const Argument index = integer("INDEX", "1");
    QList<BlockSpec> blocks = {
        {.opcode = "data_listcontents",
         .shape = Shape::Reporter,
         .label = "%1",
         .arguments = {listMenu()},
         .monitorable = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Everything in this list, joined into one text.")},
        {.opcode = "data_addtolist",
         .label = "add %1 to %2",
         .arguments = {item, listMenu()},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Puts a new item at the end of a list.")},
        {.opcode = "data_deleteoflist",
         .label = "delete %1 of %2",
         .arguments = {index, listMenu()},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Takes one item out of a list. The later ones move up.")},
        {.opcode = "data_deletealloflist",
         .label = "delete all of %1",
         .arguments = {listMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Empties a list.")},
        {.opcode = "data_insertatlist",
         .label = "insert %1 at %2 of %3",
         .arguments = {item, index, listMenu()},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Squeezes a new item into a list. The later ones move down.")},
        {.opcode = "data_replaceitemoflist",
         .label = "replace item %1 of %2 with %3",
         .arguments = {index, listMenu(), item},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Swaps one item of a list for something new.")},
        {.opcode = "data_itemoflist",
         .shape = Shape::Reporter,
         .label = "item %1 of %2",
         .arguments = {index, listMenu()},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "One item of a list. The first is number 1.")},
        {.opcode = "data_itemnumoflist",
         .shape = Shape::Reporter,
         .label = "item # of %1 in %2",
         .arguments = {item, listMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Where something first comes in a list, or 0 if it is not there.")},
        {.opcode = "data_lengthoflist",
         .shape = Shape::Reporter,
         .label = "length of %1",
         .arguments = {listMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "How many items a list has.")},
        {.opcode = "data_listcontainsitem",
         .shape = Shape::Boolean,
         .label = "%1 contains %2 ?",
         .arguments = {listMenu(), item},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "True if this is one of the items in a list.")},
        {.opcode = "data_showlist",
         .label = "show list %1",
         .arguments = {listMenu()},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Shows a list on the stage.")},
        {.opcode = "data_hidelist",
         .label = "hide list %1",
         .arguments = {listMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Stops showing a list on the stage.")},
    };
    return {.id = "lists", .name = "Lists", .colour = 0xFF661A, .blocks = std::move(blocks)};
}

} // namespace windfall::rows
