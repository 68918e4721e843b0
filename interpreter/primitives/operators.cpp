// Arithmetic, comparisons and logic are instructions: see compiler/expression_compiler.cpp.

#include "interpreter/machine/run_limits.h"
#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// Text counts as whole unless it has a point, so "1.0" asks for fractions where 1.0 does not.
bool looksWhole(const Value& value)
{
    if (!value.isNumber())
        return value.kind() != Value::Kind::Undefined && !value.text().contains(u'.');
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

Value joinTexts(BlockCall& call)
{
    if (!allowsJoin(call.run, call.value(0), call.value(1)))
        return call.value(0);
    return Value::joined(call.value(0), call.value(1));
}

} // namespace

void registerOperators(Primitives& primitives)
{
    primitives.addReporterWithTraces("operator_random", pickRandom);
    primitives.addReporter("operator_join", joinTexts);
    primitives.addReporter("operator_length", [](BlockCall& call) { return double(call.text(0).size()); });
    primitives.addReporter("operator_contains", [](BlockCall& call) {
        return call.value(0).toLowerText().contains(call.value(1).toLowerText());
    });
}

} // namespace windfall
