#include "blocks/number_text.h"
#include "interpreter/primitives/categories.h"

#include <QRegularExpression>

namespace windfall {
namespace {

// By name, or else by the whole number that the choice starts with.
std::optional<int> chosenSound(const BlockCall& call, const QList<Sound>& sounds)
{
    const auto named =
        std::ranges::find_if(sounds, [&](const Sound& sound) { return call.is(0, sound.name); });
    if (named != sounds.end())
        return int(named - sounds.begin());
    static const QRegularExpression leadingDigits(QStringLiteral("^\\s*[-+]?[0-9]+"));
    const QString digits = leadingDigits.match(call.text(0)).captured();
    const double last = double(sounds.size() - 1);
    const double index = wrapInto(textToNumber(digits) - 1, 0, last);
    return !digits.isEmpty() && index >= 0 && index <= last ? std::optional(int(index)) : std::nullopt;
}

Flow playSound(BlockCall& call, bool waits)
{
    const Sprite& sprite = call.world.spriteOf(call.target);
    const std::optional<int> sound = chosenSound(call, sprite.sounds);
    if (!sound)
        return Flow::Next;
    const Ticket ticket = call.run.nextTicket++;
    call.run.sounds.play(call.target, sprite, *sound, ticket, waits, call.run.nowMs, call.outputs.audio);
    return waits ? call.sleepOn(ticket) : Flow::Next;
}

// In Scratch each of these blocks costs a frame, even without screen refresh.
Flow applySoundSettings(BlockCall& call)
{
    call.run.sounds.follow(call.target, call.run.nowMs, call.outputs.audio);
    return Flow::Sleep;
}

Flow setSoundEffect(BlockCall& call, bool isChange)
{
    const QString name = call.value(0).toLowerText();
    if (name != u"pitch" && name != u"pan")
        return Flow::Next;
    double& amount = name == u"pitch" ? call.target.pitch : call.target.pan;
    const double most = name == u"pitch" ? 360 : 100;
    amount = std::clamp(call.number(1) + (isChange ? amount : 0), -most, most);
    return applySoundSettings(call);
}

Flow setVolume(BlockCall& call, double volume)
{
    call.target.pose.volume = std::clamp(volume, 0.0, 100.0);
    return applySoundSettings(call);
}

} // namespace

void registerSound(Primitives& primitives)
{
    primitives.addCommand("sound_playuntildone", [](BlockCall& call) { return playSound(call, true); });
    primitives.addCommand("sound_play", [](BlockCall& call) { return playSound(call, false); });
    primitives.addCommand("sound_stopallsounds",
                          [](BlockCall& call) { call.run.sounds.stopAll(call.outputs.audio); });

    primitives.addCommand("sound_changeeffectby", [](BlockCall& call) { return setSoundEffect(call, true); });
    primitives.addCommand("sound_seteffectto", [](BlockCall& call) { return setSoundEffect(call, false); });
    primitives.addCommand("sound_cleareffects", [](BlockCall& call) {
        call.target.pitch = call.target.pan = 0;
        applySoundSettings(call);
    });

    primitives.addCommand("sound_changevolumeby", [](BlockCall& call) {
        return setVolume(call, call.number(0) + call.target.pose.volume);
    });
    primitives.addCommand("sound_setvolumeto",
                          [](BlockCall& call) { return setVolume(call, call.number(0)); });
    primitives.addReporter("sound_volume", [](BlockCall& call) { return call.target.pose.volume; });
}

} // namespace windfall
