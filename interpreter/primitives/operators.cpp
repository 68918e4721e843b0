// Arithmetic, comparisons, logic and most of text are nodes: see compiler/expression_compiler.cpp.

#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// Text counts as whole unless it has a point, so "1.0" asks for fractions where 1.0 does not.
bool looksWhole(const Value& value)
{
    if (value.isSpelt())
        return value.kind() != Value::Kind::Undefined && std::ranges::count(value.spelling(), u'.') == 0;
    // From 1e21 on JavaScript writes an exponent, which its test for whole numbers misreads.
    const double number = value.quickNumber();
    return std::isnan(number) || (number == std::floor(number) && std::abs(number) < 1e21);
}

Value pickRandom(BlockCall& call)
{
    const double low = std::min(call.number(0), call.number(1));
    const double high = std::max(call.number(0), call.number(1));
    if (low == high)
        return low;
    const double share = call.run.random.next();
    if (looksWhole(call.value(0)) && looksWhole(call.value(1)))
        return low + std::floor(share * (high + 1 - low));
    return share * (high - low) + low;
}

} // namespace

void registerOperators(Primitives& primitives)
{
    primitives.addReporterWithTraces("operator_random", pickRandom);

    primitives.addReporter("operator_contains", [](BlockCall& call) {
        return call.value(0).toLowerText().contains(call.value(1).toLowerText());
    });
}

} // namespace windfall
