#include "app/features/editor/commands/block_commands.h"

#include "app/features/editor/commands/block_clipboard.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/commands/find_bar.h"
#include "app/features/editor/commands/quick_insert.h"
#include "app/features/editor/fields/callout.h"
#include "app/features/editor/palette/palette_view.h"
#include "blocks/edits/signatures.h"

#include <QAction>
#include <QActionGroup>

namespace windfall {

BlockCommands::BlockCommands(WorkspaceView& workspace, PaletteView& palette, FindBar& findBar,
                             QWidget* editor)
    : QObject(editor), m_workspace(workspace), m_palette(palette), m_findBar(findBar),
      m_all(new QActionGroup(this))
{
    makeEditActions();
    makeViewActions();
    m_all->setEnabled(false);
    editor->installEventFilter(this);
    for (BlockView* view : std::initializer_list<BlockView*>{&workspace, &palette}) {
        connect(view, &BlockView::menuWanted, this,
                [this, view](const Spot& spot, QPoint globalPos) { showMenu(*view, spot, globalPos); });
    }
    connect(&workspace, &BlockView::cursorChanged, this, &BlockCommands::enableActions);
    connect(&workspace, &WorkspaceView::insertWanted, this,
            [this](const QString& typed) { QuickInsert::open(m_workspace, m_palette, typed); });
    connect(&palette, &PaletteView::blockChosen, this, [this](const Block& block) {
        m_palette.setKeyboardEditing(false);
        m_workspace.setFocus();
        m_workspace.setKeyboardEditing(true);
        insertAtCursor(m_workspace, tr("Add Blocks"), withNewIds({block}));
    });
}

// Other tabs have shortcuts of their own for the same keys.
bool BlockCommands::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_all->setEnabled(event->type() == QEvent::Show);
        enableActions();
    }
    return false;
}

QAction* BlockCommands::makeAction(const char* name, const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& run)
{
    QAction* action = m_all->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, run);
    m_workspace.addAction(action);
    return action;
}

QAction* BlockCommands::makeSeparator()
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    return separator;
}

