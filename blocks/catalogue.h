#pragma once

#include "blocks/script.h"

#include <QHash>

#include <memory>

namespace windfall {

enum class Shape { Hat, Stack, Cap, Reporter, Boolean };
enum class UsableBy { All, Sprites, Stage };

struct MenuItem {
    QString value; // What the file holds: "_mouse_".
    QString label; // What English shows: "mouse-pointer".
};

// The names from the project that a menu offers beside its fixed items.
enum class MenuSource { None, Sprites, Costumes, Backdrops, Sounds, Variables, Lists, Messages, Properties };

struct Menu {
    QList<MenuItem> items;
    MenuSource source = MenuSource::None;
};

// One %n of a block's label.
struct Argument {
    enum class Kind {
        Number,
        Text,
        Boolean,
        Colour,
        Angle,
        Note,
        MenuSlot, // A round menu that a reporter can cover.
        Dropdown, // A square menu: a field of the block, where all other kinds are inputs.
    };

    QString name;
    Kind kind = Kind::Text;
    QString initial;      // The value in the palette.
    QString shadowOpcode; // Empty for Boolean and Dropdown.
    QString shadowField;
    Menu menu;

    bool isField() const { return kind == Kind::Dropdown; }
};

// A row of the catalogue: all that the palette, layout, notation, loader and compiler know of a block.
struct BlockSpec {
    QString opcode;
    Shape shape = Shape::Stack;
    // In English: "go to x: %1 y: %2". @greenFlag, @turnRight and @turnLeft stand for icons.
    QString label;
    QList<Argument> arguments; // In the order of the English label. Primitives get them in this order.
    int mouths = 0;            // Of a C-block. Their inputs are named by mouthName().
    UsableBy usableBy = UsableBy::All;
    bool hidden = false;        // Runs and shows, but is not offered in the palette.
    bool monitorable = false;   // Has a check box that shows its value on the stage.
    bool startsGroup = false;   // The palette leaves a gap above it.
    const char* help = nullptr; // One line for a child, marked for translation in the context "BlockHelp".
    QString category;           // Filled in by Catalogue::add().
};

struct Category {
    QString id; // "motion". An extension's is its id in project.json.
    QString name;
    quint32 colour = 0; // 0xRRGGBB
    bool isExtension = false;
    QList<BlockSpec> blocks; // In the palette's order.
};

// The blocks that exist. To add some, copy the standard catalogue and register a category with it.
class Catalogue {
public:
    // Scratch's own categories, and the extensions that Windfall has.
    static const Catalogue& standard();

    void add(Category category);

    const QList<std::shared_ptr<const Category>>& categories() const { return m_categories; }
    const Category* category(const QString& id) const;
    // Null for a block that we do not have. Rows live as long as the catalogue or any copy.
    const BlockSpec* find(const QString& opcode) const { return m_rows.value(opcode); }

private:
    QList<std::shared_ptr<const Category>> m_categories;
    QHash<QString, const BlockSpec*> m_rows;
};

// "SUBSTACK", "SUBSTACK2", ... for mouth 0, 1, ...
QString mouthName(int mouth);

// A block as it comes out of the palette, with a fresh id.
Block makeBlock(const BlockSpec& spec);

// A row's shape, except that `stop other scripts` is no cap.
Shape shapeOf(const BlockSpec& spec, const Block& block);

} // namespace windfall
