#include "sprites/svg/markup.h"

#include "sprites/svg/svg_values.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::svg {

QString Element::value(QStringView attribute) const
{
    const auto found =
        std::ranges::find(attributes, attribute, [](const Attribute& a) { return QStringView(a.name); });
    return found == attributes.end() ? QString() : found->value;
}

bool Element::has(QStringView attribute) const
{
    return std::ranges::any_of(attributes, [&](const Attribute& other) { return other.name == attribute; });
}

void Element::set(QStringView attribute, QString value)
{
    remove(attribute);
    attributes.append({attribute.toString(), std::move(value)});
}

void Element::remove(QStringView attribute)
{
    attributes.removeIf([&](const Attribute& other) { return other.name == attribute; });
}

QString Element::link() const
{
    return has(u"href") ? value(u"href") : value(u"xlink:href");
}

QString Element::textContent() const
{
    QString content;
    forEachElement(*this, [&](const Element& element) { content += element.text; });
    return content;
}

bool Element::isAnyOf(std::initializer_list<QStringView> names) const
{
    return std::ranges::find(names, QStringView(name)) != names.end();
}

void setViewBox(Element& root, const QRectF& box)
{
    QStringList numbers;
    for (const double number : {box.x(), box.y(), box.width(), box.height()})
        numbers.append(exactNumberText(number));
    root.set(u"viewBox", numbers.join(u' '));
    root.set(u"width", numbers[2]);
    root.set(u"height", numbers[3]);
}

Error tooComplicated()
{
    return {QCoreApplication::translate("Picture", "the picture has too many parts")};
}

} // namespace windfall::svg
