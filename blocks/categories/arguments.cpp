#include "blocks/categories/arguments.h"

namespace windfall::rows {
namespace {

Argument typedSlot(const char* name, Argument::Kind kind, const char* initial, const char* shadowOpcode,
                   const char* shadowField = "NUM")
{
    return {.name = name,
            .kind = kind,
            .initial = initial,
            .shadowOpcode = shadowOpcode,
            .shadowField = shadowField};
}

QString firstValue(const Menu& menu)
{
    return menu.items.isEmpty() ? QString() : menu.items.first().value;
}

} // namespace

Argument number(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Number, initial, "math_number");
}

Argument positiveNumber(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Number, initial, "math_positive_number");
}

Argument wholeNumber(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Number, initial, "math_whole_number");
}

Argument integer(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Number, initial, "math_integer");
}

Argument angle(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Angle, initial, "math_angle");
}

Argument note(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Note, initial, "note", "NOTE");
}

Argument text(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Text, initial, "text", "TEXT");
}

Argument boolean(const char* name)
{
    return {.name = name, .kind = Argument::Kind::Boolean};
}

Argument colour(const char* name, const char* initial)
{
    return typedSlot(name, Argument::Kind::Colour, initial, "colour_picker", "COLOUR");
}

Argument menuSlot(const char* name, const char* shadowOpcode, Menu menu, const char* shadowField)
{
    Argument argument =
        typedSlot(name, Argument::Kind::MenuSlot, "", shadowOpcode, shadowField ? shadowField : name);
    argument.initial = firstValue(menu);
    argument.menu = std::move(menu);
    return argument;
}

Argument dropdown(const char* name, Menu menu)
{
    const QString initial = firstValue(menu);
    return {.name = name, .kind = Argument::Kind::Dropdown, .initial = initial, .menu = std::move(menu)};
}

Argument startingAt(const char* initial, Argument argument)
{
    argument.initial = initial;
    return argument;
}

Argument variableMenu()
{
    return dropdown("VARIABLE", namesOf(MenuSource::Variables));
}

Argument listMenu()
{
    return dropdown("LIST", namesOf(MenuSource::Lists));
}

Menu choices(std::initializer_list<const char*> values)
{
    Menu menu;
    for (const char* value : values)
        menu.items.append(MenuItem{value, value});
    return menu;
}

Menu capitalChoices(std::initializer_list<const char*> labels)
{
    Menu menu;
    for (const char* label : labels)
        menu.items.append(MenuItem{QString(label).toUpper().remove(u' '), label});
    return menu;
}

Menu namesOf(MenuSource source, QList<MenuItem> fixedItems)
{
    return {.items = std::move(fixedItems), .source = source};
}

Menu keys()
{
    Menu menu = choices({"space", "up arrow", "down arrow", "right arrow", "left arrow", "any"});
    for (const QChar key : QStringView(u"abcdefghijklmnopqrstuvwxyz0123456789"))
        menu.items.append(MenuItem{key, key});
    return menu;
}

Menu touchables()
{
    return namesOf(MenuSource::Sprites, {mousePointer(), {"_edge_", "edge"}});
}

MenuItem mousePointer()
{
    return {"_mouse_", "mouse-pointer"};
}

} // namespace windfall::rows
