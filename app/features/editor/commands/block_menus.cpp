// The context menus of BlockCommands.

#include "app/features/editor/commands/block_clipboard.h"
#include "app/features/editor/commands/block_commands.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/commands/name_commands.h"
#include "app/features/editor/fields/callout.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/editor/workspace/comment_layer.h"
#include "app/ui/dialogs.h"
#include "app/ui/touch.h"
#include "app/ui/widgets.h"
#include "blocks/edits/relatives.h"
#include "blocks/edits/surgery.h"

#include <QAction>
#include <QMenu>

namespace windfall {
namespace {

QAction* addMenuItem(QMenu& menu, const QString& plainText, const std::function<void()>& run)
{
    QAction* action = menu.addAction(plainMenuText(plainText));
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

// The label, with a blank for each argument.
QString bareLabel(const BlockStyle& style, const BlockSpec& spec)
{
    QStringList words;
    for (const LabelPart& part : style.labelOf(spec)) {
        if (part.kind == LabelPart::Kind::Icon)
            words.append(part.text == u"turnLeft" ? QStringLiteral("↺") : QStringLiteral("↻"));
        else
            words.append(part.kind == LabelPart::Kind::Words ? part.text : QStringLiteral("…"));
    }
    if (spec.mouths > 1)
        words.append(QStringLiteral("… ") + style.language().keyword(BlockLanguage::Keyword::Else));
    return words.join(u' ');
}

} // namespace

void BlockCommands::showMenu(BlockView& view, const Spot& spot, QPoint globalPos)
{
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isWorkspace = &view == &m_workspace;
    const CommentItem* comment =
        isWorkspace
            ? m_workspace.comments().itemAt(view.scenePosAt(view.viewport()->mapFromGlobal(globalPos)))
            : nullptr;
    if (comment) {
        addMenuItem(*menu, tr("Delete Comment"),
                    [this, id = comment->comment().id] { m_workspace.comments().remove(id); });
    } else if (const PlacedBlock placed = view.scriptScene().find(spot.block)) {
        if (isWorkspace)
            fillBlockMenu(*menu, placed.block());
        addNameItems(*menu, placed.block());
        menu->addSeparator();
        addMenuItem(*menu, tr("What Does This Block Do?"), [&view, block = placed.block()] {
            showTextCallout(view, {block.id}, helpFor(view.document().catalogue(), block));
        });
    } else if (isWorkspace) {
        fillSheetMenu(*menu, globalPos);
    }
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(globalPos);
}

void BlockCommands::fillSheetMenu(QMenu& menu, QPoint globalPos)
{
    UndoStack& undoStack = m_workspace.document().undoStack();
    const QPointF position = m_workspace.scenePosAt(m_workspace.viewport()->mapFromGlobal(globalPos));
    int blocks = 0;
    for (const Script& script : m_workspace.scripts())
        blocks += countBlocks(script.blocks);
    const auto deleteAll = [this] {
        askQuestion(
            &m_workspace,
            {tr("Delete all of this sprite's blocks?"), tr("Undo brings them back."), tr("Delete"), true},
            [this] { deleteAllScripts(m_workspace); });
    };
    addMenuItem(menu, tr("Undo"), [&undoStack] { undoStack.undo(); })->setEnabled(undoStack.canUndo());
    addMenuItem(menu, tr("Redo"), [&undoStack] { undoStack.redo(); })->setEnabled(undoStack.canRedo());
    menu.addSeparator();
    addMenuItem(menu, tr("Paste"), [this, position] { pasteBlocks(m_workspace, position); });
    addMenuItem(menu, tr("Copy All Scripts"), [this] {
        copyAllScripts(m_workspace);
    })->setEnabled(blocks > 0);
    addMenuItem(menu, tr("Clean Up Blocks"), [this] { cleanUpScripts(m_workspace); })->setEnabled(blocks > 0);
    addMenuItem(menu, tr("Add Comment"), [this, position] { addComment(m_workspace, {}, position); });
    menu.addSeparator();
    addMenuItem(menu, blocks > 1 ? tr("Delete %1 Blocks").arg(blocks) : tr("Delete Block"), deleteAll)
        ->setEnabled(blocks > 0);
}

void BlockCommands::fillBlockMenu(QMenu& menu, const Block& block)
{
    const BlockId id = block.id;
    const int blocks = countBlocks({block});
    addMenuItem(menu, tr("Duplicate"), [this, id] {
        const bool hasPointer = !m_workspace.isKeyboardEditing() && !TouchGestures::isInUse();
        duplicate(id, hasPointer ? std::optional(QCursor::pos()) : std::nullopt);
    });
    if (block.comment)
        addMenuItem(menu, tr("Edit Comment"),
                    [this, comment = block.comment->id] { m_workspace.comments().editText(comment); });
    if (block.comment)
        addMenuItem(menu, tr("Delete Comment"),
                    [this, comment = block.comment->id] { m_workspace.comments().remove(comment); });
    else
        addMenuItem(menu, tr("Add Comment"), [this, id] { addComment(m_workspace, id); });
    addMenuItem(menu, blocks > 1 ? tr("Delete %1 Blocks").arg(blocks) : tr("Delete Block"),
                [this, id] { deleteBlocks(m_workspace, id, WithTail::No); });
    addSwitchMenu(menu, block);
    menu.addSeparator();
    addMenuItem(menu, tr("Cut"), [this, id] { cut(id); });
    addMenuItem(menu, tr("Copy"), [this, id] { copyBlocks(m_workspace, id); });
    if (m_courier) {
        addMenuItem(menu, tr("Put in Backpack"), [this, id] {
            m_courier->putInBackpack(parcelOf(m_workspace.document(), stackFrom(m_workspace, id)));
        });
    }
    addMenuItem(menu, tr("Save Script as Picture…"), [this, id] { askToSaveScriptPicture(m_workspace, id); });
}

void BlockCommands::addSwitchMenu(QMenu& menu, const Block& block)
{
    const Document& document = m_workspace.document();
    auto* choices = new QMenu(tr("Switch To"), &menu);
    for (const BlockSpec* relative : relativesOf(document.catalogue(), block)) {
        addMenuItem(*choices, bareLabel(m_workspace.blockStyle(), *relative),
                    [this, id = block.id, relative] { switchToRelative(m_workspace, id, *relative); });
    }
    const auto own =
        isNameReporter(block) ? nameIn(document.project(), document.currentSprite(), block) : std::nullopt;
    for (const Name& name :
         own ? namesFor(document.project(), document.currentSprite(), own->kind) : QList<Name>()) {
        if (name != own)
            addMenuItem(*choices, name.text, [this, id = block.id, name] {
                switchToName(m_workspace, id, makeNameReporter(name));
            });
    }
    if (!choices->isEmpty())
        menu.addMenu(choices);
}

void BlockCommands::addNameItems(QMenu& menu, const Block& block)
{
    Document& document = m_workspace.document();
    const auto name = nameIn(document.project(), document.currentSprite(), block);
    if (!name && !block.procedure)
        return;
    menu.addSeparator();
    if (block.procedure)
        addMenuItem(menu, tr("Edit Block…"), [this, block] { askToEditCustomBlock(m_workspace, block); });
    if (isCall(block))
        addMenuItem(menu, tr("Go to Definition"), [this, block] { goToDefinition(block); });
    addMenuItem(menu, tr("List Uses"), [this, block] { listUses(block); });
    for (const NameCommand& command :
         name ? commandsFor(document, &m_workspace, *name) : QList<NameCommand>())
        addMenuItem(menu, command.text, command.run);
}

} // namespace windfall
