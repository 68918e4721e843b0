#include "blocks/catalogue.h"
#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// A lone call under a hat is a handle for trying a custom block, if that block is in use elsewhere.
bool isSpareHandle(const Node& hat, const Outline& outline)
{
    const Node* definition = hat.next->next ? nullptr : outline.definitionOf(*hat.next);
    return definition && definition->isLive;
}

// A loose broadcast is a button for its author to click, unless a sprite's motion hangs on it.
bool isStartedByHand(const Node& hat, const Outline& outline)
{
    const auto sendsIt = [&](const Node& node) {
        return isBroadcast(node) && outline.receiversOf(node).contains(&hat);
    };
    const auto movesUnderIt = [&](const Node& node) { return node.top == &hat && node.isMove(); };
    return std::ranges::any_of(outline.nodes(), sendsIt)
           && std::ranges::none_of(outline.nodes(), movesUnderIt);
}

} // namespace

void findMessageUnheard(Inquiry& inquiry)
{
    const Outline& outline = inquiry.outline();
    const auto isUnknown = [](const Node& node) { return !Catalogue::standard().find(node.block->opcode); };
    if (std::ranges::any_of(outline.nodes(), isUnknown)) // Such a block may send or receive too.
        return;
    for (const Node& node : outline.nodes()) {
        if (node.is(u"event_whenbroadcastreceived") && node.next && node.starters.isEmpty()
            && !outline.hasComputedBroadcast() && !isSpareHandle(node, outline)
            && !isStartedByHand(node, outline))
            inquiry.advise(
                node,
                QT_TRANSLATE_NOOP(
                    "Coach", "%1 waits for the message \"%2\", but no script sends it. Which script should?"),
                {node.block->fieldValue(u"BROADCAST_OPTION")});
    }
    for (const Node& node : outline.nodes()) {
        const std::optional<QString> message =
            node.isLive && isBroadcast(node) ? node.typed(u"BROADCAST_INPUT") : std::nullopt;
        if (message && outline.receiversOf(node).isEmpty())
            inquiry.advise(node,
                           QT_TRANSLATE_NOOP("Coach", "%1 sends the message \"%2\", but no script receives "
                                                      "it. Which sprite should be listening?"),
                           {*message});
    }
}

} // namespace windfall::coach
