#pragma once

#include "blocks/script.h"
#include "blocks/value_list.h"
#include "sprites/model/asset.h"

#include <QMap>
#include <QStringList>

// A project as it is edited and saved: plain values that are cheap to copy (see blocks/script.h).
// What scripts change while they run lives in the World, which starts from the values here.

namespace windfall {

constexpr int stageWidth = 480;
constexpr int stageHeight = 360;

// Made on loading and never saved. It survives renaming and reordering.
using SpriteId = QString;

struct Variable {
    QString id;
    QString name;
    Value value;
    bool isCloud = false; // Kept for the save; it runs as an ordinary variable.

    bool operator==(const Variable&) const = default;
};

struct List {
    QString id;
    QString name;
    ValueList items;

    bool operator==(const List&) const = default;
};

struct Message {
    QString id;
    QString name;

    bool operator==(const Message&) const = default;
};

enum class RotationStyle : quint8 { AllAround, LeftRight, None };

// Scratch's names: "all around", "left-right", "don't rotate".
QString rotationStyleName(RotationStyle style);
std::optional<RotationStyle> rotationStyleNamed(QStringView name);

// The part of a sprite that scripts change and a save keeps, variables aside.
struct Pose {
    double x = 0;
    double y = 0;
    double direction = 90;
    double size = 100;
    double volume = 100;
    int costume = 0;
    RotationStyle rotationStyle = RotationStyle::AllAround;
    bool visible = true;
    bool draggable = false;

    bool operator==(const Pose&) const = default;
};

// A sprite or the stage. It always has at least one costume.
struct Sprite {
    SpriteId id = newId();
    QString name;
    bool isStage = false;
    Scripts scripts;
    QList<Comment> comments; // Those that belong to no block.
    QList<Costume> costumes;
    QList<Sound> sounds;
    QList<Variable> variables; // The stage's are for all sprites.
    QList<List> lists;
    Pose pose;
    int layer = 0;      // Higher is further in front. The stage's is 0.
    QJsonObject extras; // Keys of the file that mean nothing here, kept for the save.

    bool operator==(const Sprite&) const = default;
};

// A value shown on the stage.
struct Monitor {
    enum class Mode { Default, Large, Slider, List };

    QString id;                        // For a variable or list, its id.
    QString opcode;                    // Of the reporter: "data_variable", "motion_xposition", ...
    QMap<QString, QString> parameters; // The reporter's fields.
    SpriteId sprite;                   // Empty if the value belongs to no one sprite.
    Mode mode = Mode::Default;
    std::optional<QPointF> position; // From the stage's top left corner. None: wherever there is room.
    QSizeF size = {0, 0};            // Of a list. Zero: the usual size.
    bool visible = true;
    double sliderMin = 0;
    double sliderMax = 100;
    bool isDiscrete = true;

    bool operator==(const Monitor&) const = default;
};

struct Project {
    QList<Sprite> sprites; // The stage, then the sprites in the order of the sprite list.
    QList<Message> messages;
    QList<Monitor> monitors;
    QStringList extensions;
    double tempo = 60;
    QJsonObject extras;                   // Keys of the file that mean nothing here, kept for the save.
    QMap<QString, QByteArray> extraFiles; // Those that `extras` names, such as TurboWarp's fonts.

    const Sprite& stage() const { return sprites.first(); }
    // -1 or null if there is none.
    int indexOf(const SpriteId& id) const;
    const Sprite* sprite(const SpriteId& id) const;
    Sprite* sprite(const SpriteId& id);
    // Never the stage, which scripts do not reach by name.
    const Sprite* spriteNamed(const QString& name) const;

    bool operator==(const Project&) const = default;
};

} // namespace windfall
