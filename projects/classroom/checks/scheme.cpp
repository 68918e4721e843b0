#include "projects/classroom/checks/scheme.h"

#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/silhouette.h"
#include "projects/files/project_file.h"

#include <QDataStream>

namespace windfall {
namespace {

QStringList spritesNamedIn(const Sprite& checker)
{
    QStringList names;
    forEachBlock(checker.scripts, [&](const Block& block) {
        for (const Input& input : block.inputs) {
            if (input.blocks.isEmpty() && input.shadow && input.shadow->opcode == spriteMenuOpcode)
                names.append(input.shadow->field.value);
        }
    });
    names.removeDuplicates();
    return names;
}

Part partOf(const Project& starter, const QString& name, bool isStill)
{
    Part part{.name = name, .isStill = isStill};
    if (const Sprite* sprite = starter.spriteNamed(name)) {
        for (const Costume& costume : sprite->costumes) {
            part.pictures.append(costume.pictureKey());
            part.costumeNames.append(costume.name());
        }
        part.aspect = aspectOf(starter, starter.indexOf(sprite->id));
        part.isShown = sprite->pose.visible;
    }
    return part;
}

} // namespace

const Part* MarkingScheme::part(const QString& name) const
{
    const auto found = std::ranges::find(parts, name, &Part::name);
    return found == parts.end() ? nullptr : &*found;
}

MarkingScheme schemeOf(const Exercise& exercise)
{
    MarkingScheme scheme{
        .checker = exercise.checker, .exerciseId = exercise.id, .exerciseTitle = exercise.title};
    const QStringList still = exercise.stillSprites();
    for (const QString& name : spritesNamedIn(exercise.checker))
        scheme.parts.append(partOf(exercise.starter, name, still.contains(name)));
    for (const Sprite& sprite : exercise.starter.sprites) {
        scheme.starterNames.append(sprite.name);
        for (const Costume& costume : sprite.costumes)
            scheme.starterPictures.append(costume.pictureKey());
    }
    return scheme;
}

double aspectOf(const Project& project, qsizetype sprite)
{
    World world(project);
    Target& target = world.original(int(sprite));
    world.setVisible(target, true);
    world.setDirection(target, Pose().direction);
    const Bounds box = Silhouette(world, target).bounds();
    return std::max(box.width(), 1.0) / std::max(box.height(), 1.0);
}

QDataStream& operator<<(QDataStream& stream, const MarkingScheme& scheme)
{
    const Result<QByteArray> checks = writeProject(projectAround(scheme.checker));
    if (!checks)
        stream.setStatus(QDataStream::WriteFailed);
    stream << (checks ? *checks : QByteArray()) << scheme.starterNames << scheme.starterPictures
           << scheme.exerciseId << scheme.exerciseTitle << qint32(scheme.parts.size());
    for (const Part& part : scheme.parts)
        stream << part.name << part.pictures << part.costumeNames << part.aspect << part.isStill
               << part.isShown;
    return stream;
}

QDataStream& operator>>(QDataStream& stream, MarkingScheme& scheme)
{
    QByteArray checks;
    qint32 parts = 0;
    stream >> checks >> scheme.starterNames >> scheme.starterPictures >> scheme.exerciseId
        >> scheme.exerciseTitle >> parts;
    for (; parts > 0 && stream.status() == QDataStream::Ok; --parts) {
        Part& part = scheme.parts.emplace_back();
        stream >> part.name >> part.pictures >> part.costumeNames >> part.aspect >> part.isStill
            >> part.isShown;
    }
    if (const Result<OpenedProject> opened = readProject(checks, {}))
        scheme.checker = opened->project.sprites.last();
    else
        stream.setStatus(QDataStream::ReadCorruptData);
    return stream;
}

} // namespace windfall
