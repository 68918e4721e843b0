#include "projects/files/text/paste.h"

#include "blocks/edits/signatures.h"
#include "blocks/notation/tidy.h"
#include "projects/files/text/binding.h"

#include <QCoreApplication>

namespace windfall {
namespace {

template <typename Things, typename NameOf>
QStringList nameListOf(const Things& things, NameOf nameOf)
{
    QStringList names;
    for (const auto& thing : things)
        names.append(std::invoke(nameOf, thing));
    return names;
}

void noteBlocksForSpritesOnly(Paste& paste, const Sprite& sprite, const Catalogue& catalogue)
{
    bool hasAny = false;
    forEachBlock(paste.scripts, [&](const Block& block) {
        const BlockSpec* spec = catalogue.find(block.opcode);
        hasAny |= sprite.isStage && spec && spec->usableBy == UsableBy::Sprites;
    });
    if (hasAny) {
        paste.notices.append(
            {.kind = TextNotice::Kind::UnknownName,
             .message = QCoreApplication::translate(
                 "Paste", "Some of these blocks work only in a sprite, and this is the stage.")});
    }
}

} // namespace

void Paste::addNamesTo(Project& project, const SpriteId& sprite) const
{
    project.sprites.first().variables.append(stageVariables);
    project.sprites.first().lists.append(stageLists);
    project.sprite(sprite)->variables.append(spriteVariables);
    project.sprite(sprite)->lists.append(spriteLists);
    project.messages.append(messages);
    project.extensions.append(extensions);
}

void Paste::addTo(Project& project, const SpriteId& sprite) const
{
    addNamesTo(project, sprite);
    project.sprite(sprite)->scripts.append(scripts);
    project.sprite(sprite)->comments.append(comments);
}

KnownNames knownNames(const Project& project, const Sprite& sprite)
{
    const Sprite& stage = project.stage();
    return {.variables = nameListOf(sprite.variables + stage.variables, &Variable::name),
            .lists = nameListOf(sprite.lists + stage.lists, &List::name),
            .procedures = proceduresIn(sprite.scripts),
            .sprites = nameListOf(project.sprites.mid(1), &Sprite::name),
            .costumes = nameListOf(sprite.costumes, &Costume::name),
            .backdrops = nameListOf(stage.costumes, &Costume::name),
            .sounds = nameListOf(sprite.sounds, &Sound::name)};
}

Paste pasteText(const Project& project, const SpriteId& sprite, QStringView text, const Catalogue& catalogue)
{
    const Sprite& target = *project.sprite(sprite);
    Paste paste = boundPaste(readScripts(text, catalogue, knownNames(project, target)), project, target);
    addMissingDefinitions(paste, target);
    noteBlocksForSpritesOnly(paste, target, catalogue);
    tidyPositions(paste.scripts, paste.comments, catalogue);
    return paste;
}

Paste pasteStack(const Project& project, const SpriteId& sprite, const Stack& stack, const Sprite* origin,
                 const Catalogue& catalogue)
{
    Paste paste;
    if (stack.isEmpty())
        return paste;
    const Sprite& target = *project.sprite(sprite);
    paste.scripts.append({.blocks = withNewIds(stack)});
    addMissingDefinitions(paste, target, origin);
    bindNames(paste, project, target, origin);
    noteBlocksForSpritesOnly(paste, target, catalogue);
    tidyPositions(paste.scripts, paste.comments, catalogue);
    return paste;
}

} // namespace windfall
