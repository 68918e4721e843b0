#include "sprites/svg/flatten_transforms.h"

#include "sprites/svg/path_data.h"
#include "sprites/svg/svg_values.h"

#include <QHash>

#include <cmath>

namespace windfall::svg {
namespace {

// What a group hands down to its shapes.
struct Handed {
    QTransform transform;
    QString strokeWidth = QStringLiteral("1");
    QString fill;
    QString stroke;

    Handed into(const Element& element) const
    {
        const auto own = [&](QStringView name, const QString& handed) {
            return element.has(name) ? element.value(name) : handed;
        };
        return {parseTransform(element.value(u"transform")) * transform, own(u"stroke-width", strokeWidth),
                own(u"fill", fill), own(u"stroke", stroke)};
    }

    void giveTo(Element& shape) const
    {
        const auto give = [&](QStringView name, const QString& value) {
            if (value.isEmpty())
                shape.remove(name);
            else
                shape.set(name, value);
        };
        give(u"transform", transform.isIdentity() ? QString() : transformText(transform));
        give(u"stroke-width", strokeWidth);
        give(u"fill", fill);
        give(u"stroke", stroke);
    }
};

double evenScaleOf(const QTransform& transform)
{
    const double across = std::hypot(transform.m11(), transform.m12());
    return across == 0 ? meanLength(0, std::hypot(transform.m21(), transform.m22()))
                       : meanLength(across, transform.determinant() / across);
}

// Rewrites a copy of a gradient so that it follows a path whose points were transformed.
class GradientMover {
public:
    GradientMover(Element& gradient, const QRectF& box, const QTransform& transform)
        : m_gradient(gradient), m_box(box), m_transform(transform),
          m_isRelative(gradient.value(u"gradientUnits") != u"userSpaceOnUse")
    {
        gradient.set(u"gradientUnits", QStringLiteral("userSpaceOnUse"));
    }

    void moveRadial()
    {
        const double radius =
            number(u"r", u"50%") * (m_isRelative ? meanLength(m_box.width(), m_box.height()) : 1);
        m_gradient.set(u"r", exactNumberText(radius * evenScaleOf(m_transform)));
        setPoint(u"cx", u"cy", m_transform.map(point(u"cx", u"cy", u"50%", u"50%")));
        if (m_gradient.has(u"fx") && m_gradient.has(u"fy"))
            setPoint(u"fx", u"fy", m_transform.map(point(u"fx", u"fy", u"0", u"0")));
    }

    // Bands of one colour stay at right angles to a linear gradient, so its end is not simply mapped.
    void moveLinear()
    {
        const QPointF from = point(u"x1", u"y1", u"0", u"0");
        const QPointF along = point(u"x2", u"y2", u"1", u"0") - from;
        const QPointF start = m_transform.map(from);
        const QPointF band = m_transform.map(from + QPointF(-along.y(), along.x())) - start;
        const QPointF across(band.y(), -band.x());
        const double reach = dot(m_transform.map(from + along) - start, across) / dot(across, across);
        setPoint(u"x1", u"y1", start);
        setPoint(u"x2", u"y2", std::isfinite(reach) ? start + across * reach : start);
    }

private:
    double number(QStringView name, QStringView otherwise) const
    {
        const QString text = m_gradient.has(name) ? m_gradient.value(name) : otherwise.toString();
        return parseLength(text, m_isRelative          ? 1
                                 : name.contains(u'x') ? m_box.width()
                                                       : m_box.height())
            .value_or(0);
    }

    QPointF point(QStringView xName, QStringView yName, QStringView otherwiseX, QStringView otherwiseY) const
    {
        const QPointF read(number(xName, otherwiseX), number(yName, otherwiseY));
        return m_isRelative ? m_box.topLeft() + QPointF(read.x() * m_box.width(), read.y() * m_box.height())
                            : read;
    }

    void setPoint(QStringView xName, QStringView yName, QPointF point)
    {
        m_gradient.set(xName, exactNumberText(point.x()));
        m_gradient.set(yName, exactNumberText(point.y()));
    }

