#pragma once

#include "sprites/svg/markup.h"

#include <QRectF>
#include <QTransform>

// Small changes to the elements of an SVG, each of which leaves alone what it is not about.

namespace windfall::paint {

// Whether it may show something in its own place, unlike a definition, a comment or metadata.
bool isDrawn(const svg::Element& element);
// Whether it can be turned into a <path>.
bool isOutlineShape(const svg::Element& element);
// Whether it is a group whose children would look the same without it, given what they inherit.
bool isPlainGroup(const svg::Element& element);

// From the `style` attribute or else the attribute of that name. Empty if neither has it.
QString propertyOf(const svg::Element& element, QStringView property);
void setProperty(svg::Element& element, QStringView property, const QString& value);
// Makes `transform` act after the element's own. The element may be put inside a new group for that.
void applyTransform(svg::Element& element, const QTransform& transform);
// Gives a shape other path data, as a <path>.
void setPathData(svg::Element& shape, const QString& data);

// The children of a group, each with what it inherited from the group.
std::vector<svg::Element> ungrouped(svg::Element group);
// Stops an element from inheriting dashes, see-through paint and the like from `ancestor`.
void shieldFrom(const svg::Element& ancestor, svg::Element& element);

// Replaces the lengths that are percentages of the view box, so that the view box can change.
void pinPercentages(svg::Element& root, QSizeF viewBox);
// Puts `prefix` before every id and class, and before every mention of one.
void prefixNames(svg::Element& root, const QString& prefix);
// Copies of the style sheets of `root`, and of what `users` refer to in it, directly or not.
std::vector<svg::Element> definitionsFor(const svg::Element& users, const svg::Element& root);
// `stem` and a number, with which no id or class in `root` begins.
QString unusedPrefix(const svg::Element& root, const QString& stem);

// Ends the id of each gradient that the editor makes.
constexpr QStringView ownGradientEnding = u"-own-gradient";
// Of those alone.
void dropUnusedGradients(svg::Element& root);

} // namespace windfall::paint
