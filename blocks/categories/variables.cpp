#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category variablesCategory()
{
    QList<BlockSpec> blocks = {
        {.opcode = "data_variable",
         .shape = Shape::Reporter,
         .label = "%1",
         .arguments = {variableMenu()},
         .monitorable = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "What this variable is holding now.")},
        {.opcode = "data_setvariableto",
         .label = "set %1 to %2",
         .arguments = {variableMenu(), text("VALUE", "0")},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Puts a number or some text into a variable.")},
        {.opcode = "data_changevariableby",
         .label = "change %1 by %2",
         .arguments = {variableMenu(), number("VALUE", "1")},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Adds to a variable, or takes away if the number is negative.")},
        {.opcode = "data_showvariable",
         .label = "show variable %1",
         .arguments = {variableMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Shows a variable on the stage.")},
        {.opcode = "data_hidevariable",
         .label = "hide variable %1",
         .arguments = {variableMenu()},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Stops showing a variable on the stage.")},
    };
    return {.id = "data", .name = "Variables", .colour = 0xFF8C1A, .blocks = std::move(blocks)};
}

} // namespace windfall::rows
