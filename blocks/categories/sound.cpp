#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {

Category soundCategory()
{
    const Argument sound = menuSlot("SOUND_MENU", "sound_sounds_menu", namesOf(MenuSource::Sounds));
    const Argument effect = dropdown("EFFECT", {.items = {{"PITCH", "pitch"}, {"PAN", "pan left/right"}}});
    QList<BlockSpec> blocks = {
        {.opcode = "sound_playuntildone",
         .label = "play sound %1 until done",
         .arguments = {sound},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Plays a sound and waits for it to finish.")},
        {.opcode = "sound_play",
         .label = "start sound %1",
         .arguments = {sound},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Starts a sound and goes straight on to the next block.")},
        {.opcode = "sound_stopallsounds",
         .label = "stop all sounds",
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Stops every sound that is playing.")},
        {.opcode = "sound_changeeffectby",
         .label = "change %1 effect by %2",
         .arguments = {effect, number("VALUE", "10")},
         .startsGroup = true,
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Makes sounds higher or lower, or moves them left or right.")},
        {.opcode = "sound_seteffectto",
         .label = "set %1 effect to %2",
         .arguments = {effect, number("VALUE", "100")},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Sets how high sounds are, or which side they come from. 0 is normal.")},
        {.opcode = "sound_cleareffects",
         .label = "clear sound effects",
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Turns off all sound effects.")},
        {.opcode = "sound_changevolumeby",
         .label = "change volume by %1",
         .arguments = {number("VOLUME", "-10")},
         .startsGroup = true,
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Makes sounds louder, or quieter if the number is negative.")},
        {.opcode = "sound_setvolumeto",
         .label = "set volume to %1 %",
         .arguments = {number("VOLUME", "100")},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Sets how loud sounds are, from 0 to 100.")},
        {.opcode = "sound_volume",
         .shape = Shape::Reporter,
         .label = "volume",
         .monitorable = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "How loud this sprite's sounds are, from 0 to 100.")},
    };
    return {.id = "sound", .name = "Sound", .colour = 0xCF63CF, .blocks = std::move(blocks)};
}

} // namespace windfall::rows
