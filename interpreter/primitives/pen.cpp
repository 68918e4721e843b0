#include "interpreter/primitives/categories.h"
#include "sprites/drawing/colour.h"
#include "sprites/drawing/stage_painter.h"

namespace windfall {
namespace {

void putPenDown(BlockCall& call)
{
    const QPointF place(call.target.pose.x, call.target.pose.y);
    call.target.pen.isDown = true;
    call.world.penLayer().drawLine(place, place, call.target.pen);
    call.world.requestRedraw();
}

void takePenColour(Pen& pen, const Rgb& colour)
{
    const Hsv hsv = toHsv(colour);
    pen.hue = hsv.hue * 100;
    pen.saturation = hsv.saturation * 100;
    pen.brightness = hsv.value * 100;
    pen.mixInk();
}

void setPenColour(BlockCall& call)
{
    Pen& pen = call.target.pen;
    const QRgb colour = toColour(call.value(0));
    takePenColour(pen, Rgb::of(colour));
    pen.transparency = 100 * (1 - qAlpha(colour) / 255.0);
    pen.shade = pen.brightness / 2;
}

void setPenColourPart(BlockCall& call, bool isChange)
{
    Pen& pen = call.target.pen;
    const auto wanted = [&](double now) { return call.number(1) + (isChange ? now : 0); };
    if (call.is(0, u"color"))
        pen.hue = wrapInto(wanted(pen.hue), 0, 100);
    else if (call.is(0, u"saturation"))
        pen.saturation = std::clamp(wanted(pen.saturation), 0.0, 100.0);
    else if (call.is(0, u"brightness"))
        pen.brightness = std::clamp(wanted(pen.brightness), 0.0, 100.0);
    else if (call.is(0, u"transparency"))
        pen.transparency = std::clamp(wanted(pen.transparency), 0.0, 100.0);
    pen.mixInk();
}

void setPenSize(BlockCall& call, double size)
{
    call.target.pen.size = std::clamp(size, 1.0, 1200.0);
}

// Scratch 2's colours: a pure hue, mixed with black below shade 50 and with white above it.
void setHueAndShade(Pen& pen, double hue, double shade)
{
    pen.hue = wrapInto(hue, 0, 100);
    pen.shade = wrapInto(shade, 0, 199);
    pen.saturation = pen.brightness = 100;
    pen.mixInk();
    const double light = pen.shade > 100 ? 200 - pen.shade : pen.shade;
    const auto shaded = [light](double part) {
        return light < 50 ? part * (10 + light) / 60 : part + (1 - part) * (light - 50) / 60;
    };
    const Rgb pure = Rgb::of(pen.ink);
    takePenColour(pen, {shaded(pure.red), shaded(pure.green), shaded(pure.blue)});
}

void registerScratch2Pen(Primitives& primitives)
{
    primitives.addCommand("pen_setPenHueToNumber", [](BlockCall& call) {
        call.target.pen.transparency = 0;
        setHueAndShade(call.target.pen, call.number(0) / 2, call.target.pen.shade);
    });
    primitives.addCommand("pen_changePenHueBy", [](BlockCall& call) {
        setHueAndShade(call.target.pen, call.target.pen.hue + call.number(0) / 2, call.target.pen.shade);
    });
    primitives.addCommand("pen_setPenShadeToNumber", [](BlockCall& call) {
        setHueAndShade(call.target.pen, call.target.pen.hue, call.number(0));
    });
    primitives.addCommand("pen_changePenShadeBy", [](BlockCall& call) {
        setHueAndShade(call.target.pen, call.target.pen.hue, call.target.pen.shade + call.number(0));
    });
}

} // namespace

void registerPen(Primitives& primitives)
{
    primitives.addCommand("pen_clear", [](BlockCall& call) {
        call.world.penLayer().clear();
        call.world.requestRedraw();
    });
    primitives.addCommand("pen_stamp", [](BlockCall& call) {
        stamp(call.world, call.target);
        call.world.requestRedraw();
    });
    primitives.addCommand("pen_penDown", putPenDown);
    primitives.addCommand("pen_penUp", [](BlockCall& call) { call.target.pen.isDown = false; });
    primitives.addCommand("pen_setPenColorToColor", setPenColour);
    primitives.addCommand("pen_changePenColorParamBy", [](BlockCall& call) { setPenColourPart(call, true); });
    primitives.addCommand("pen_setPenColorParamTo", [](BlockCall& call) { setPenColourPart(call, false); });
    primitives.addCommand("pen_changePenSizeBy",
                          [](BlockCall& call) { setPenSize(call, call.target.pen.size + call.number(0)); });
    primitives.addCommand("pen_setPenSizeTo", [](BlockCall& call) { setPenSize(call, call.number(0)); });
    registerScratch2Pen(primitives);
}

} // namespace windfall
