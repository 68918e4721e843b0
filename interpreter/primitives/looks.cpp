#include "interpreter/primitives/categories.h"
#include "sprites/drawing/colour.h"

namespace windfall {
namespace {

void speak(BlockCall& call, bool isThought, std::optional<double> endsAtMs = std::nullopt)
{
    if (call.outputs.onSpeech) {
        if (const QString text = call.text(0); !text.isEmpty())
            call.outputs.onSpeech(call.world.spriteOf(call.target), text);
    }
    call.world.setBubble(call.target, {bubbleText(call.value(0)), isThought, endsAtMs});
}

Flow speakForSeconds(BlockCall& call, bool isThought)
{
    // A browser's timer takes whole milliseconds in 32 bits.
    const double lengthMs = std::max(0, toInt32(1000 * call.number(1)));
    speak(call, isThought, call.run.nowMs + lengthMs);
    call.run.nextBubbleEndMs = std::min(call.run.nextBubbleEndMs, call.run.nowMs + lengthMs);
    call.beginWait(lengthMs);
    return Flow::Sleep;
}

// The index from 0, not yet wrapped. Text is tried as a name first, then as "next costume" and the
// like, and only then as a number.
std::optional<double> chosenCostume(BlockCall& call, const Target& target, bool isBackdrop)
{
    const Value& choice = call.value(0);
    if (choice.isNumber())
        return choice.quickNumber() - 1;
    const QList<Costume>& costumes = call.world.spriteOf(target).costumes;
    if (const auto named = std::ranges::find(costumes, choice.toText(), &Costume::name);
        named != costumes.end())
        return double(named - costumes.begin());

    const int current = target.pose.costume;
    if (call.is(0, isBackdrop ? u"next backdrop" : u"next costume"))
        return current + 1;
    if (call.is(0, isBackdrop ? u"previous backdrop" : u"previous costume"))
        return current - 1;
    if (isBackdrop && call.is(0, u"random backdrop") && costumes.size() > 1) {
        const int other = int(call.run.random.next() * double(costumes.size() - 1));
        return other < current ? other : other + 1;
    }
    const double number = choice.toNumberOrNaN();
    return std::isnan(number) || choice.isBlank() ? std::nullopt : std::optional(number - 1);
}

void switchCostume(BlockCall& call)
{
    if (const auto index = chosenCostume(call, call.target, false))
        call.world.setCostume(call.target, *index);
}

// The backdrop's hats start even if it stays the same.
ThreadRange showBackdrop(BlockCall& call, std::optional<double> index)
{
    Target& stage = call.world.stage();
    if (index)
        call.world.setCostume(stage, *index);
    return call.scheduler().startHats(QStringLiteral("event_whenbackdropswitchesto"),
                                      call.world.costumeOf(stage).name());
}

ThreadRange switchBackdrop(BlockCall& call)
{
    return showBackdrop(call, chosenCostume(call, call.world.stage(), true));
}

// Scratch's own block throws just after it has started a script, which ends the frame there and then.
Flow switchBackdropAndWait(BlockCall& call)
{
    const bool isFirstTry = !call.thread.wait.hasBegun;
    const Flow flow = startAndWait(call, switchBackdrop);
    if (!isFirstTry || flow == Flow::Next)
        return flow;
    call.run.progress->isCutShort = true;
    return Flow::RetryNextFrame;
}

Value costumeNumberOrName(const BlockCall& call, const Target& target)
{
    return call.is(0, u"number") ? Value(target.pose.costume + 1)
                                 : Value(call.world.costumeOf(target).name());
}

void setGraphicEffect(BlockCall& call, bool isChange)
{
    if (const auto effect = effectNamed(call.text(0)))
        call.world.setEffect(call.target, *effect,
                             call.number(1) + (isChange ? call.target.effects.amount(*effect) : 0));
}

} // namespace

void registerLooks(Primitives& primitives)
{
    primitives.addCommand("looks_say", [](BlockCall& call) { speak(call, false); });
    primitives.addCommand("looks_think", [](BlockCall& call) { speak(call, true); });
    primitives.addCommand("looks_sayforsecs", [](BlockCall& call) { return speakForSeconds(call, false); });
    primitives.addCommand("looks_thinkforsecs", [](BlockCall& call) { return speakForSeconds(call, true); });

    primitives.addCommand("looks_switchcostumeto", switchCostume);
    primitives.addCommand("looks_nextcostume", [](BlockCall& call) {
        call.world.setCostume(call.target, call.target.pose.costume + 1);
    });
    primitives.addCommand("looks_switchbackdropto", [](BlockCall& call) { switchBackdrop(call); });
    primitives.addCommand("looks_switchbackdroptoandwait", switchBackdropAndWait);
    primitives.addCommand("looks_nextbackdrop",
                          [](BlockCall& call) { showBackdrop(call, call.world.stage().pose.costume + 1); });
    primitives.addReporter("looks_costumenumbername",
                           [](BlockCall& call) { return costumeNumberOrName(call, call.target); });
    primitives.addReporter("looks_backdropnumbername",
                           [](BlockCall& call) { return costumeNumberOrName(call, call.world.stage()); });

    primitives.addCommand("looks_changesizeby", [](BlockCall& call) {
        call.world.setSize(call.target, call.target.pose.size + call.number(0));
    });
    primitives.addCommand("looks_setsizeto",
                          [](BlockCall& call) { call.world.setSize(call.target, call.number(0)); });
    primitives.addReporter("looks_size", [](BlockCall& call) { return roundHalfUp(call.target.pose.size); });

    primitives.addCommand("looks_changeeffectby", [](BlockCall& call) { setGraphicEffect(call, true); });
    primitives.addCommand("looks_seteffectto", [](BlockCall& call) { setGraphicEffect(call, false); });
    primitives.addCommand("looks_cleargraphiceffects",
                          [](BlockCall& call) { call.world.clearEffects(call.target); });

    primitives.addCommand("looks_show", [](BlockCall& call) { call.world.setVisible(call.target, true); });
    primitives.addCommand("looks_hide", [](BlockCall& call) { call.world.setVisible(call.target, false); });
    primitives.addCommand("looks_gotofrontback", [](BlockCall& call) {
        constexpr double allTheWay = std::numeric_limits<double>::infinity();
        call.world.shiftLayers(call.target, call.is(0, u"front") ? allTheWay : -allTheWay);
    });
    primitives.addCommand("looks_goforwardbackwardlayers", [](BlockCall& call) {
        call.world.shiftLayers(call.target, call.is(0, u"forward") ? call.number(1) : -call.number(1));
    });
}

} // namespace windfall
