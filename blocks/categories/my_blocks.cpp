#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category myBlocksCategory()
{
    // A definition and a call take the rest of their label, and their inputs, from Block::procedure.
    QList<BlockSpec> blocks = {
        {.opcode = "procedures_definition",
         .shape = Shape::Hat,
         .label = "define",
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "The blocks below say what your own block does.")},
        {.opcode = "procedures_call",
         .label = "",
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Runs the blocks under this block's define hat.")},
        {.opcode = "argument_reporter_string_number",
         .shape = Shape::Reporter,
         .label = "%1",
         .arguments = {dropdown("VALUE", {})},
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "The number or text that was put into your own block.")},
        {.opcode = "argument_reporter_boolean",
         .shape = Shape::Boolean,
         .label = "%1",
         .arguments = {dropdown("VALUE", {})},
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "The true or false that was put into your own block.")},
    };
    return {.id = "procedures", .name = "My Blocks", .colour = 0xFF6680, .blocks = std::move(blocks)};
}

} // namespace windfall::rows
