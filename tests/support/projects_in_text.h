#pragma once

#include "interpreter/runtime.h"
#include "projects/files/text/project_text.h"

namespace windfall {

// One string for each line, since moc misreads raw strings that hold "//".
inline Project projectOf(const QStringList& lines)
{
    auto project = projectFromText(lines.join(u'\n'));
    if (!project)
        qFatal("%s", qPrintable(project.error().message));
    return *project;
}

inline ValueList listOfMany(qsizetype count, const Value& item = 0)
{
    ValueList items;
    items.reserve(count);
    while (items.size() < count)
        items.append(item);
    return items;
}

inline void runFrames(Runtime& runtime, int count)
{
    for (int frame = 0; frame < count; ++frame)
        runtime.runFrame(frameTimeMs(runtime.frame() + 1));
}

inline QString globalText(const Runtime& runtime, const QString& name)
{
    return runtime.world().variableNamed(runtime.world().stage(), name)->toText();
}

inline const Pose& firstPose(const Runtime& runtime)
{
    return runtime.world().original(1).pose;
}

} // namespace windfall
