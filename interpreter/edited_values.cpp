#include "interpreter/edited_values.h"

#include "sprites/model/same_ids.h"

#include <array>

namespace windfall {
namespace {

using EditedPart = EditedValues::Part;

constexpr std::array poseParts = {EditedPart::Position, EditedPart::Direction, EditedPart::Size,
                                  EditedPart::Volume,   EditedPart::Costume,   EditedPart::RotationStyle,
                                  EditedPart::Visible,  EditedPart::Draggable};

// x and y are one part, or a falling sprite that was dragged would be carried sideways alone.
template <typename Visit>
void visitMembers(Pose& pose, EditedPart part, Visit visit)
{
    switch (part) {
    case EditedPart::Position:
        visit(pose.x);
        return visit(pose.y);
    case EditedPart::Direction:
        return visit(pose.direction);
    case EditedPart::Size:
        return visit(pose.size);
    case EditedPart::Volume:
        return visit(pose.volume);
    case EditedPart::Costume:
        return visit(pose.costume);
    case EditedPart::RotationStyle:
        return visit(pose.rotationStyle);
    case EditedPart::Visible:
        return visit(pose.visible);
    case EditedPart::Draggable:
        return visit(pose.draggable);
    case EditedPart::Variable:
    case EditedPart::List:
        break;
    }
}

ValueList partOf(Pose pose, EditedPart part)
{
    ValueList numbers;
    visitMembers(pose, part, [&](auto member) { numbers.append(static_cast<double>(member)); });
    return numbers;
}

// None if the place is gone.
std::optional<ValueList> contentAt(const Project& project, const EditedValues::Place& place)
{
    const Sprite* sprite = project.sprite(place.sprite);
    if (!sprite)
        return std::nullopt;
    if (place.part == EditedPart::Variable) {
        const auto found = std::ranges::find(sprite->variables, place.id, &Variable::id);
        return found == sprite->variables.end() ? std::nullopt : std::optional(ValueList{found->value});
    }
    if (place.part == EditedPart::List) {
        const auto found = std::ranges::find(sprite->lists, place.id, &List::id);
        return found == sprite->lists.end() ? std::nullopt : std::optional(found->items);
    }
    return partOf(sprite->pose, place.part);
}

void setContentAt(Project& project, const EditedValues::Place& place, const ValueList& content)
{
    Sprite& sprite = *project.sprite(place.sprite);
    if (place.part == EditedPart::Variable)
        std::ranges::find(sprite.variables, place.id, &Variable::id)->value = content.at(0);
    if (place.part == EditedPart::List)
        std::ranges::find(sprite.lists, place.id, &List::id)->items = content;
    qsizetype next = 0;
    visitMembers(sprite.pose, place.part, [&]<typename Member>(Member& member) {
        member = static_cast<Member>(content.at(next++).toNumberOrNaN());
    });
}

} // namespace

bool EditedValues::note(const Project& before, const Project& after, qint64 frame)
{
    bool setsAny = false;
    forEachSameId(before.sprites, after.sprites, [&](qsizetype oldSprite, qsizetype newSprite) {
        const Sprite& was = before.sprites[oldSprite];
        const Sprite& now = after.sprites[newSprite];
        const auto noteChange = [&](Part part, const QString& id, const ValueList& from,
                                    const ValueList& to) {
            if (from == to)
                return;
            noteAt({now.id, part, id}, from, to, frame);
            setsAny = true;
        };
        if (was.pose != now.pose) {
            for (const Part part : poseParts)
                noteChange(part, {}, partOf(was.pose, part), partOf(now.pose, part));
        }
        forEachSameId(was.variables, now.variables, [&](qsizetype from, qsizetype to) {
            const Variable& variable = now.variables[to];
            if (was.variables[from].value != variable.value)
                noteChange(Part::Variable, variable.id, {was.variables[from].value}, {variable.value});
        });
        forEachSameId(was.lists, now.lists, [&](qsizetype from, qsizetype to) {
            noteChange(Part::List, now.lists[to].id, was.lists[from].items, now.lists[to].items);
        });
    });
    return setsAny;
}

void EditedValues::noteAt(const Place& place, const ValueList& before, const ValueList& after, qint64 frame)
{
    const auto earlier = std::ranges::find(m_edits, place, &Edit::place);
    if (earlier == m_edits.end())
        m_edits.append({place, before, after, frame});
    else if (earlier->latest == before)
        *earlier = {place, earlier->replaced, after, std::min(earlier->firstFrame, frame)};
    else
        *earlier = {place, before, after, frame};
}

void EditedValues::forgetWhatScriptsChanged(const World& world, qint64 frame)
{
    if (m_edits.isEmpty())
        return;
    const Project snapshot = world.snapshot();
    m_edits.removeIf([&](const Edit& edit) {
        const bool isInHand = edit.place.part == Part::Position
                              && world.original(snapshot.indexOf(edit.place.sprite)).isDragged;
        // What is deleted may come back, by undo.
        return !isInHand && contentAt(snapshot, edit.place).value_or(edit.latest) != edit.latest;
    });
    for (Edit& edit : m_edits)
        edit.firstFrame = std::min(edit.firstFrame, frame);
}

Project EditedValues::carriedInto(Project snapshot, qint64 frame) const
{
    for (const Edit& edit : m_edits) {
        const std::optional<ValueList> recorded = contentAt(snapshot, edit.place);
        if (recorded && (frame >= edit.firstFrame || *recorded == edit.replaced))
            setContentAt(snapshot, edit.place, edit.latest);
    }
    return snapshot;
}

} // namespace windfall
