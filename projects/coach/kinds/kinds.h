#pragma once

#include "projects/coach/inquiry.h"

// Each kind of advice is one file here, with tests in tests/projects/coach/kinds/.

namespace windfall::coach {

struct Kind {
    const char* name;
    const char* title; // Of the context "Coach".
    void (*find)(Inquiry&);
    // It tells what is seen more than why, so it keeps quiet about a sprite for which a cause has been found.
    bool isSymptom = false;
};

void findNoHat(Inquiry& inquiry);
void findNoLoop(Inquiry& inquiry);
void findNameAsText(Inquiry& inquiry);
void findTouchingPointer(Inquiry& inquiry);
void findNameMissing(Inquiry& inquiry);
void findColourNowhere(Inquiry& inquiry);
void findMessageUnheard(Inquiry& inquiry);
void findCheckedOnce(Inquiry& inquiry);
void findAfterEndlessLoop(Inquiry& inquiry);
void findNotANumber(Inquiry& inquiry);
void findSharedByClones(Inquiry& inquiry);
void findVelocityUnused(Inquiry& inquiry);
void findVelocityReset(Inquiry& inquiry);
void findFeedsItself(Inquiry& inquiry);
void findWrongSign(Inquiry& inquiry);
void findExactEqual(Inquiry& inquiry);
void findPassedThrough(Inquiry& inquiry);
void findStuckInGround(Inquiry& inquiry);
void findBadBounce(Inquiry& inquiry);
void findMissesTheGround(Inquiry& inquiry);
void findSpeedBuildsAtRest(Inquiry& inquiry);
void findNeverReset(Inquiry& inquiry);
void findJumpWiped(Inquiry& inquiry);
void findJumpsInAir(Inquiry& inquiry);
void findMovesBeforePull(Inquiry& inquiry);
void findSuddenMotion(Inquiry& inquiry);

// The likeliest cause first.
inline constexpr std::array allKinds = {
    Kind{"no-hat", QT_TRANSLATE_NOOP("Coach", "A script that nothing starts"), findNoHat},
    Kind{"name-as-text", QT_TRANSLATE_NOOP("Coach", "A variable's name typed as a word"), findNameAsText},
    Kind{"touching-pointer", QT_TRANSLATE_NOOP("Coach", "\"Touching\" left on the mouse pointer"),
         findTouchingPointer},
    Kind{"name-missing", QT_TRANSLATE_NOOP("Coach", "A sprite or picture that is not there"),
         findNameMissing},
    Kind{"colour-nowhere", QT_TRANSLATE_NOOP("Coach", "A colour that is nowhere on the stage"),
         findColourNowhere},
    Kind{"message-unheard", QT_TRANSLATE_NOOP("Coach", "A message that nobody receives or sends"),
         findMessageUnheard},
    Kind{"checked-once", QT_TRANSLATE_NOOP("Coach", "A key or touch that is tested only once"),
         findCheckedOnce},
    Kind{"after-endless-loop", QT_TRANSLATE_NOOP("Coach", "Blocks after a loop that never ends"),
         findAfterEndlessLoop},
    Kind{"not-a-number", QT_TRANSLATE_NOOP("Coach", "Infinity or NaN"), findNotANumber},
    Kind{"shared-by-clones", QT_TRANSLATE_NOOP("Coach", "Clones that share one velocity"),
         findSharedByClones},
    Kind{"velocity-unused", QT_TRANSLATE_NOOP("Coach", "A velocity that moves nothing"), findVelocityUnused},
    Kind{"velocity-reset", QT_TRANSLATE_NOOP("Coach", "A velocity that is set anew in every round"),
         findVelocityReset},
    Kind{"feeds-itself", QT_TRANSLATE_NOOP("Coach", "A velocity that is added to itself"), findFeedsItself},
    Kind{"wrong-sign", QT_TRANSLATE_NOOP("Coach", "Gravity with the wrong sign"), findWrongSign},
    Kind{"exact-equal", QT_TRANSLATE_NOOP("Coach", "A number that \"=\" waits for is stepped over"),
         findExactEqual},
    Kind{"passed-through", QT_TRANSLATE_NOOP("Coach", "A sprite that passes through what it tests for"),
         findPassedThrough},
    Kind{"stuck-in-ground", QT_TRANSLATE_NOOP("Coach", "A sprite that is stuck in the ground"),
         findStuckInGround},
    Kind{"bad-bounce", QT_TRANSLATE_NOOP("Coach", "A bounce that no ball would make"), findBadBounce, true},
    Kind{"misses-the-ground", QT_TRANSLATE_NOOP("Coach", "A fall that does not end on the ground"),
         findMissesTheGround, true},
    Kind{"speed-builds-at-rest", QT_TRANSLATE_NOOP("Coach", "A velocity that grows while the sprite stands"),
         findSpeedBuildsAtRest},
    Kind{"never-reset", QT_TRANSLATE_NOOP("Coach", "A velocity that the green flag does not reset"),
         findNeverReset},
    Kind{"jump-wiped", QT_TRANSLATE_NOOP("Coach", "A jump that is undone before it begins"), findJumpWiped},
    Kind{"jumps-in-air", QT_TRANSLATE_NOOP("Coach", "A jump that works in the air too"), findJumpsInAir},
    Kind{"moves-before-pull", QT_TRANSLATE_NOOP("Coach", "A move between working out a pull and using it"),
         findMovesBeforePull},
    Kind{"no-loop", QT_TRANSLATE_NOOP("Coach", "Motion without a loop"), findNoLoop, true},
    Kind{"sudden-motion", QT_TRANSLATE_NOOP("Coach", "Motion that gravity would not make"), findSuddenMotion,
         true},
};

} // namespace windfall::coach
