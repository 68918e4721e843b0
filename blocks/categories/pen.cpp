#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category penCategory()
{
    const Argument part =
        menuSlot("COLOR_PARAM", "pen_menu_colorParam",
                 choices({"color", "saturation", "brightness", "transparency"}), "colorParam");
    QList<BlockSpec> blocks = {
        {.opcode = "pen_clear",
         .label = "erase all",
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Rubs out every pen line and stamp.")},
        {.opcode = "pen_stamp",
         .label = "stamp",
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Prints a picture of the sprite on the stage.")},
        {.opcode = "pen_penDown",
         .label = "pen down",
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Makes the sprite draw a line wherever it goes.")},
        {.opcode = "pen_penUp",
         .label = "pen up",
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Makes the sprite stop drawing.")},
        {.opcode = "pen_setPenColorToColor",
         .label = "set pen color to %1",
         .arguments = {colour("COLOR", "#3b82f6")},
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Picks the colour that the pen draws with.")},
        {.opcode = "pen_changePenColorParamBy",
         .label = "change pen %1 by %2",
         .arguments = {part, number("VALUE", "10")},
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Changes the pen's colour, or how rich, bright or see-through it is.")},
        {.opcode = "pen_setPenColorParamTo",
         .label = "set pen %1 to %2",
         .arguments = {part, number("VALUE", "50")},
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Sets the pen's colour, or how rich, bright or see-through it is, from 0 to 100.")},
        {.opcode = "pen_changePenSizeBy",
         .label = "change pen size by %1",
         .arguments = {number("SIZE", "1")},
         .usableBy = UsableBy::Sprites,
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Makes the line thicker, or thinner if the number is negative.")},
        {.opcode = "pen_setPenSizeTo",
         .label = "set pen size to %1",
         .arguments = {number("SIZE", "1")},
         .usableBy = UsableBy::Sprites,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Sets how thick the line is.")},
        {.opcode = "pen_setPenShadeToNumber",
         .label = "set pen shade to %1",
         .arguments = {number("SHADE", "1")},
         .usableBy = UsableBy::Sprites,
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "From Scratch 2: sets how light the pen is, from 0 to 100.")},
        {.opcode = "pen_changePenShadeBy",
         .label = "change pen shade by %1",
         .arguments = {number("SHADE", "1")},
         .usableBy = UsableBy::Sprites,
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "From Scratch 2: makes the pen lighter or darker.")},
        {.opcode = "pen_setPenHueToNumber",
         .label = "set pen color to %1",
         .arguments = {number("HUE", "1")},
         .usableBy = UsableBy::Sprites,
         .hidden = true,
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "From Scratch 2: picks a colour of the rainbow, from 0 to 200.")},
        {.opcode = "pen_changePenHueBy",
         .label = "change pen color by %1",
         .arguments = {number("HUE", "1")},
         .usableBy = UsableBy::Sprites,
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "From Scratch 2: moves the pen's colour along the rainbow.")},
    };
    return {.id = "pen",
            .name = "Pen",
            .colour = extensionColour,
            .isExtension = true,
            .blocks = std::move(blocks)};
}

} // namespace windfall::rows
