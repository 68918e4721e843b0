#include "app/features/paint/tools/tool.h"

#include "app/features/paint/tools/centre_tool.h"
#include "app/features/paint/tools/drawing_tools.h"
#include "app/features/paint/tools/line_tool.h"
#include "app/features/paint/tools/reshape_tool.h"
#include "app/features/paint/tools/select_tool.h"
#include "app/features/paint/tools/text_tool.h"

#include <QCoreApplication>

namespace windfall::paint {

QList<ToolInfo> toolInfos()
{
    return {
        {ToolKind::Select, "select", QCoreApplication::translate("Paint", "Select"),
         QCoreApplication::translate("Paint", "Click a thing or drag a box, then move, stretch or turn it.")},
        {ToolKind::Reshape, "reshape", QCoreApplication::translate("Paint", "Reshape"),
         QCoreApplication::translate("Paint",
                                     "Click a shape. Drag its points, or click its edge to add one.")},
        {ToolKind::Brush, "brush", QCoreApplication::translate("Paint", "Brush"),
         QCoreApplication::translate("Paint", "Drag to paint. Click for a dot.")},
        {ToolKind::Eraser, "eraser", QCoreApplication::translate("Paint", "Eraser"),
         QCoreApplication::translate("Paint", "Drag to rub things out.")},
        {ToolKind::Fill, "fill", QCoreApplication::translate("Paint", "Fill"),
         QCoreApplication::translate("Paint", "Click a shape, or inside a closed line, to colour it in.")},
        {ToolKind::Text, "text", QCoreApplication::translate("Paint", "Text"),
         QCoreApplication::translate("Paint", "Click where the words should go, and type.")},
        {ToolKind::Line, "line", QCoreApplication::translate("Paint", "Line"),
         QCoreApplication::translate("Paint", "Drag to draw a line. Hold Shift to keep it level.")},
        {ToolKind::Ellipse, "ellipse", QCoreApplication::translate("Paint", "Circle"),
         QCoreApplication::translate("Paint", "Drag to draw an oval. Hold Shift for a perfect circle.")},
        {ToolKind::Rectangle, "rectangle", QCoreApplication::translate("Paint", "Rectangle"),
         QCoreApplication::translate("Paint", "Drag to draw a rectangle. Hold Shift for a square.")},
        {ToolKind::Dropper, "dropper", QCoreApplication::translate("Paint", "Pick a colour"),
         QCoreApplication::translate("Paint", "Click the picture to take a colour from it.")},
        {ToolKind::Centre, "centre", QCoreApplication::translate("Paint", "Centre"),
         QCoreApplication::translate("Paint", "The sprite turns around its centre. Drag it anywhere.")},
    };
}

std::unique_ptr<Tool> makeTool(ToolKind kind, Easel& easel, QGraphicsScene& scene)
{
    switch (kind) {
    case ToolKind::Select:
        return std::make_unique<SelectTool>(easel);
    case ToolKind::Reshape:
        return std::make_unique<ReshapeTool>(easel);
    case ToolKind::Brush:
        return std::make_unique<BrushTool>(easel);
    case ToolKind::Eraser:
        return std::make_unique<EraserTool>(easel);
    case ToolKind::Fill:
        return std::make_unique<FillTool>(easel);
    case ToolKind::Text:
        return std::make_unique<TextTool>(easel, scene);
    case ToolKind::Line:
        return std::make_unique<LineTool>(easel);
    case ToolKind::Ellipse:
    case ToolKind::Rectangle:
        return std::make_unique<BoxTool>(easel, kind);
    case ToolKind::Dropper:
        return std::make_unique<DropperTool>(easel);
    case ToolKind::Centre:
        break;
    }
    return std::make_unique<CentreTool>(easel);
}

} // namespace windfall::paint
