#pragma once

#include "sprites/svg/css/selector.h"
#include "sprites/svg/svg_values.h"
#include "sprites/svg/undrawn.h"

namespace windfall::svg {

struct StyleRule {
    Selector selector;
    QList<CssProperty> declarations; // Only usable ones.
    bool isInLayer = false;
};

// What the <style> elements of a drawing say.
struct StyleRules {
    std::vector<StyleRule> rules; // From the weakest to the strongest.
    UndrawnSet undrawn;

    static StyleRules of(const Element& root, StyleBudget& budget);
};

} // namespace windfall::svg
