#include "tests/support/random_project.h"

#include "tests/support/random_scripts.h"

#include <QBuffer>
#include <QImage>

namespace windfall {
namespace {

// Solid bitmaps, because the edge of a vector costume depends on who rasterises it.
Costume solidCostume(const QString& name, QSize pixels, QPointF rotationCentre, QColor colour)
{
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer png;
    image.save(&png, "png");
    return {name, Asset::fromBytes(png.data(), "png"), rotationCentre, 2};
}

QList<Costume> randomCostumes(Dice& dice)
{
    QList<Costume> costumes;
    // A name that looks like a number tells `switch costume` by name from by place.
    for (const QString& name : QStringList{"round", "tall", "1"}.first(dice.between(1, 3))) {
        const int width = dice.between(4, 160);
        const int height = dice.between(4, 160);
        const QPointF offCentre{double(dice.between(-20, width)), double(dice.between(-20, height))};
        const QPointF centre = dice.percent(60) ? QPointF(width, height) / 2 : offCentre;
        costumes.append(
            solidCostume(name, {width, height}, centre, QColor::fromHsv(dice.between(0, 359), 200, 220)));
    }
    return costumes;
}

Value randomValue(Dice& dice)
{
    const Field literal = randomLiteral(dice);
    return literal.isNumber ? Value(literal.value.toDouble()) : Value(literal.value);
}

void addData(Sprite& sprite, const QStringList& variables, const QString& list, Dice& dice)
{
    for (const QString& name : variables)
        sprite.variables.append({sprite.name + u'.' + name, name, randomValue(dice)});
    ValueList items;
    for (int count = dice.between(0, 5); count > 0; --count)
        items.append(randomValue(dice));
    sprite.lists.append({sprite.name + u'.' + list, list, items});
}

Sprite randomStage(Dice& dice)
{
    Sprite stage{.id = "Stage", .name = "Stage", .isStage = true};
    for (const QString name : {"day", "night"})
        stage.costumes.append(solidCostume(name, {8, 8}, {4, 4}, Qt::white));
    addData(stage, {"a", "b", "c"}, "log", dice);
    return stage;
}

Sprite randomSprite(const QString& name, Dice& dice)
{
    Sprite sprite{.id = name, .name = name, .costumes = randomCostumes(dice)};
    sprite.pose = {.x = double(dice.between(-120, 120)),
                   .y = double(dice.between(-90, 90)),
                   .direction = dice.percent(60) ? 90.0 : dice.between(-179, 180),
                   .size = dice.percent(60) ? 100.0 : dice.between(30, 250),
                   .visible = dice.percent(85)};
    addData(sprite, {"mine", "own"}, "bag", dice);
    return sprite;
}

} // namespace

Project randomProject(quint32 seed)
{
    Dice dice(seed);
    Project project{.sprites = {randomStage(dice)}};
    for (const QString name : {"go", "Turn", "7"})
        project.messages.append({"message." + name, name});
    for (const QString& name : QStringList{"Ant", "Bee", "Cat"}.first(dice.between(1, 3))) {
        Sprite sprite = randomSprite(name, dice);
        sprite.layer = dice.between(1, int(project.sprites.size()));
        for (Sprite& other : project.sprites)
            other.layer += other.layer >= sprite.layer;
        project.sprites.append(sprite);
    }
    addRandomScripts(project, dice);
    return project;
}

InputScript randomInput(quint32 seed, int frames)
{
    Dice dice(~seed);
    InputScript input;
    for (int frame = dice.between(1, 6); frame <= frames; frame += dice.between(1, 6)) {
        const int release = frame + dice.between(0, 4);
        const QPointF stagePos{double(dice.between(-130, 130)), double(dice.between(-100, 100))};
        if (dice.percent(40)) {
            const QString key = dice.pick(randomKeyNames());
            input.append({{frame, KeyChange{key, true}}, {release, KeyChange{key, false}}});
        } else if (dice.percent(50)) {
            input.append({{frame, MouseChange{stagePos, true}}, {release, MouseChange{stagePos, false}}});
        } else if (dice.percent(40)) {
            input.append({frame, MouseChange{stagePos}});
        } else {
            input.append({frame, Answer{randomLiteral(dice).value}});
        }
    }
    return input;
}

} // namespace windfall
