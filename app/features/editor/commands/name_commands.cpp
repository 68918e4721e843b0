#include "app/features/editor/commands/name_commands.h"

#include "app/document/renaming.h"
#include "app/features/editor/dialogs/name_dialog.h"
#include "app/ui/dialogs.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct NameWording {
    Q_DECLARE_TR_FUNCTIONS(NameWording)

public:
    QString make;
    QString askNew;
    QString rename;
    QString renameCommand;
    QString taken;
    QString remove;
    QString removeCommand;

    static NameWording of(NameKind kind)
    {
        if (kind == NameKind::Variable)
            return {tr("New Variable"),
                    tr("New variable name:"),
                    tr("Rename Variable"),
                    tr("Rename variable…"),
                    tr("There is already a variable called “%1”."),
                    tr("Delete Variable"),
                    tr("Delete the “%1” variable")};
        if (kind == NameKind::List)
            return {tr("New List"),
                    tr("New list name:"),
                    tr("Rename List"),
                    tr("Rename list…"),
                    tr("There is already a list called “%1”."),
                    tr("Delete List"),
                    tr("Delete the “%1” list")};
        return {tr("New Message"), tr("New message name:"), tr("Rename Message"), tr("Rename message…"),
                tr("There is already a message called “%1”.")};
    }
};

void askToRename(Document& document, QWidget* parent, const Name& name)
{
    const NameWording wording = NameWording::of(name.kind);
    const auto objection = [&document, name, wording](const QString& text, bool) {
        const bool isItself =
            name.kind == NameKind::Message ? isSameMessage(text, name.text) : text == name.text;
        if (!isItself && !isNameFree(document.project(), name.kind, name.owner, text))
            return wording.taken.arg(text);
        if (wouldBeHiddenAs(document.project(), name, text))
            return NameWording::tr("An “of” block reads this variable, and there “%1” means something else. "
                                   "Pick another name.")
                .arg(text);
        return QString();
    };
    const QString label = NameWording::tr("New name for “%1” (blocks that use it: %2):")
                              .arg(name.text, QString::number(usesOf(document.project(), name).size()));
    auto* dialog = new NameDialog(wording.rename, label, objection, parent);
    dialog->setName(name.text);
    QObject::connect(dialog, &QDialog::accepted, parent, [&document, dialog, name, wording] {
        document.edit(wording.rename, [&](Project& project) { changeName(project, name, dialog->name()); });
    });
    dialog->open();
}

void askToDelete(Document& document, QWidget* parent, const Name& name)
{
    const auto remove = [&document, name] {
        document.edit(NameWording::of(name.kind).remove,
                      [&](Project& project) { deleteName(project, name); });
    };
    const qsizetype uses = usesOf(document.project(), name).size();
    if (uses == 0)
        return remove();
    const QString text = uses == 1 ? NameWording::tr("One block uses it, and will be deleted too.")
                                   : NameWording::tr("%1 blocks use it, and will be deleted too.").arg(uses);
    askQuestion(parent,
                {NameWording::tr("Delete “%1”?").arg(name.text), text, NameWording::tr("Delete"), true},
                remove);
}

void changeOwner(Document& document, QWidget* parent, const Name& name, const SpriteId& newOwner)
{
    QStringList against;
    for (const SpriteId& id : spritesAgainstMoving(document.project(), name, newOwner)) {
        const Sprite& sprite = *document.project().sprite(id);
        against.append(sprite.isStage ? NameWording::tr("Stage") : sprite.name);
    }
    if (!against.isEmpty())
        return showError(
            parent, NameWording::tr("“%1” has to stay as it is").arg(name.text),
            NameWording::tr(
                "These would lose it, or already have another of that name: %1. Change them first.")
                .arg(against.join(u", ")));
    document.edit(NameWording::tr("Change Who Has It"),
                  [&](Project& project) { moveName(project, name, newOwner); });
}

} // namespace

QList<NameCommand> commandsFor(Document& document, QWidget* parent, const Name& name)
{
    const NameWording wording = NameWording::of(name.kind);
    QList<NameCommand> commands = {
        {wording.renameCommand, [&document, parent, name] { askToRename(document, parent, name); }}};
    if (name.kind != NameKind::Message && !document.currentSprite().isStage) {
        const bool isForAll = name.owner == document.project().stage().id;
        const SpriteId newOwner = isForAll ? document.currentSpriteId() : document.project().stage().id;
        commands.append(
            {isForAll ? NameWording::tr("Make it for this sprite only")
                      : NameWording::tr("Make it for all sprites"),
             [&document, parent, name, newOwner] { changeOwner(document, parent, name, newOwner); }});
    }
    if (name.kind != NameKind::Message)
        commands.append({wording.removeCommand.arg(name.text),
                         [&document, parent, name] { askToDelete(document, parent, name); }});
    return commands;
}

void askForNewName(Document& document, QWidget* parent, NameKind kind,
                   const std::function<void(const Name&)>& onMade)
{
    const NameWording wording = NameWording::of(kind);
    const auto ownerFor = [&document](bool isForAll) {
        return isForAll ? document.project().stage().id : document.currentSpriteId();
    };
    const auto objection = [&document, kind, wording, ownerFor](const QString& text, bool isForAll) {
        return isNameFree(document.project(), kind, ownerFor(isForAll), text) ? QString()
                                                                              : wording.taken.arg(text);
    };
    auto* dialog = new NameDialog(wording.make, wording.askNew, objection, parent);
    if (kind != NameKind::Message && !document.currentSprite().isStage)
        dialog->offerScope();
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [&document, dialog, kind, wording, ownerFor, onMade] {
                         const Name name{kind, newId(), dialog->name(), ownerFor(dialog->isForAllSprites())};
                         document.undoStack().beginMacro(wording.make);
                         document.edit(wording.make, [&](Project& project) {
                             addName(project, name);
                             if (kind != NameKind::Message)
                                 setMonitored(project, name.owner, makeNameReporter(name), true);
                         });
                         if (onMade)
                             onMade(name);
                         document.undoStack().endMacro();
                     });
    dialog->open();
}

} // namespace windfall
