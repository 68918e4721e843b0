#pragma once

#include "sprites/model/project.h"

#include <algorithm>

namespace windfall {

// A monitor for the variable or list that a sprite knows by this name. None if it knows none.
inline std::optional<Monitor> dataMonitor(const Project& project, const Sprite& sprite, const QString& name,
                                          bool isList)
{
    for (const Sprite* owner : {&sprite, &project.stage()}) {
        const SpriteId ownerId = owner->isStage ? SpriteId() : owner->id;
        const auto variable = std::ranges::find(owner->variables, name, &Variable::name);
        if (!isList && variable != owner->variables.end())
            return Monitor{variable->id, "data_variable", {{"VARIABLE", name}}, ownerId};
        const auto list = std::ranges::find(owner->lists, name, &List::name);
        if (isList && list != owner->lists.end())
            return Monitor{list->id, "data_listcontents", {{"LIST", name}}, ownerId, Monitor::Mode::List};
    }
    return std::nullopt;
}

} // namespace windfall
