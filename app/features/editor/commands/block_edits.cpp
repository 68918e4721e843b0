#include "app/features/editor/commands/block_edits.h"

#include "app/features/editor/dialogs/custom_block_dialog.h"
#include "app/features/editor/names/names.h"
#include "app/features/editor/workspace/arrangement.h"
#include "app/features/editor/workspace/comment_layer.h"
#include "blocks/edits/relatives.h"
#include "blocks/edits/signatures.h"
#include "blocks/edits/surgery.h"
#include "projects/files/text/paste.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct BlockEdits {
    Q_DECLARE_TR_FUNCTIONS(BlockEdits)
};

// Where the cursor rests once the block there is gone.
Spot spotLeftBy(const Location& at, WithTail withTail)
{
    if (at.index > 0)
        return {at.stack->at(at.index - 1).id};
    if (at.parent)
        return {at.parent->id, at.input};
    return withTail == WithTail::No && at.stack->size() > 1 ? Spot{at.stack->at(1).id} : Spot();
}

// The places that the cursor may mean, the likeliest first.
QList<Place> placesNear(const Catalogue& catalogue, const Scripts& scripts, const Spot& cursor)
{
    auto at = locate(scripts, cursor.block);
    if (!at)
        return {};
    QList<Place> places;
    if (!cursor.argument.isEmpty())
        places.append({isMouthName(cursor.argument) ? Place::Kind::Mouth : Place::Kind::Slot, cursor.block,
                       cursor.argument});
    else if (at->isInSlot())
        places.append({Place::Kind::Slot, at->parent->id, at->input});
    for (const Argument& argument : argumentsOf(catalogue, at->block())) {
        if (blocksIn(at->block(), argument.name).isEmpty())
            places.append({Place::Kind::Slot, cursor.block, argument.name});
    }
    const bool isInCondition = !cursor.argument.isEmpty() || at->isInSlot();
    while (at && at->isInSlot())
        at = locate(scripts, at->parent->id);
    if (!at)
        return places;
    if (isInCondition)
        places.append({Place::Kind::Mouth, at->block().id, mouthName(0)});
    places.append({Place::Kind::Below, at->block().id});
    places.append({Place::Kind::Above, scripts[at->script].id()});
    return places;
}

// What wants filling next: an empty condition, of the block or of those that hold it, else an empty mouth.
Spot spotToFill(const Catalogue& catalogue, const Scripts& scripts, const BlockId& id)
{
    for (auto at = locate(scripts, id); at;
         at = at->isInSlot() ? locate(scripts, at->parent->id) : std::nullopt) {
        const Block& block = at->block();
        QStringList names;
        for (const Argument& argument : argumentsOf(catalogue, block)) {
            if (argument.kind == Argument::Kind::Boolean)
                names.append(argument.name);
        }
        for (const QString& name : block.id == id ? names + mouthsOf(catalogue, block) : names) {
            if (blocksIn(block, name).isEmpty())
                return {block.id, name};
        }
    }
    return {id};
}

QStringList definedCodes(const Scripts& scripts)
{
    QStringList codes;
    for (const Procedure& procedure : proceduresIn(scripts))
        codes.append(procedure.code);
    return codes;
}

} // namespace

bool deleteBlocks(WorkspaceView& workspace, const BlockId& id, WithTail withTail)
{
    const auto at = locate(workspace.scripts(), id);
    if (!at)
        return false;
    const Spot left = spotLeftBy(*at, withTail);
    Scripts rest = workspace.scripts();
    const Stack removed = withTail == WithTail::Yes ? detachStack(rest, id) : detachBlock(rest, id);
    if (const int calls = callsLeftBehind(rest, removed); calls > 0) {
        Q_EMIT workspace.noticed(
            NoticeKind::Warning, BlockEdits::tr("This definition is still in use"),
            {calls == 1 ? BlockEdits::tr("One block still runs it. Delete that block first.")
                        : BlockEdits::tr("%1 blocks still run it. Delete those blocks first.").arg(calls)});
        return false;
    }
    workspace.editScripts(BlockEdits::tr("Delete Blocks"),
                          [&](Project&, Scripts& scripts) { scripts = rest; });
    // Without a cursor to see, pressing Delete again must not eat the script block by block.
    workspace.setCursorSpot(workspace.isKeyboardEditing() ? left : Spot());
    return true;
}

void deleteAllScripts(WorkspaceView& workspace)
{
    workspace.editScripts(BlockEdits::tr("Delete Blocks"),
                          [](Project&, Scripts& scripts) { scripts.clear(); });
}

void cleanUpScripts(WorkspaceView& workspace)
{
    workspace.editScripts(BlockEdits::tr("Clean Up Blocks"), [&](Project& project, Scripts& scripts) {
        cleanUp(workspace.scriptScene().layouter(), scripts,
                project.sprite(workspace.document().currentSpriteId())->comments);
    });
    workspace.showFirstScript();
}

