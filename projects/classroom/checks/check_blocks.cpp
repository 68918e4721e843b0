#include "projects/classroom/checks/check_blocks.h"

#include "blocks/categories/arguments.h"

namespace windfall {
namespace rows {
namespace {

Category checkCategory()
{
    const Argument sprite =
        menuSlot("SPRITE", spriteMenuOpcode.data(), namesOf(MenuSource::Sprites), "SPRITE");
    const Argument other = menuSlot("OTHER", spriteMenuOpcode.data(), namesOf(MenuSource::Sprites), "SPRITE");
    const Argument key = menuSlot("KEY", "checks_menu_key", keys());
    const Argument goal = text("GOAL", "It lands");
    const Argument condition = boolean("CONDITION");
    const Argument frames = wholeNumber("FRAMES", "30");
    QList<BlockSpec> blocks = {
        {.opcode = "checks_check",
         .shape = Shape::Hat,
         .label = "check %1 for %2 marks",
         .arguments = {text("NAME", "It falls"), positiveNumber("MARKS", "1")},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Begins a check, on a fresh run of the learner's project.")},
        {.opcode = "checks_condition",
         .shape = Shape::Hat,
         .label = "condition for all marks %1",
         .arguments = {text("NAME", "It is still fast")},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Begins a check that earns nothing, but without which no marks "
                                            "count. It is for what the starter does already.")},
        {.opcode = "checks_hint",
         .label = "hint %1",
         .arguments = {text("TEXT", "Try a loop.")},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Offers this hint if one of the expectations below it is "
                                                "missed. Several in a row are given one at a time.")},
        {.opcode = hintUnlessOpcode,
         .label = "hint %1 unless the scripts have",
         .arguments = {text("TEXT", "Try a loop.")},
         .mouths = 1,
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "A hint that is passed over if the learner already has blocks like those "
                                   "in its mouth. An empty slot there stands for anything.")},
        {.opcode = "checks_falls",
         .label = "expect %1 to fall %2",
         .arguments = {sprite, dropdown("HOW", choices({"in any way", "at a steady speed",
                                                        "faster and faster", "slowly at first every time"}))},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Drops the sprite from high up, and looks at every step of its fall.")},
        {.opcode = "checks_gravity",
         .label = "expect %1 to fall with gravity %2 give or take %3",
         .arguments = {sprite, number("GRAVITY", "-1"), positiveNumber("TOLERANCE", "0.1")},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Drops the sprite, and measures how much its y velocity changes in "
                                   "each frame.")},
        {.opcode = "checks_lands",
         .label = "expect %1 to land %2 %3",
         .arguments = {sprite, dropdown("HOW", choices({"on", "exactly on top of", "without sinking into"})),
                       other},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Drops the sprite several times, with the ground at other heights. "
                                   "It must stop there each time.")},
        {.opcode = "checks_jumps",
         .label = "expect %1 to jump %2 %3 with %4 key",
         .arguments = {sprite, dropdown("HOW", choices({"from", "only from"})), other,
                       startingAt("up arrow", key)},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Presses the key, with the ground at two heights. \"Only from\" also "
                                   "presses it in the air.")},
        {.opcode = "checks_bounces",
         .label = "expect %1 to bounce %2 on %3",
         .arguments = {sprite,
                       dropdown("HOW", choices({"in any way", "lower each time", "less after a short fall"})),
                       other},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Drops the sprite, and measures how high it bounces.")},
        {.opcode = "checks_orbits",
         .label = "expect %1 to orbit %2 %3",
         .arguments = {sprite, other,
                       dropdown("HOW", choices({"in any way", "by gravity", "lap after lap",
                                                "also after a nudge"}))},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Follows the first sprite round the second. A nudge tells gravity "
                                   "from a circle that is only drawn.")},
        {.opcode = "checks_clonesFall",
         .label = "expect clones of %1 to fall %2",
         .arguments = {sprite, dropdown("HOW", choices({"several at once", "each at its own speed",
                                                        "faster and faster"}))},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Follows every clone of the sprite for some seconds.")},
        {.opcode = "checks_staysOnStage",
         .label = "expect %1 to stay on the stage",
         .arguments = {sprite},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Runs the project by itself and with each arrow key held. The middle "
                                   "of the sprite must never pass an edge.")},
        {.opcode = "checks_expectNow",
         .label = "expect %1 %2 now",
         .arguments = {goal, condition},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp",
             "Fails the check unless this is true now. The text tells the learner what was expected.")},
        {.opcode = "checks_expectEventually",
         .label = "expect %1 %2 within %3 frames",
         .arguments = {goal, condition, frames},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp",
             "Lets frames pass until this is true, and fails the check if that takes too long.")},
        {.opcode = "checks_expectAlways",
         .label = "expect %1 %2 always for %3 frames",
         .arguments = {goal, condition, frames},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Lets frames pass, and fails the check if this is false in any of them.")},
        {.opcode = "checks_expectNever",
         .label = "expect %1 %2 never in %3 frames",
         .arguments = {goal, condition, frames},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Lets frames pass, and fails the check if this is true in any of them.")},
        {.opcode = "checks_pass",
         .label = "let %1 frames pass",
         .arguments = {frames},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Runs the learner's project for this many frames. There are 30 in a second.")},
        {.opcode = "checks_passUntil",
         .label = "let up to %1 frames pass until %2",
         .arguments = {frames, condition},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Runs the learner's project until this is true. It never fails the check.")},
        {.opcode = "checks_awaitMotion",
         .label = "let frames pass until %1 starts to move",
         .arguments = {sprite},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "Waits out a pause at the start, and undoes a late \"go to\". It fails "
                                   "the check if the sprite never moves.")},
        {.opcode = "checks_restart",
         .label = "start a fresh run",
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp",
             "Starts the learner's project again as it was handed in, to try another situation.")},
        {.opcode = "checks_flag",
         .label = "click the flag again",
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Clicks the green flag again, keeping variables and positions as they are.")},
        {.opcode = "checks_put",
         .label = "put %1 at x: %2 y: %3",
         .arguments = {sprite, number("X", "0"), number("Y", "0")},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Moves one of the learner's sprites. At the start of a run "
                                                "it wins over the learner's own start position.")},
        {.opcode = "checks_setUp",
         .label = "set up %1 with %2 at %3",
         .arguments = {sprite, dropdown("PART", choices({"top", "bottom", "x", "y", "direction"})),
                       number("VALUE", "-100")},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp",
             "Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.")},
        {.opcode = "checks_setVariable",
         .label = "set up the variable %1 at %2",
         .arguments = {text("NAME", "mass"), number("VALUE", "10")},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Sets one of the learner's variables, as its slider would.")},
        {.opcode = "checks_holdKey",
         .label = "hold %1 key",
         .arguments = {key},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Presses a key and keeps it down.")},
        {.opcode = "checks_releaseKey",
         .label = "let go of %1 key",
         .arguments = {key},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Lets go of a key.")},
        {.opcode = "checks_click",
         .label = "click on %1",
         .arguments = {sprite},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Clicks the middle of a sprite, which takes one frame.")},
        {.opcode = "checks_answer",
         .label = "type the answer %1",
         .arguments = {text("TEXT", "10")},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Answers the question that the learner's project is asking.")},
        {.opcode = "checks_measure",
         .shape = Shape::Reporter,
         .label = "measured %1 of %2",
         .arguments = {dropdown("QUANTITY",
                                choices({"y", "x", "y velocity", "x velocity", "speed", "y acceleration",
                                         "direction", "top", "bottom", "clones"})),
                       sprite},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Measures a sprite from how it moves, in steps and frames.")},
        {.opcode = "checks_change",
         .shape = Shape::Reporter,
         .label = "change in %1 of %2 over %3 frames",
         .arguments = {dropdown("AXIS", choices({"y", "x"})), sprite, wholeNumber("FRAMES", "10")},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "How far a sprite has moved in the last few frames, up to 90.")},
        {.opcode = "checks_height",
         .shape = Shape::Reporter,
         .label = "height of %1 above %2",
         .arguments = {sprite, other},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "From the top of the second sprite up to the bottom of the "
                                                "first. Below zero if it has sunk in.")},
        {.opcode = "checks_gap",
         .shape = Shape::Reporter,
         .label = "gap between %1 and %2",
         .arguments = {sprite, other},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "The room between two sprites in any direction. Below zero if they overlap.")},
        {.opcode = "checks_distance",
         .shape = Shape::Reporter,
         .label = "distance from %1 to %2",
         .arguments = {sprite, other},
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "From the middle of one sprite's picture to the middle of the other's.")},
        {.opcode = "checks_bearing",
         .shape = Shape::Reporter,
         .label = "direction from %1 to %2",
         .arguments = {sprite, other},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp",
             "Where the second sprite is, seen from the first: 0 is above and 90 is to the right.")},
        {.opcode = "checks_speech",
         .shape = Shape::Reporter,
         .label = "what %1 says",
         .arguments = {sprite},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "The text in a sprite's bubble.")},
        {.opcode = "checks_clone",
         .shape = Shape::Reporter,
         .label = "clone %1 of %2",
         .arguments = {wholeNumber("NUMBER", "1"), sprite},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Stands for a clone wherever a sprite is asked for. The first one made is 1.")},
        {.opcode = "checks_frames",
         .shape = Shape::Reporter,
         .label = "frames passed",
         .help = QT_TRANSLATE_NOOP("BlockHelp", "How many frames have passed since the green flag.")},
        {.opcode = "checks_called",
         .shape = Shape::Reporter,
         .label = "%1 called %2",
         .arguments = {number("VALUE", ""), text("NAME", "The height of the jump")},
         .help = QT_TRANSLATE_NOOP(
             "BlockHelp", "Gives a number a name, under which the learner is told it after a miss.")},
        {.opcode = "checks_about",
         .shape = Shape::Boolean,
         .label = "%1 is %2 give or take %3",
         .arguments = {number("VALUE", ""), number("WANTED", "0"), positiveNumber("TOLERANCE", "3")},
         .startsGroup = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Whether two numbers are close enough.")},
        {.opcode = "checks_touches",
         .shape = Shape::Boolean,
         .label = "%1 touches %2",
         .arguments = {sprite, other},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Whether two of the learner's sprites touch.")},
        {.opcode = "checks_exists",
         .shape = Shape::Boolean,
         .label = "%1 exists",
         .arguments = {sprite},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Whether a sprite or clone is there.")},
    };
    return {.id = checkCategoryId, .name = "Checks", .colour = 0x7189bf, .blocks = std::move(blocks)};
}

} // namespace
} // namespace rows

const Catalogue& checkCatalogue()
{
    static const Catalogue catalogue = [] {
        Catalogue extended = Catalogue::standard();
        extended.add(rows::checkCategory());
        return extended;
    }();
    return catalogue;
}

} // namespace windfall
