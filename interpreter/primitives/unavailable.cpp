// Blocks that need a network, a camera or a robot. They have no rows and show grey, but take as long and
// report the same as in Scratch with nothing connected, so the scripts around them keep their timing.

#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

Flow sleepForMs(BlockCall& call, double lengthMs)
{
    call.beginWait(std::floor(lengthMs));
    return Flow::Sleep;
}

void registerMotorsAndLights(Primitives& primitives)
{
    struct Timed {
        const char* opcode;
        const char* seconds;
        double longestMs;
    };
    for (const Timed& timed :
         {Timed{"ev3_motorTurnClockwise", "TIME", 15'000},
          Timed{"ev3_motorTurnCounterClockwise", "TIME", 15'000}, Timed{"ev3_beep", "TIME", 3'000},
          Timed{"wedo2_motorOnFor", "DURATION", 15'000}, Timed{"wedo2_playNoteFor", "DURATION", 3'000},
          Timed{"boost_motorOnFor", "DURATION", 15'000}}) {
        primitives.nameArguments(timed.opcode, {timed.seconds});
        primitives.addCommand(timed.opcode, [timed](BlockCall& call) {
            return sleepForMs(call, std::clamp(1000 * call.number(0), 0.0, timed.longestMs));
        });
    }

    constexpr double bluetoothMessageMs = 100;
    for (const char* opcode :
         {"wedo2_motorOn", "wedo2_motorOff", "wedo2_startMotorPower", "wedo2_setMotorDirection",
          "wedo2_setLightHue", "boost_motorOn", "boost_motorOff", "boost_setMotorPower",
          "boost_setMotorDirection", "boost_setLightHue", "microbit_displaySymbol", "microbit_displayClear"})
        primitives.addCommand(opcode, [](BlockCall& call) { return sleepForMs(call, bluetoothMessageMs); });

    primitives.nameArguments("microbit_displayText", {"TEXT"});
    primitives.addCommand("microbit_displayText", [](BlockCall& call) {
        constexpr double scrollMsPerLetter = 720;
        constexpr int mostLetters = 19;
        return sleepForMs(call, scrollMsPerLetter * double(call.text(0).left(mostLetters).size() + 1));
    });
}

void registerSensors(Primitives& primitives)
{
    for (const char* opcode :
         {"videoSensing_videoOn", "ev3_getMotorPosition", "ev3_getDistance", "ev3_getBrightness",
          "wedo2_getDistance", "wedo2_getTiltAngle", "boost_getMotorPosition", "boost_getTiltAngle",
          "microbit_getTiltAngle", "gdxfor_getForce", "gdxfor_getTilt", "gdxfor_getSpinSpeed",
          "gdxfor_getAcceleration"})
        primitives.addReporter(opcode, [](BlockCall&) { return 0; });
    for (const char* opcode :
         {"ev3_buttonPressed", "wedo2_isTilted", "boost_isTilted", "boost_seeingColor",
          "microbit_isButtonPressed", "microbit_isTilted", "gdxfor_isTilted", "gdxfor_isFreeFalling"})
        primitives.addReporter(opcode, [](BlockCall&) { return false; });
}

} // namespace

void registerUnavailable(Primitives& primitives)
{
    for (const char* opcode : {"text2speech_speakAndWait", "boost_motorOnForRotation"})
        primitives.addCommand(opcode, [](BlockCall&) { return Flow::Sleep; });
    primitives.nameArguments("translate_getTranslate", {"WORDS"});
    // Its request fails by the next frame, and it then gives back its text.
    primitives.addCommand("translate_getTranslate", [](BlockCall&) { return Flow::Sleep; });
    primitives.addReporterWithTraces("translate_getTranslate", [](BlockCall& call) { return call.value(0); });
    primitives.addReporter("translate_getViewerLanguage", [](BlockCall&) { return "English"; });
    registerMotorsAndLights(primitives);
    registerSensors(primitives);
}

} // namespace windfall
