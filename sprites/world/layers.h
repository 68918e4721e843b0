#pragma once

#include "sprites/world/target.h"

namespace windfall {

// The two orders that Scratch keeps, both from back to front. They are alike, but speech bubbles take up
// layers only in the first, so `go forward` can move a sprite by different amounts in each.
class Layers {
public:
    struct Layer {
        TargetId target;
        bool isBubble = false;

        bool operator==(const Layer&) const = default;
    };

    // Without the stage.
    const std::vector<Layer>& drawOrder() const { return m_drawOrder; }
    // With the stage. Hats start from its end.
    const std::vector<TargetId>& runOrder() const { return m_runOrder; }

    void addStage(TargetId stage) { m_runOrder.push_back(stage); }
    void addInFront(TargetId target);
    void addBehind(TargetId target, TargetId other);
    void remove(TargetId target);
    // By any number of layers, infinite too. Forward is positive.
    void shift(TargetId target, double layers);

    void addBubble(TargetId target) { m_drawOrder.push_back({target, true}); }
    void removeBubble(TargetId target) { std::erase(m_drawOrder, Layer{target, true}); }

private:
    std::vector<Layer> m_drawOrder;
    std::vector<TargetId> m_runOrder;
};

} // namespace windfall
