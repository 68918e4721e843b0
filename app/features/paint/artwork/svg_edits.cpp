#include "app/features/paint/artwork/svg_edits.h"

#include "sprites/svg/svg_values.h"

#include <QRegularExpression>
#include <QSet>

namespace windfall::paint {
namespace {

struct InheritedProperty {
    QStringView name;
    QStringView initial; // Empty if the editor always sets this itself, or it does no harm.
};

constexpr InheritedProperty inheritedProperties[] = {{u"fill"},
                                                     {u"stroke"},
                                                     {u"stroke-width"},
                                                     {u"stroke-linecap"},
                                                     {u"stroke-linejoin"},
                                                     {u"stroke-miterlimit"},
                                                     {u"stroke-dashoffset"},
                                                     {u"fill-rule"},
                                                     {u"clip-rule"},
                                                     {u"color"},
                                                     {u"font"},
                                                     {u"font-family"},
                                                     {u"font-size"},
                                                     {u"font-weight"},
                                                     {u"text-anchor"},
                                                     {u"xml:space"},
                                                     {u"shape-rendering"},
                                                     {u"image-rendering"},
                                                     {u"white-space"},
                                                     {u"fill-opacity", u"1"},
                                                     {u"stroke-opacity", u"1"},
                                                     {u"stroke-dasharray", u"none"},
                                                     {u"visibility", u"visible"},
                                                     {u"paint-order", u"normal"},
                                                     {u"font-style", u"normal"},
                                                     {u"letter-spacing", u"0"},
                                                     {u"word-spacing", u"0"},
                                                     {u"dominant-baseline", u"auto"},
                                                     {u"marker-start", u"none"},
                                                     {u"marker-mid", u"none"},
                                                     {u"marker-end", u"none"}};

bool hasEffect(const svg::Element& element, QStringView property, QStringView harmless)
{
    const QString value = propertyOf(element, property);
    return !value.isEmpty() && value != harmless;
}

void inheritFrom(const svg::Element& group, svg::Element& child)
{
    for (const InheritedProperty& property : inheritedProperties) {
        const QStringView name = property.name;
        // Scratch hands these three down itself, and from attributes alone.
        const bool isHandedDown =
            name == u"stroke-width" || (group.has(name) && (name == u"fill" || name == u"stroke"));
        const QString value = isHandedDown ? group.value(name) : propertyOf(group, name);
        if (!value.isEmpty() && (child.value(name).isEmpty() || child.value(name) == u"inherit"))
            child.set(name, value);
    }
}

void pinOwnPercentages(svg::Element& element, QSizeF viewBox)
{
    for (svg::Attribute& attribute : element.attributes) {
        const auto isOneOf = [&](std::initializer_list<QStringView> names) {
            return std::ranges::find(names, QStringView(attribute.name)) != names.end();
        };
        const double whole =
            isOneOf({u"x", u"cx", u"fx", u"x1", u"x2", u"rx", u"dx", u"width"})    ? viewBox.width()
            : isOneOf({u"y", u"cy", u"fy", u"y1", u"y2", u"ry", u"dy", u"height"}) ? viewBox.height()
            : isOneOf({u"r", u"stroke-width"}) ? svg::meanLength(viewBox.width(), viewBox.height())
                                               : 0;
        const auto length = whole > 0 && attribute.value.endsWith(u'%')
                                ? svg::parseLength(attribute.value, whole)
                                : std::nullopt;
        if (length)
            attribute.value = svg::exactNumberText(*length);
    }
}

bool measuresByViewBox(const svg::Element& element)
{
    if (element.isAnyOf({u"linearGradient", u"radialGradient", u"pattern", u"mask", u"filter"})) {
        return std::ranges::any_of(element.attributes, [](const svg::Attribute& attribute) {
            return attribute.value == u"userSpaceOnUse" && !attribute.name.contains(u"Content")
                   && !attribute.name.startsWith(u"primitive");
        });
    }
    return !element.name.startsWith(u"fe");
}

// A gradient that names no ends has them at percentages too.
void stateGradientDefaults(svg::Element& gradient)
{
    const auto state = [&](QStringView name, const QString& value) {
        if (!gradient.has(name) && gradient.link().isEmpty())
            gradient.set(name, value);
    };
    if (gradient.name == u"linearGradient")
        state(u"x2", "100%");
    if (gradient.name == u"radialGradient") {
        for (const QStringView name : {u"cx", u"cy"})
            state(name, "50%");
        state(u"r", "50%");
    }
}

void collectReferences(const svg::Element& users, QStringList& ids)
{
    const QRegularExpression reference(R"(url\(\s*['"]?#([^)'"\s]+))");
    svg::forEachElement(users, [&](const svg::Element& element) {
        QString mentions = element.text;
        for (const svg::Attribute& attribute : element.attributes) {
            if (attribute.value.contains(u"url("))
                mentions += attribute.value;
        }
        for (const QRegularExpressionMatch& match : reference.globalMatch(mentions))
            ids.append(match.captured(1));
        if (element.link().startsWith(u'#'))
            ids.append(element.link().mid(1));
    });
}

} // namespace

bool isDrawn(const svg::Element& element)
{
    return isOutlineShape(element)
           || element.isAnyOf({u"g", u"text", u"image", u"svg", u"a", u"switch", u"use"});
}

bool isOutlineShape(const svg::Element& element)
{
    return element.isAnyOf({u"path", u"rect", u"circle", u"ellipse", u"line", u"polyline", u"polygon"});
}

bool isPlainGroup(const svg::Element& element)
{
    return element.name == u"g" && !element.has(u"class") && !hasEffect(element, u"opacity", u"1")
           && !hasEffect(element, u"clip-path", u"none") && !hasEffect(element, u"mask", u"none")
           && !hasEffect(element, u"filter", u"none") && !hasEffect(element, u"mix-blend-mode", u"normal")
           && propertyOf(element, u"display") != u"none"
           && svg::parseTransform(element.value(u"transform")).isInvertible();
}

QString propertyOf(const svg::Element& element, QStringView property)
{
    QString value = element.value(property);
    for (const svg::CssProperty& declaration : svg::parseDeclarations(element.value(u"style"))) {
        if (declaration.property == property)
            value = declaration.value;
    }
    return value.trimmed();
}

void setProperty(svg::Element& element, QStringView property, const QString& value)
{
    element.set(property, value);
    // The attribute alone would lose against a style sheet, or against the element's own style.
    bool needsStyle = element.has(u"class");
    QStringList style;
    for (const svg::CssProperty& declaration : svg::parseDeclarations(element.value(u"style"))) {
        if (declaration.property == property)
            needsStyle = true;
        else
            style.append(declaration.property + u':' + declaration.value
                         + (declaration.isImportant ? " !important" : ""));
    }
    if (needsStyle)
        element.set(u"style", (style << property.toString() + u':' + value).join(u';'));
}

void applyTransform(svg::Element& element, const QTransform& transform)
{
    if (transform.isIdentity())
        return;
    // Scratch moves a clip along with a group, but not with a path.
    const bool isClippedPath = element.name == u"path" && element.has(u"clip-path");
    // A style overrides the attribute, and an origin would shift it.
    const bool isPlacedByCss =
        element.value(u"style").contains(u"transform") || element.has(u"transform-origin");
    if (isClippedPath || isPlacedByCss || element.isAnyOf({u"svg", u"a"})) {
        svg::Element group{.name = "g"};
        if (isClippedPath) {
            group.set(u"clip-path", element.value(u"clip-path"));
            element.remove(u"clip-path");
        }
        group.children.push_back(std::move(element));
        element = std::move(group);
    }
    element.set(u"transform",
                svg::transformText(svg::parseTransform(element.value(u"transform")) * transform));
}

void setPathData(svg::Element& shape, const QString& data)
{
    constexpr QStringView geometry[] = {u"x",  u"y",  u"width", u"height", u"cx", u"cy", u"r",
                                        u"rx", u"ry", u"x1",    u"y1",     u"x2", u"y2", u"points"};
    for (const QStringView name : geometry)
        shape.remove(name);
    shape.name = "path";
    shape.set(u"d", data);
}

std::vector<svg::Element> ungrouped(svg::Element group)
{
    const QTransform transform = svg::parseTransform(group.value(u"transform"));
    const double opacity = svg::parseFraction(propertyOf(group, u"opacity")).value_or(1);
    for (svg::Element& child : group.children) {
        if (!isDrawn(child))
            continue;
        inheritFrom(group, child);
        if (opacity < 1)
            setProperty(
                child, u"opacity",
                QString::number(opacity * svg::parseFraction(propertyOf(child, u"opacity")).value_or(1)));
        // What cannot be inherited goes on a group of the child's own.
        svg::Element effects{.name = "g"};
        for (const QStringView name :
             std::initializer_list<QStringView>{u"class", u"clip-path", u"mask", u"filter"}) {
            if (hasEffect(group, name, u"none"))
                effects.set(name, propertyOf(group, name));
        }
        if (!effects.attributes.isEmpty()) {
            effects.children.push_back(std::move(child));
            child = std::move(effects);
        }
        applyTransform(child, transform);
    }
    return std::move(group.children);
}

void shieldFrom(const svg::Element& ancestor, svg::Element& element)
{
    for (const InheritedProperty& property : inheritedProperties) {
        if (!property.initial.isEmpty() && !element.has(property.name)
            && hasEffect(ancestor, property.name, property.initial))
            element.set(property.name, property.initial.toString());
    }
}

void pinPercentages(svg::Element& root, QSizeF viewBox)
{
    for (svg::Element& child : root.children) {
        if (measuresByViewBox(child)) {
            stateGradientDefaults(child);
            pinOwnPercentages(child, viewBox);
        }
        if (!child.isAnyOf({u"svg", u"symbol", u"marker"}))
            pinPercentages(child, viewBox);
    }
}

void prefixNames(svg::Element& root, const QString& prefix)
{
    const QRegularExpression reference(R"((url\(\s*['"]?#))");
    const QRegularExpression word(R"((^|\s)(?=\S))");
    const QRegularExpression selector(R"(([.#])(?=[A-Za-z_][^{}]*\{))");
    const QString prefixed = "\\1" + prefix;
    svg::forEachElement(root, [&](svg::Element& element) {
        for (svg::Attribute& attribute : element.attributes) {
            if (attribute.name == u"id" || attribute.name == u"class")
                attribute.value.replace(word, prefixed);
            else if (attribute.name.endsWith(u"href") && attribute.value.startsWith(u'#'))
                attribute.value.insert(1, prefix);
            else
                attribute.value.replace(reference, prefixed);
        }
        if (element.name == u"style") {
            for (svg::Element& rules : element.children)
                rules.text.replace(selector, prefixed).replace(reference, prefixed);
        }
    });
}

std::vector<svg::Element> definitionsFor(const svg::Element& users, const svg::Element& root)
{
    std::vector<svg::Element> definitions;
    QHash<QString, const svg::Element*> uncopied;
    QStringList wanted;
    svg::forEachElement(root, [&](const svg::Element& element) {
        if (element.name == u"style")
            collectReferences(definitions.emplace_back(element), wanted);
        else if (element.has(u"id"))
            uncopied.insert(element.value(u"id"), &element);
    });
    svg::forEachElement(users, [&](const svg::Element& element) { uncopied.remove(element.value(u"id")); });
    for (collectReferences(users, wanted); !wanted.isEmpty();) {
        if (const svg::Element* definition = uncopied.take(wanted.takeLast()))
            collectReferences(definitions.emplace_back(*definition), wanted);
    }
    return definitions;
}

QString unusedPrefix(const svg::Element& root, const QString& stem)
{
    QSet<QString> taken;
    svg::forEachElement(root, [&](const svg::Element& element) {
        taken << element.value(u"id").section(u'-', 0, 0) << element.value(u"class").section(u'-', 0, 0);
    });
    int number = 1;
    while (taken.contains(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number) + u'-';
}

void dropUnusedGradients(svg::Element& root)
{
    QStringList mentioned;
    collectReferences(root, mentioned);
    const QSet<QString> used(mentioned.begin(), mentioned.end());
    const auto isUnused = [&](const svg::Element& element) {
        return element.value(u"id").endsWith(ownGradientEnding) && !used.contains(element.value(u"id"));
    };
    std::erase_if(root.children, [&](svg::Element& child) {
        return child.name == u"defs" && std::erase_if(child.children, isUnused) > 0 && child.children.empty();
    });
}

} // namespace windfall::paint
