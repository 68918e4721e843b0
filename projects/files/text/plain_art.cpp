#include "projects/files/text/plain_art.h"

#include "sprites/model/project.h"

namespace windfall {

Costume plainCostume(const QString& name, const PlainShape& shape)
{
    const QPointF centre(shape.size.width() / 2, shape.size.height() / 2);
    const QString width = QString::number(shape.size.width());
    const QString height = QString::number(shape.size.height());
    const QString outline = shape.isRound
                                ? QStringLiteral(R"(circle cx="%1" cy="%1" r="%1")").arg(centre.x())
                                : QStringLiteral(R"(rect width="%1" height="%2")").arg(width, height);
    const QString svg =
        QStringLiteral(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %1 %2"><%3 fill="%4"/></svg>)")
            .arg(width, height, outline, shape.colour);
    return {name, Asset::fromBytes(svg.toUtf8(), QStringLiteral("svg")), centre};
}

PlainShape defaultShape(bool isStage)
{
    return isStage ? PlainShape{{stageWidth, stageHeight}, false, QStringLiteral("#ffffff")} : PlainShape();
}

Costume defaultCostume(bool isStage)
{
    return plainCostume(isStage ? QStringLiteral("backdrop1") : QStringLiteral("costume1"),
                        defaultShape(isStage));
}

} // namespace windfall