void insertAtCursor(WorkspaceView& workspace, const QString& title, Stack stack,
                    const std::function<void(Project&)>& prepare)
{
    const Catalogue& catalogue = workspace.document().catalogue();
    const QList<Place> places = placesNear(catalogue, workspace.scripts(), workspace.cursorSpot());
    const auto found = std::ranges::find_if(
        places, [&](const Place& place) { return fits(catalogue, workspace.scripts(), stack, place); });
    const Place place = found == places.end() ? Place() : *found;
    const QSizeF size = workspace.scriptScene().layouter().layOut(stack).size;
    QPointF position = workspace.positionBeside(place.block);
    if (place.kind == Place::Kind::Free)
        position = workspace.freePositionFor(size);
    else if (place.kind == Place::Kind::Above)
        position = workspace.scriptScene().find(place.block).origin - QPointF(0, size.height());

    workspace.editScripts(title, [&](Project& project, Scripts& scripts) {
        if (prepare)
            prepare(project);
        adoptBlocks(project, catalogue, stack);
        attach(catalogue, scripts, stack, place, position);
    });
    workspace.setCursorSpot(spotToFill(catalogue, workspace.scripts(), stack.last().id));
    workspace.scrollTo({stack.first().id});
}

QStringList linesOf(const TextNotices& notices)
{
    QStringList lines;
    for (const TextNotice& notice : notices)
        lines.append(notice.toString());
    return lines;
}

QString copiedToText(const Sprite& receiver)
{
    return receiver.isStage ? BlockEdits::tr("Copied to the stage.")
                            : BlockEdits::tr("Copied to “%1”.").arg(receiver.name);
}

void copyToSprite(WorkspaceView& workspace, const Parcel& parcel, const SpriteId& sprite)
{
    Document& document = workspace.document();
    const Project now = document.snapshot();
    Paste paste = pasteScript(now, sprite, parcel, document.catalogue());
    Layouter layouter(workspace.blockStyle());
    QRectF taken;
    for (const Script& script : now.sprite(sprite)->scripts)
        taken |= QRectF(script.position, layouter.layOut(script.blocks).size);
    stackInColumn(layouter, paste.scripts, taken.bottomLeft() + QPointF(0, taken.isNull() ? 0 : scriptGap));
    carryComments(layouter, {}, paste.scripts);
    document.edit(BlockEdits::tr("Copy Blocks to Sprite"),
                  [&](Project& project) { paste.addTo(project, sprite); });
    const QString copied = copiedToText(*now.sprite(sprite));
    if (paste.notices.isEmpty() || !workspace.isVisible())
        showToast(&workspace, copied);
    else
        Q_EMIT workspace.noticed(NoticeKind::Info, copied, linesOf(paste.notices));
}

void switchToRelative(WorkspaceView& workspace, const BlockId& id, const BlockSpec& relative)
{
    workspace.editScripts(BlockEdits::tr("Switch Block"), [&](Project&, Scripts& scripts) {
        switchBlock(workspace.document().catalogue(), scripts, id, relative, workspace.positionBeside(id));
    });
}

void switchToName(WorkspaceView& workspace, const BlockId& id, const Block& reporter)
{
    workspace.editScripts(BlockEdits::tr("Switch Block"), [&](Project&, Scripts& scripts) {
        changeBlock(scripts, id, [&](Block& block) { block.fields = reporter.fields; });
    });
}

void addComment(WorkspaceView& workspace, const BlockId& block, QPointF position)
{
    const Comment comment{.id = newId(), .position = position.toPoint(), .size = {200, 140}};
    workspace.editScripts(BlockEdits::tr("Add Comment"), [&](Project& project, Scripts& scripts) {
        if (block.isEmpty())
            project.sprite(workspace.document().currentSpriteId())->comments.append(comment);
        changeBlock(scripts, block, [&](Block& commented) { commented.comment = comment; });
    });
    workspace.comments().editText(comment.id);
}

void askForNewCustomBlock(WorkspaceView& workspace)
{
    auto* dialog =
        new CustomBlockDialog({}, definedCodes(workspace.scripts()), workspace.blockStyle(), &workspace);
    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, dialog] {
        workspace.setCursorSpot({});
        insertAtCursor(workspace, BlockEdits::tr("Make a Block"), {makeDefinition(dialog->procedure())});
    });
    dialog->open();
}

void askToEditCustomBlock(WorkspaceView& workspace, const Block& block)
{
    const QString& code = block.procedure->code;
    const Block* definition = isDefinition(block) ? &block : findDefinition(workspace.scripts(), code);
    if (!definition)
        return;
    QStringList others = definedCodes(workspace.scripts());
    others.removeAll(code);
    auto* dialog = new CustomBlockDialog(definition->procedure, others, workspace.blockStyle(), &workspace);
    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, dialog, id = definition->id] {
        workspace.editScripts(BlockEdits::tr("Edit Block"), [&](Project&, Scripts& scripts) {
            changeSignature(workspace.document().catalogue(), scripts, id, dialog->procedure());
        });
    });
    dialog->open();
}

} // namespace windfall
