#include "projects/files/normalise.h"

#include "projects/files/references.h"
#include "sprites/audio/sound_file.h"
#include "sprites/model/mentions.h"
#include "sprites/model/reserved_names.h"
#include "sprites/model/unique_ids.h"

#include <span>

namespace windfall {
namespace {

struct NormaliseText {
    Q_DECLARE_TR_FUNCTIONS(Normalise)
};

void normaliseCostumes(Sprite& sprite, Loading& loading)
{
    if (sprite.costumes.isEmpty()) {
        loading.warn(NormaliseText::tr("\"%1\" had no costume, so it got a blank one.").arg(sprite.name));
        const QByteArray blank =
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2" viewBox="0 0 2 2"/>)";
        const QString name = sprite.isStage ? NormaliseText::tr("backdrop1") : NormaliseText::tr("costume1");
        sprite.costumes.append(Costume(name, Asset::fromBytes(blank, "svg"), QPointF(1, 1)));
    }
    sprite.pose.costume = std::clamp(sprite.pose.costume, 0, int(sprite.costumes.size()) - 1);
}

// Scratch measures every sound, so other programs need not write its length.
void measureSoundsWithoutLength(std::span<Sprite> sprites)
{
    QHash<QString, SoundLength> lengths; // Any number of sounds may share a file.
    for (Sprite& sprite : sprites) {
        for (Sound& sound : sprite.sounds) {
            if (sound.lengthMs() > 0)
                continue;
            if (!lengths.contains(sound.asset.id))
                lengths.insert(sound.asset.id, measureSound(sound.asset.bytes));
            if (const SoundLength length = lengths.value(sound.asset.id); length.frameCount > 0) {
                sound.rate = length.rate;
                sound.sampleCount = double(length.frameCount);
            }
        }
    }
}

void normaliseStage(Project& project, Loading& loading)
{
    QList<Sprite>& sprites = project.sprites;
    const auto stage = std::ranges::find_if(sprites, &Sprite::isStage);
    if (stage == sprites.end()) {
        loading.warn(NormaliseText::tr("The stage was missing, so the project got a new one."));
        sprites.prepend(Sprite());
    } else {
        std::rotate(sprites.begin(), stage, stage + 1);
    }
    for (Sprite& sprite : sprites)
        sprite.isStage = &sprite == &sprites.first();
    sprites.first().name = "Stage";
}

void normaliseLayers(Project& project)
{
    QList<Sprite*> backToFront;
    for (Sprite& sprite : project.sprites)
        backToFront.append(&sprite);
    std::ranges::stable_sort(backToFront.begin() + 1, backToFront.end(), {}, &Sprite::layer);
    for (int layer = 0; layer < backToFront.size(); ++layer)
        backToFront[layer]->layer = layer;
}

// Scratch renames a second "Cat" as it adds it. Menus that say "Cat" stay as they are, and mean the first.
void normaliseNames(Project& project)
{
    NamePool names;
    names.add(stageMenuValue.toString());
    for (Sprite& sprite : project.sprites) {
        if (!sprite.isStage)
            sprite.name = names.take(sprite.name);
    }
}

void normaliseReferences(Project& project, const Loading& loading)
{
    for (Sprite& sprite : project.sprites)
        sprite.scripts.append({.blocks = {Block{.fields = loading.strayFields(sprite.id)}}});
    partSharedIds(project);
    mendReferences(project);
    for (Sprite& sprite : project.sprites)
        sprite.scripts.removeLast();
}

} // namespace

void normaliseProject(Project& project, Loading& loading)
{
    normaliseStage(project, loading);
    normaliseNames(project);
    normaliseLayers(project);
    for (Sprite& sprite : project.sprites)
        normaliseCostumes(sprite, loading);
    measureSoundsWithoutLength({project.sprites.data(), size_t(project.sprites.size())});
    normaliseReferences(project, loading);
    project.extensions = extensionsOf(project);
}

void normaliseNewSprite(Project& project, const Sprite& read, Loading& loading)
{
    Sprite sprite = withNewIds(read);
    sprite.id = read.id;
    sprite.isStage = false;
    sprite.layer = std::ranges::max(std::as_const(project.sprites), {}, &Sprite::layer).layer + 1;
    sprite.name = unusedSpriteName(project, read.name);
    if (sprite.name != read.name)
        renameInMenus(sprite.scripts, Catalogue::standard(), MenuSource::Sprites, read.name, sprite.name);
    normaliseCostumes(sprite, loading);
    measureSoundsWithoutLength({&sprite, 1});

    project.sprites.append(std::move(sprite));
    mendReferencesOfNewSprite(project);
    project.extensions = extensionsOf(project);
}

QString extensionOf(const QString& opcode)
{
    static const QSet<QString> builtIn = {"argument", "colour", "control",  "data",       "event",   "looks",
                                          "math",     "motion", "operator", "procedures", "sensing", "sound"};
    const QString prefix = opcode.left(std::max<qsizetype>(opcode.indexOf(u'_'), 0));
    return builtIn.contains(prefix) ? QString() : prefix;
}

QStringList extensionsOf(const Project& project)
{
    QStringList extensions = project.extensions;
    QSet<QString> opcodes;
    const auto note = [&](const QString& opcode) {
        if (!opcodes.contains(opcode)) {
            opcodes.insert(opcode);
            extensions.append(extensionOf(opcode));
        }
    };
    for (const Sprite& sprite : project.sprites)
        forEachBlock(sprite.scripts, [&](const Block& block) { note(block.opcode); });
    for (const Monitor& monitor : project.monitors) {
        if (monitor.visible)
            note(monitor.opcode);
    }
    extensions.removeAll(QString());
    extensions.removeDuplicates();
    return extensions;
}

} // namespace windfall
