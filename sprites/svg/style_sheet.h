#pragma once

#include "sprites/svg/markup.h"

namespace windfall::svg {

// Writes what <style> elements and `style` attributes say into plain attributes, in CSS's order of rank.
// Selectors may use names, classes, ids, spaces and ">"; rules with anything else are left out.
Result<> applyStyleSheets(Element& root);

} // namespace windfall::svg
