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

void addMissingSounds(Paste& paste, const Sprite& sprite, const Sprite& origin)
{
    for (const Sound& sound : soundsNamedIn(paste.scripts, origin)) {
        if (std::ranges::count(sprite.sounds + paste.sounds, sound.name, &Sound::name) > 0)
            continue;
        paste.sounds.append(sound);
        paste.notices.append(
            {.kind = TextNotice::Kind::Created,
             .message = QCoreApplication::translate("Paste", "Copied the sound “%1” too.").arg(sound.name)});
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
    project.sprite(sprite)->sounds.append(sounds);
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

Paste pasteScript(const Project& project, const SpriteId& sprite, const Parcel& parcel,
                  const Catalogue& catalogue)
{
    const Sprite& target = *project.sprite(sprite);
    Paste paste{.scripts = {{.blocks = withNewIds(parcel.stack())}}};
    addMissingDefinitions(paste, target, &parcel.sprite());
    bindNames(paste, project, target, &parcel);
    addMissingSounds(paste, target, parcel.sprite());
    noteBlocksForSpritesOnly(paste, target, catalogue);
    tidyPositions(paste.scripts, paste.comments, catalogue);
    return paste;
}

} // namespace windfall
