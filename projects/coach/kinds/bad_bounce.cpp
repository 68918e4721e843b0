#include "interpreter/used_keys.h"
#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool isPulledByGravity(const VariableUse& velocity)
{
    return std::ranges::any_of(velocity.moves,
                               [](const Node* move) { return !move->is(u"motion_changexby"); })
           && std::ranges::any_of(velocity.writes, [](const Node* write) {
                  return write->is(u"data_changevariableby") && !write->reads(*write->variable)
                         && !dependsOnInput(*write) && !dependsOnTouch(*write);
              });
}

void examineBounces(Inquiry& inquiry, const VariableUse& velocity)
{
    constexpr double fast = 4;
    const Rehearsal& run = inquiry.run();
    QList<Step> hits = run.writesOf(velocity);
    hits.removeIf([](const Step& step) {
        return step.clone != 0 || std::abs(step.before) < fast || !dependsOnTouch(*step.node)
               || dependsOnInput(*step.node);
    });
    const auto turnsRound = [](const Step& hit) { return hit.before * hit.after < 0; };
    if (hits.isEmpty())
        return;
    const auto tell = [&](const Step& hit, const char* text) {
        inquiry.advise(*hit.node, text, {velocity.name, roundedText(hit.before), roundedText(hit.after)},
                       {&run, hit.frame, &velocity});
    };
    const Step& first = hits.first();
    // Where both axes share in a bounce, one of them may well gain.
    const bool isAlone =
        std::ranges::count_if(first.node->inSlots,
                              [](const Node* part) { return part->variable && part->variable->isVelocity(); })
        == 1;
    const bool isScaled = first.node->reads(velocity) && isAlone;
    const bool isTurnedBack = hits.size() > 1 && hits[1].frame == first.frame && hits[1].node != first.node
                              && turnsRound(first) && turnsRound(hits[1]);
    if (isTurnedBack)
        tell(first,
             QT_TRANSLATE_NOOP("Coach", "This block turns \"%2\" of %1 round, from %3 to %4, and in the same "
                                        "bounce another one turns it back. Are both needed?"));
    else if (isScaled && turnsRound(first) && std::abs(first.after) > 1.02 * std::abs(first.before))
        tell(first, QT_TRANSLATE_NOOP("Coach", "At a bounce, \"%2\" of %1 goes from %3 to %4, so it leaves "
                                               "faster than it came. Can a real ball do that?"));
    else if (isScaled && first.after != 0 && std::ranges::none_of(hits, turnsRound)
             && run.lastFrame() > first.frame + 10
             && lengthOf(run.at(first.frame + 10, first.node->sprite).place() - first.to) < 5)
        tell(first,
             QT_TRANSLATE_NOOP("Coach", "When %1 hits, \"%2\" goes from %3 to %4, so it only slows down and "
                                        "never turns round. Which sign should it have afterwards?"));
    else if (hits.size() > 1 && turnsRound(first) && isScaled && hits[1].after == 0
             && std::abs(hits[1].before) > 2 * fast)
        tell(hits[1], QT_TRANSLATE_NOOP("Coach", "%1 bounces once, but the next time it stops dead, although "
                                                 "\"%2\" is %3. What is different the second time?"));
    else if (hits.size() > 2 && first.node->typedNumber(u"VALUE") && std::ranges::all_of(hits, turnsRound)
             && velocity.moves.size() == 1 && keysUsedBy(inquiry.project()).isEmpty()
             && std::abs(first.before) > 1.2 * std::abs(first.after))
        tell(first,
             QT_TRANSLATE_NOOP("Coach", "%1 always leaves the ground with \"%2\" at %4, however fast it "
                                        "came, so it bounces for ever. What should a bounce depend on?"));
}

} // namespace

void findBadBounce(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        if (isPulledByGravity(*velocity))
            examineBounces(inquiry, *velocity);
    }
}

} // namespace windfall::coach
