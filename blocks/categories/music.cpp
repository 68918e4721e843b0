#include "blocks/categories/arguments.h"
#include "blocks/categories/categories.h"

namespace windfall::rows {
namespace {

Menu numberedChoices(std::initializer_list<const char*> names)
{
    Menu menu;
    for (const char* name : names) {
        const QString value = QString::number(menu.items.size() + 1);
        menu.items.append(MenuItem{value, QStringLiteral("(%1) %2").arg(value, name)});
    }
    return menu;
}

Menu drums()
{
    return numberedChoices({"Snare Drum", "Bass Drum", "Side Stick", "Crash Cymbal", "Open Hi-Hat",
                            "Closed Hi-Hat", "Tambourine", "Hand Clap", "Claves", "Wood Block", "Cowbell",
                            "Triangle", "Bongo", "Conga", "Cabasa", "Guiro", "Vibraslap", "Cuica"});
}

Menu instruments()
{
    return numberedChoices({"Piano",      "Electric Piano", "Organ",        "Guitar",   "Electric Guitar",
                            "Bass",       "Pizzicato",      "Cello",        "Trombone", "Clarinet",
                            "Saxophone",  "Flute",          "Wooden Flute", "Bassoon",  "Choir",
                            "Vibraphone", "Music Box",      "Steel Drum",   "Marimba",  "Synth Lead",
                            "Synth Pad"});
}

} // namespace

Category musicCategory()
{
    const Argument drum = menuSlot("DRUM", "music_menu_DRUM", drums());
    const Argument beats = number("BEATS", "0.25");
    QList<BlockSpec> blocks = {
        {.opcode = "music_playDrumForBeats",
         .label = "play drum %1 for %2 beats",
         .arguments = {drum, beats},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Hits a drum, then waits for some beats.")},
        {.opcode = "music_restForBeats",
         .label = "rest for %1 beats",
         .arguments = {beats},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Stays quiet for some beats.")},
        {.opcode = "music_playNoteForBeats",
         .label = "play note %1 for %2 beats",
         .arguments = {note("NOTE", "60"), beats},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Plays a note. 60 is middle C, and bigger numbers are higher.")},
        {.opcode = "music_setInstrument",
         .label = "set instrument to %1",
         .arguments = {menuSlot("INSTRUMENT", "music_menu_INSTRUMENT", instruments())},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Picks the instrument that plays this sprite's notes.")},
        {.opcode = "music_setTempo",
         .label = "set tempo to %1",
         .arguments = {number("TEMPO", "60")},
         .help = QT_TRANSLATE_NOOP("BlockHelp", "Sets how many beats there are in a minute.")},
        {.opcode = "music_changeTempo",
         .label = "change tempo by %1",
         .arguments = {number("TEMPO", "20")},
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "Makes the music faster, or slower if the number is negative.")},
        {.opcode = "music_getTempo",
         .shape = Shape::Reporter,
         .label = "tempo",
         .monitorable = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp", "How many beats there are in a minute.")},
        {.opcode = "music_midiPlayDrumForBeats",
         .label = "play drum %1 for %2 beats",
         .arguments = {number("DRUM", "35"), beats},
         .hidden = true,
         .help = QT_TRANSLATE_NOOP("BlockHelp",
                                   "From early Scratch: hits a drum that is picked by its MIDI number.")},
        {.opcode = "music_midiSetInstrument",
         .label = "set instrument to %1",
         .arguments = {number("INSTRUMENT", "1")},
         .hidden = true,
         .help =
             QT_TRANSLATE_NOOP("BlockHelp", "From early Scratch: picks an instrument by its MIDI number.")},
    };
    return {.id = "music",
            .name = "Music",
            .colour = extensionColour,
            .isExtension = true,
            .blocks = std::move(blocks)};
}

} // namespace windfall::rows
