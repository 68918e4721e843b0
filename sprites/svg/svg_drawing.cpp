#include "sprites/svg/svg_drawing.h"

#include <QSvgRenderer>

namespace windfall {
namespace {

class QtDrawing final : public SvgDrawing {
public:
    QRectF viewBox() const override { return renderer.viewBoxF(); }
    void paint(QPainter& painter) const override
    {
        renderer.render(&painter, QRectF({0, 0}, viewBox().size()));
    }

    mutable QSvgRenderer renderer;
};

} // namespace

Result<std::unique_ptr<SvgDrawing>> SvgDrawing::read(const QByteArray& bytes)
{
    auto drawing = std::make_unique<QtDrawing>();
    if (!drawing->renderer.load(bytes))
        return Error{"the picture file is damaged"};
    return std::unique_ptr<SvgDrawing>(std::move(drawing));
}

} // namespace windfall
