#include "blocks/edits/anatomy.h"
#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

template <typename Named>
bool hasOneCalled(const QList<Named>& things, const QString& name)
{
    return std::ranges::find(things, name, &Named::name) != things.end();
}

// Null if the name is there.
const char* complaintAbout(const Project& project, const Sprite& owner, MenuSource source,
                           const QString& name)
{
    if (source == MenuSource::Sprites && !project.spriteNamed(name))
        return QT_TRANSLATE_NOOP("Coach", "%1 looks for the sprite \"%2\", but this project has none of that "
                                          "name. Which sprite should it be?");
    if ((source == MenuSource::Costumes && !hasOneCalled(owner.costumes, name))
        || (source == MenuSource::Backdrops && !hasOneCalled(project.stage().costumes, name)))
        return QT_TRANSLATE_NOOP(
            "Coach",
            "%1 asks for the picture \"%2\", but there is none of that name. Which one should it be?");
    return nullptr;
}

} // namespace

// A sprite or a script from another project still names what was there.
void findNameMissing(Inquiry& inquiry)
{
    const Project& project = inquiry.project();
    for (const Node& node : inquiry.outline().nodes()) {
        if (!node.isLive)
            continue;
        for (const Argument& argument : argumentsOf(Catalogue::standard(), *node.block)) {
            const std::optional<QString> name = node.typed(argument.name);
            // Scratch takes a number for a costume's place.
            if (!name || !std::isnan(Value(*name).toNumberOrNaN()) || name->endsWith(u" costume")
                || std::ranges::find(argument.menu.items, *name, &MenuItem::value)
                       != argument.menu.items.end())
                continue;
            if (const char* text =
                    complaintAbout(project, project.sprites[node.sprite], argument.menu.source, *name))
                inquiry.advise(node, text, {*name});
        }
    }
}

} // namespace windfall::coach
