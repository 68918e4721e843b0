#include "app/features/editor/scene/cursor_stops.h"

namespace windfall {
namespace {

void appendStops(QList<CursorStop>& stops, const BlockLayout& block)
{
    using Kind = CursorStop::Kind;
    const BlockId& id = block.block.id;
    stops.append({{id}, block.isInSlot ? Kind::Reporter : Kind::Row});
    for (const BlockPart& part : block.parts) {
        if (part.kind == BlockPart::Kind::Covered)
            appendStops(stops, *part.inner);
        else if (part.isEditable() || part.isSlot())
            stops.append(
                {{id, part.argument}, part.kind == BlockPart::Kind::Typed ? Kind::Typed : Kind::Other});
    }
    for (const MouthLayout& mouth : block.mouths) {
        stops.append({{id, mouth.name}, Kind::Row});
        for (const StackLayout::Row& row : mouth.stack.rows)
            appendStops(stops, *row.block);
    }
}

} // namespace

QList<CursorStop> cursorStopsOf(QList<ScriptLayout> scripts)
{
    std::ranges::stable_sort(scripts, {}, [](const ScriptLayout& script) {
        return std::pair(script.position.y(), script.position.x());
    });
    QList<CursorStop> stops;
    for (const ScriptLayout& script : std::as_const(scripts)) {
        for (const StackLayout::Row& row : script.stack.rows)
            appendStops(stops, *row.block);
    }
    return stops;
}

qsizetype indexOfStop(const QList<CursorStop>& stops, const Spot& spot)
{
    const auto found = std::ranges::find(stops, spot, &CursorStop::spot);
    return found == stops.end() ? -1 : found - stops.begin();
}

Spot neighbourStop(const QList<CursorStop>& stops, const Spot& from, int direction,
                   std::optional<CursorStop::Kind> kind)
{
    qsizetype index = indexOfStop(stops, from);
    if (index < 0 && direction < 0)
        index = stops.size();
    for (index += direction; index >= 0 && index < stops.size(); index += direction) {
        if (!kind || stops[index].kind == kind)
            return stops[index].spot;
    }
    return {};
}

} // namespace windfall
