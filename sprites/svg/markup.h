#pragma once

#include "blocks/result.h"

#include <QList>
#include <QRectF>
#include <QString>

#include <vector>

namespace windfall::svg {

constexpr qsizetype mostFileBytes = qsizetype(64) << 20;
constexpr int mostElements = 200'000;
constexpr int deepestNesting = 200;
constexpr QStringView commentName = u"!--";

struct Attribute {
    QString name;
    QString value;

    bool operator==(const Attribute&) const = default;
};

// An element of an SVG, or a run of text if it has no name, or a comment if that is commentName.
struct Element {
    QString name;
    QList<Attribute> attributes;
    std::vector<Element> children;
    QString text;

    // Empty if there is no such attribute.
    QString value(QStringView attribute) const;
    bool has(QStringView attribute) const;
    void set(QStringView attribute, QString value);
    void remove(QStringView attribute);
    // `href` or `xlink:href`.
    QString link() const;
    QString textContent() const;
    bool isAnyOf(std::initializer_list<QStringView> names) const;

    bool operator==(const Element&) const = default;
};

// Visits an element and then all that is inside it.
template <typename ElementType, typename Visit>
void forEachElement(ElementType& element, const Visit& visit)
{
    visit(element);
    for (ElementType& child : element.children)
        forEachElement(child, visit);
}

// Scratch reads an SVG with a browser's forgiving HTML parser, and so does this. It knows no document
// types, so there are no entities to expand and no files to fetch. For editing, it keeps everything:
// comments, metadata, and elements and attributes that mean nothing here.
Result<Element> readWholeMarkup(const QByteArray& bytes);
// Only the harmless elements and attributes, which Scratch keeps and draws.
Result<Element> readMarkup(const QByteArray& bytes);
// Well-formed XML, whatever was read.
QByteArray writeMarkup(const Element& root);

// Sets the width and height too.
void setViewBox(Element& root, const QRectF& box);

Error tooComplicated();

} // namespace windfall::svg
