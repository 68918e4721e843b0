#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// True only in every other frame, so that a held key starts the hat again and again.
Value isMakeyKeyPulsing(BlockCall& call)
{
    Value key = call.value(0);
    if (call.is(0, u"SPACE"))
        key = "space";
    else if (call.is(0, u"LEFT") || call.is(0, u"RIGHT") || call.is(0, u"UP") || call.is(0, u"DOWN"))
        key = key.toLowerText() + " arrow";
    return call.run.frame % 2 == 1 && call.run.keyboard.isDown(key);
}

} // namespace

void registerMakeyMakey(Primitives& primitives)
{
    primitives.addEdgeHat("makeymakey_whenMakeyKeyPressed", isMakeyKeyPulsing);
    primitives.addEdgeHat("makeymakey_whenCodePressed", [](BlockCall& call) {
        return call.run.keyboard.sawSequence(call.text(0), call.run.nowMs);
    });
}

} // namespace windfall