    Element& m_gradient;
    QRectF m_box;
    QTransform m_transform;
    bool m_isRelative;
};

class TransformFlattener {
public:
    Result<> flatten(Element& root)
    {
        forEachElement(root, [this](const Element& element) {
            if (element.has(u"id") && !m_elementsById.contains(element.value(u"id")))
                m_elementsById.insert(element.value(u"id"), &element);
        });
        visit(root, {});
        if (m_copiedElements > mostElements || m_movedCurves > mostCurves)
            return tooComplicated();
        if (!m_copies.children.empty())
            root.children.push_back(std::move(m_copies));
        return {};
    }

private:
    void visit(Element& element, const Handed& fromParent)
    {
        if (element.isAnyOf({u"g", u"svg", u"defs", u"switch", u"symbol", u"pattern", u"marker"})) {
            visitGroup(element, fromParent.into(element));
        } else if (element.isAnyOf({u"path", u"rect", u"circle", u"ellipse", u"line", u"polygon", u"polyline",
                                    u"text", u"image"})) {
            Handed handed = fromParent.into(element);
            if (element.name == u"path" && handed.strokeWidth.toDouble() != 0
                && !handed.transform.isIdentity())
                movePoints(element, handed);
            handed.giveTo(element);
        }
    }

    void visitGroup(Element& group, const Handed& handed)
    {
        QString clip = group.value(u"clip-path");
        if (Element* copy = copyFor(clip, handed.transform, {u"clipPath"}))
            copy->set(u"transform",
                      transformText(parseTransform(copy->value(u"transform")) * handed.transform));
        if (!clip.isEmpty())
            group.set(u"clip-path", clip);
        for (Element& child : group.children)
            visit(child, handed);
        Handed{.strokeWidth = {}}.giveTo(group);
    }

    void movePoints(Element& path, Handed& handed)
    {
        if (m_movedCurves > mostCurves)
            return;
        const Path outline = parsePathData(path.value(u"d"));
        m_movedCurves += outline.curveCount() + qsizetype(outline.contours.size());
        for (QString* paint : {&handed.fill, &handed.stroke}) {
            Element* gradient = copyFor(*paint, handed.transform, {u"linearGradient", u"radialGradient"});
            if (!gradient)
                continue;
            GradientMover mover(*gradient, outline.bounds().rect(), handed.transform);
            gradient->name == u"radialGradient" ? mover.moveRadial() : mover.moveLinear();
        }
        path.set(u"d", pathDataText(outline.mapped(handed.transform)));
        handed.strokeWidth = exactNumberText(handed.strokeWidth.toDouble() * evenScaleOf(handed.transform));
        handed.transform.reset();
    }

    // Points `reference` at a copy of its element kept for this transform. Gives the copy if it is new.
    Element* copyFor(QString& reference, const QTransform& transform,
                     std::initializer_list<QStringView> kinds)
    {
        const QString id = parseReference(reference);
        const Element* original = id.isEmpty() ? nullptr : m_elementsById.value(id);
        if (!original || !original->isAnyOf(kinds) || m_copiedElements > mostElements)
            return nullptr;
        QString& copyId = m_copyIds[id + transformText(transform)];
        Element* copy = nullptr;
        if (copyId.isEmpty()) {
            for (copyId = id + u'-' + QString::number(m_copyIds.size()); m_elementsById.contains(copyId);)
                copyId += u'-';
            copy = &m_copies.children.emplace_back(*original);
            copy->set(u"id", copyId);
            forEachElement(*original, [this](const Element&) { ++m_copiedElements; });
        }
        reference = QStringLiteral("url(#%1)").arg(copyId);
        return copy;
    }

    QHash<QString, const Element*> m_elementsById;
    QHash<QString, QString> m_copyIds;
    Element m_copies{.name = QStringLiteral("defs")};
    int m_copiedElements = 0;
    qsizetype m_movedCurves = 0;
};

} // namespace

Result<> flattenTransforms(Element& root)
{
    return TransformFlattener().flatten(root);
}

} // namespace windfall::svg