void BlockCommands::makeEditActions()
{
    const auto forBlock = [this](QAction* action) { return m_blockActions.emplace_back(action); };
    const auto startKeyboard = [this] {
        m_workspace.setFocus();
        m_workspace.setKeyboardEditing(true);
        const Spot cursor = m_workspace.cursorSpot();
        m_workspace.setCursorSpot(cursor ? cursor : neighbourStop(m_workspace.cursorStops(), {}, 1));
    };
    QAction* remove = makeAction("deleteBlock", tr("Delete Block"), {Qt::Key_Delete, Qt::Key_Backspace},
                                 [this] { deleteBlocks(m_workspace, selected(), WithTail::No); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_editActions = {
        forBlock(makeAction("cutBlocks", tr("Cut Blocks"), QKeySequence::keyBindings(QKeySequence::Cut),
                            [this] { cut(selected()); })),
        forBlock(makeAction("copyBlocks", tr("Copy Blocks"), QKeySequence::keyBindings(QKeySequence::Copy),
                            [this] { copyBlocks(m_workspace, selected()); })),
        makeAction("pasteBlocks", tr("Paste Blocks"), QKeySequence::keyBindings(QKeySequence::Paste),
                   [this] { pasteBlocks(m_workspace); }),
        forBlock(makeAction("duplicateBlocks", tr("Duplicate Blocks"), {Qt::CTRL | Qt::Key_D},
                            [this] { duplicate(selected(), {}); })),
        forBlock(remove),
        makeSeparator(),
        // Chinese input methods keep Ctrl+Space for themselves.
        makeAction("insertBlock", tr("Insert Block…"), {Qt::CTRL | Qt::Key_Space, Qt::CTRL | Qt::Key_I},
                   [this] { QuickInsert::open(m_workspace, m_palette, {}); }),
        makeAction("editByKeyboard", tr("Edit Blocks with the Keyboard"), {Qt::CTRL | Qt::Key_K},
                   startKeyboard),
        makeAction("cleanUp", tr("Clean Up Blocks"), {}, [this] { cleanUpScripts(m_workspace); }),
        makeSeparator(),
        makeAction("findBlocks", tr("Find Blocks…"), {QKeySequence::Find},
                   [this] { m_findBar.startSearch(); }),
        forBlock(makeAction("goToDefinition", tr("Go to Definition"), {Qt::Key_F12},
                            [this] {
                                if (const Block* block = selectedBlock())
                                    goToDefinition(*block);
                            })),
        forBlock(makeAction("listUses", tr("List Uses"), {Qt::SHIFT | Qt::Key_F12},
                            [this] {
                                if (const Block* block = selectedBlock())
                                    listUses(*block);
                            })),
    };
    forBlock(makeAction("explainBlock", tr("What Does This Block Do?"), {Qt::SHIFT | Qt::Key_F1}, [this] {
        if (const Block* block = selectedBlock())
            showTextCallout(m_workspace, {block->id}, helpFor(m_workspace.document().catalogue(), *block));
    }));
}

void BlockCommands::makeViewActions()
{
    m_viewActions = {
        makeAction("zoomIn", tr("Zoom In on Blocks"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                   [this] { m_workspace.zoomBy(1.2); }),
        makeAction("zoomOut", tr("Zoom Out from Blocks"), {Qt::CTRL | Qt::Key_Minus},
                   [this] { m_workspace.zoomBy(1 / 1.2); }),
        makeAction("zoomNormal", tr("Normal Block Size"), {Qt::CTRL | Qt::Key_0},
                   [this] { m_workspace.resetZoom(); }),
        makeAction("zoomToFit", tr("Show All Scripts"), {Qt::CTRL | Qt::Key_9},
                   [this] { m_workspace.zoomToFit(); }),
    };
}

void BlockCommands::enableActions()
{
    for (QAction* action : std::as_const(m_blockActions))
        action->setEnabled(!selected().isEmpty());
}

// A cursor on a field or in a mouth is not on the block, and must not delete it.
BlockId BlockCommands::selected() const
{
    const Spot& cursor = m_workspace.cursorSpot();
    return cursor.argument.isEmpty() ? cursor.block : BlockId();
}

const Block* BlockCommands::selectedBlock() const
{
    return findBlock(m_workspace.scripts(), selected());
}

void BlockCommands::cut(const BlockId& id)
{
    copyBlocks(m_workspace, id);
    deleteBlocks(m_workspace, id, WithTail::Yes);
}

void BlockCommands::duplicate(const BlockId& id, std::optional<QPoint> pointer)
{
    Stack copy = withNewIds(stackFrom(m_workspace, id));
    // There can be only one definition of a block, so its body is copied alone.
    if (!copy.isEmpty() && isDefinition(copy.first()))
        copy.removeFirst();
    if (copy.isEmpty())
        return;
    if (pointer) {
        Q_EMIT m_workspace.pickedUp({.copy = copy, .grip = {24, 20}, .globalPos = *pointer});
        return;
    }
    m_workspace.setCursorSpot({});
    insertAtCursor(m_workspace, tr("Duplicate Blocks"), copy);
}

void BlockCommands::goToDefinition(const Block& block)
{
    const Block* definition =
        block.procedure ? findDefinition(m_workspace.scripts(), block.procedure->code) : nullptr;
    if (definition)
        m_workspace.reveal(m_workspace.document().currentSpriteId(), definition->id);
    else
        listUses(block);
}

void BlockCommands::listUses(const Block& block)
{
    const Document& document = m_workspace.document();
    if (block.procedure)
        m_findBar.listCalls(block.procedure->code);
    else if (const auto name = nameIn(document.project(), document.currentSprite(), block))
        m_findBar.listUses(*name);
    else
        showToast(&m_workspace, tr("First choose a variable, a list, a message or one of your own blocks."));
}

} // namespace windfall
