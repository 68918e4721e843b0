#include "app/features/editor/fields/field_editors.h"

#include "app/features/editor/commands/name_commands.h"
#include "app/features/editor/fields/callout.h"
#include "app/features/editor/fields/choice_menu.h"
#include "app/features/editor/fields/pickers.h"
#include "app/features/editor/fields/stage_dropper.h"
#include "app/features/editor/fields/text_field.h"
#include "app/features/editor/layout/block_parts.h"
#include "app/ui/colour_picker.h"
#include "app/ui/theme.h"
#include "sprites/drawing/stage_painter.h"

#include <QLineEdit>
#include <QListWidget>

namespace windfall {
namespace {

struct OpenedField {
    BlockView& view;
    Spot spot;
    Block block;
    Argument argument;
    QString value;
    BlockColours colours;
};

// Playing would end a pause, so a paused project stays silent.
void soundNote(const OpenedField& field, double note)
{
    Document& document = field.view.document();
    const BlockSpec* spec = document.catalogue().find(field.block.opcode);
    if (field.argument.kind != Argument::Kind::Note || !spec || document.player().isPaused())
        return;
    Block sample = makeBlock(*spec);
    setValue(sample, field.argument, Value(note).toText());
    document.player().post(StackClick{document.currentSpriteId(), {sample}});
}

void openTextField(const OpenedField& field, const QString& typed)
{
    auto* text = new TextField(field.view, field.spot, field.argument);
    if (!typed.isEmpty())
        text->enter(typed);
    NumberPicker* picker = nullptr;
    if (field.argument.kind == Argument::Kind::Angle)
        picker = new DirectionDial(field.colours);
    else if (field.argument.kind == Argument::Kind::Note)
        picker = new NoteKeyboard(field.colours);
    else
        return;

    const auto showValue = [picker, text] { picker->setValue(Value(text->text()).toNumber()); };
    showValue();
    auto* callout = new Callout(field.view, field.spot, field.colours.fill, field.colours.edge);
    callout->setCompanion(text);
    callout->setFocusProxy(text);
    callout->setFocusPolicy(Qt::ClickFocus);
    callout->present(picker);
    QObject::connect(text, &QLineEdit::textChanged, picker, showValue);
    QObject::connect(picker, &NumberPicker::picked, text, [text, field](double value) {
        text->enter(Value(value).toText());
        soundNote(field, value);
    });
    QObject::connect(text, &TextField::finished, callout, &Callout::dismiss);
}

void openColourPicker(const OpenedField& field)
{
    BlockView* view = &field.view;
    auto* picker = new ColourPicker(colourOfValue(field.value), ColourPicker::NoColour::NotOffered);
    auto* callout = new Callout(*view, field.spot, themeColours().surface, themeColours().strongBorder);
    presentWithDropper(*callout, picker, [view] { return stagePicture(view->document().world()); });
    QObject::connect(picker, &ColourPicker::picked, view,
                     [view, spot = field.spot, mergeKey = newId()](const QColor& colour) {
                         view->setValue(spot, {colour.name()}, mergeKey);
                     });
}

QList<NameCommand> commandsOfMenu(const OpenedField& field)
{
    const auto kind = nameKindOf(field.argument.menu.source);
    if (!kind)
        return {};
    BlockView* view = &field.view;
    Document& document = view->document();
    QList<NameCommand> commands;
    if (kind == NameKind::Message) {
        const auto choose = [view, spot = field.spot](const Name& name) {
            view->setValue(spot, {name.text, name.text, name.id});
        };
        commands.append({ChoiceMenu::tr("New message…"), [view, choose] {
                             askForNewName(view->document(), view, NameKind::Message, choose);
                         }});
    }
    if (const auto name = nameIn(document.project(), document.currentSprite(), field.block))
        commands += commandsFor(document, view, *name);
    return commands;
}

void openChoiceMenu(const OpenedField& field, const QString& typed)
{
    BlockView* view = &field.view;
    const Document& document = view->document();
    QList<Choice> choices = choicesFor(document.project(), document.currentSprite(),
                                       view->blockStyle().language(), field.block, field.argument);
    const QList<NameCommand> commands = commandsOfMenu(field);
    if (choices.isEmpty() && !field.value.isEmpty())
        choices.append({field.value, field.value, valueField(field.block, field.argument)->id});
    QStringList commandTexts;
    for (const NameCommand& command : commands)
        commandTexts.append(command.text);

    auto* menu = new ChoiceMenu(choices, commandTexts, field.value, field.colours);
    auto* callout = new Callout(*view, field.spot, field.colours.fill, field.colours.edge);
    QObject::connect(menu, &ChoiceMenu::resized, callout, &Callout::place);
    QObject::connect(menu, &ChoiceMenu::picked, view,
                     [view, callout, spot = field.spot](const Choice& choice) {
                         callout->dismiss();
                         view->setValue(spot, choice);
                     });
    QObject::connect(menu, &ChoiceMenu::commanded, view, [callout, commands](int command) {
        callout->dismiss();
        commands[command].run();
    });
    callout->present(menu);
    menu->box().setText(typed);
    menu->list().scrollToItem(menu->list().currentItem());
    menu->setFocus();
}

} // namespace

void openFieldEditor(BlockView& view, const Spot& spot, const QString& typed)
{
    const PlacedBlock placed = view.scriptScene().find(spot.block);
    const auto argument =
        placed ? argumentOf(view.document().catalogue(), placed.block(), spot.argument) : std::nullopt;
    if (!argument)
        return;
    view.setCursorSpot(spot);
    view.scrollTo(spot);
    const Field* value = valueField(placed.block(), *argument);
    const OpenedField field{
        view, spot, placed.block(), *argument, value ? value->value : QString(), placed.layout->colours};
    if (argument->kind == Argument::Kind::Colour)
        openColourPicker(field);
    else if (argument->kind == Argument::Kind::Dropdown || argument->kind == Argument::Kind::MenuSlot)
        openChoiceMenu(field, typed);
    else
        openTextField(field, typed);
}

} // namespace windfall
