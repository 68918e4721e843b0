#pragma once

#include "sprites/svg/markup.h"
#include "sprites/svg/svg_values.h"

// The CSS properties that bear on a drawing, and the attributes in which they are kept.
// One whose syntax differs from that of the attribute with its name is kept as "css:NAME".

namespace windfall::svg {

// Whether it counts in the cascade. One that is unknown, or has a faulty value, leaves an earlier one in
// force.
bool isUsable(const CssProperty& declaration);
// Whether the attribute is one that a browser reads as CSS.
bool isPresentationAttribute(QStringView name);
// `value` has no variables left. If it is faulty all the same, the property is as if never set.
void applyProperty(Element& element, const Element& parent, const QString& name, const QString& value);

} // namespace windfall::svg
