#include "projects/files/project_warnings.h"

#include "blocks/notation/unread.h"
#include "projects/files/normalise.h"
#include "sprites/audio/aac_length.h"
#include "sprites/audio/sound_file.h"
#include "sprites/drawing/picture.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct WarningText {
    Q_DECLARE_TR_FUNCTIONS(ProjectWarnings)
};

QString extensionTitle(const QString& id)
{
    if (id == u"videoSensing")
        return WarningText::tr("Video Sensing");
    if (id == u"text2speech")
        return WarningText::tr("Text to Speech");
    if (id == u"translate")
        return WarningText::tr("Translate");
    if (id == u"faceSensing")
        return WarningText::tr("Face Sensing");
    static const QHash<QString, QString> brands = {{"microbit", "micro:bit"},
                                                   {"ev3", "LEGO MINDSTORMS EV3"},
                                                   {"boost", "LEGO BOOST"},
                                                   {"wedo2", "LEGO WeDo 2.0"},
                                                   {"gdxfor", "Go Direct Force & Acceleration"}};
    return brands.value(id, id);
}

QString unsupportedSentence(const QString& opcode, const Catalogue& catalogue)
{
    const QString extension = extensionOf(opcode);
    if (extension.isEmpty() || catalogue.category(extension))
        return WarningText::tr("Windfall does not have the block \"%1\". It is kept, but does nothing.")
            .arg(opcode);
    return WarningText::tr(
               "Windfall does not have the extension \"%1\". Its blocks are kept, but do not work here.")
        .arg(extensionTitle(extension));
}

template <typename IsFaulty>
QStringList faultyAssets(const Project& project, IsFaulty isFaulty, const QString& costumeSentence,
                         const QString& soundSentence)
{
    QStringList sentences;
    for (const Sprite& sprite : project.sprites) {
        for (const Costume& costume : sprite.costumes) {
            if (isFaulty(costume.asset(), &costume.picture()))
                sentences.append(costumeSentence.arg(costume.name(), sprite.name));
        }
        for (const Sound& sound : sprite.sounds) {
            if (isFaulty(sound.asset, nullptr))
                sentences.append(soundSentence.arg(sound.name, sprite.name));
        }
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace

QStringList partlyDrawnCostumes(const QList<Costume>& costumes, const QString& owner)
{
    QStringList sentences;
    for (const Costume& costume : costumes) {
        if (const QStringList parts = costume.picture().undrawnParts(); !parts.isEmpty())
            sentences.append(WarningText::tr("The picture \"%1\" of \"%2\" may look different in "
                                             "Scratch. Windfall cannot draw: %3.")
                                 .arg(costume.name(), owner, parts.join(u", ")));
    }
    return sentences;
}

QStringList unsupportedBlocks(const Project& project, const Catalogue& catalogue)
{
    QStringList sentences;
    QSet<QString> seen;
    for (const Sprite& sprite : project.sprites) {
        forEachBlock(sprite.scripts, [&](const Block& block) {
            if (block.isShadow || isUnread(block) || catalogue.find(block.opcode)
                || seen.contains(block.opcode))
                return;
            seen.insert(block.opcode);
            sentences.append(unsupportedSentence(block.opcode, catalogue));
        });
    }
    sentences.removeDuplicates();
    return sentences;
}

QStringList missingAssets(const Project& project)
{
    return faultyAssets(
        project, [](const Asset& asset, const Picture*) { return asset.bytes.isEmpty(); },
        WarningText::tr("The picture \"%1\" of \"%2\" is missing. A stand-in is shown."),
        WarningText::tr("The sound \"%1\" of \"%2\" is missing. It will be silent."));
}

QStringList damagedAssets(const Project& project)
{
    const auto isDamaged = [](const Asset& asset, const Picture* picture) {
        return !asset.bytes.isEmpty()
               && (picture ? !picture->problem().isEmpty()
                           : !inspectSound(asset.bytes) && !aacLength(asset.bytes));
    };
    QStringList sentences = faultyAssets(
        project, isDamaged,
        WarningText::tr("The picture \"%1\" of \"%2\" is damaged or too big. A stand-in is shown."),
        WarningText::tr("The sound \"%1\" of \"%2\" is damaged or too long. It will be silent."));
    for (const Sprite& sprite : project.sprites)
        sentences += partlyDrawnCostumes(sprite.costumes, sprite.name);
    return sentences;
}

QStringList unheardSounds(const Project& project)
{
    return faultyAssets(
        project,
        [](const Asset& asset, const Picture* picture) { return !picture && aacLength(asset.bytes); }, {},
        WarningText::tr("The sound \"%1\" of \"%2\" is in the AAC (M4A) format, which Windfall cannot play. "
                        "It is kept and takes its usual time, but will be silent."));
}

QStringList projectWarnings(const Project& project, const Catalogue& catalogue)
{
    return unsupportedBlocks(project, catalogue) + missingAssets(project) + damagedAssets(project);
}

} // namespace windfall
