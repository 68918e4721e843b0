#include "app/features/editor/commands/block_clipboard.h"

#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/layout/block_painter.h"
#include "app/features/editor/workspace/arrangement.h"
#include "app/platform/clipboard.h"
#include "app/ui/file_dialogs.h"
#include "blocks/edits/surgery.h"
#include "blocks/notation/writer.h"
#include "projects/files/text/paste.h"
#include "projects/files/text/text_size.h"
#include "sprites/drawing/stage_painter.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace windfall {
namespace {

constexpr QLatin1String parcelMimeType("application/x-windfall-parcel");

struct BlockClipboard {
    Q_DECLARE_TR_FUNCTIONS(BlockClipboard)
};

void showPasteNotices(WorkspaceView& workspace, TextNotices notices)
{
    // Only a few lines show at once, so those that the heading speaks of come first.
    std::stable_partition(notices.begin(), notices.end(),
                          [](const TextNotice& notice) { return notice.kind == TextNotice::Kind::Unread; });
    const QStringList lines = linesOf(notices);
    if (firstUnread(notices))
        Q_EMIT workspace.noticed(NoticeKind::Warning,
                                 BlockClipboard::tr("Some lines could not be read. They are the red blocks."),
                                 lines);
    else if (!lines.isEmpty())
        Q_EMIT workspace.noticed(NoticeKind::Info, BlockClipboard::tr("About the blocks you pasted"), lines);
}

void pasteAsScripts(WorkspaceView& workspace, Paste paste, std::optional<QPointF> position)
{
    Layouter& layouter = workspace.scriptScene().layouter();
    QSizeF size(0, 0);
    for (const Script& script : std::as_const(paste.scripts)) {
        const QSizeF own = layouter.layOut(script.blocks).size;
        size = {std::max(size.width(), own.width()), size.height() + own.height() + scriptGap};
    }
    const QPointF start = position ? position->toPoint() : workspace.freePositionFor(size);
    stackInColumn(layouter, paste.scripts, start);
    QPointF next = start + QPointF(size.width() + 2 * scriptGap + 200, 0);
    for (Comment& comment : paste.comments) {
        comment.position = paste.scripts.isEmpty() ? QPointF(start.x(), next.y()) : next;
        next.ry() += comment.size.height() + 16;
    }
    const SpriteId sprite = workspace.document().currentSpriteId();
    workspace.editScripts(BlockClipboard::tr("Paste Blocks"), [&](Project& project, Scripts& scripts) {
        paste.addTo(project, sprite);
        scripts += paste.scripts;
    });
    if (!paste.scripts.isEmpty()) {
        workspace.setCursorSpot({paste.scripts.first().id()});
        workspace.scrollTo(workspace.cursorSpot());
    }
}

void insertPaste(WorkspaceView& workspace, const Paste& paste, std::optional<QPointF> position)
{
    const SpriteId sprite = workspace.document().currentSpriteId();
    if (!position && workspace.isKeyboardEditing() && paste.scripts.size() == 1 && paste.comments.isEmpty())
        insertAtCursor(workspace, BlockClipboard::tr("Paste Blocks"), paste.scripts.first().blocks,
                       [&](Project& project) { paste.addNamesTo(project, sprite); });
    else
        pasteAsScripts(workspace, paste, position);
    showPasteNotices(workspace, paste.notices);
}

void pasteScriptText(WorkspaceView& workspace, const QString& text, std::optional<QPointF> position)
{
    const Document& document = workspace.document();
    const SpriteId sprite = document.currentSpriteId();
    if (const Result<> fits = checkTextSize(text); !fits)
        return showToast(
            &workspace,
            BlockClipboard::tr("That is too much to paste at once. %1").arg(fits.error().message));
    const Paste paste = pasteText(document.project(), sprite, text, document.catalogue());
    if (paste.scripts.isEmpty() && paste.comments.isEmpty() && paste.notices.isEmpty())
        return showToast(&workspace,
                         BlockClipboard::tr(
                             "There is nothing to paste. Copy some blocks, or the text of a script, first."));
    insertPaste(workspace, paste, position);
}

} // namespace

Stack stackFrom(const BlockView& view, const BlockId& id)
{
    const auto at = locate(view.scriptScene().scripts(), id);
    return at ? at->stack->mid(at->index) : Stack();
}

Parcel parcelOf(const Document& document, const Stack& stack)
{
    return scriptParcel(document.snapshot(), document.currentSpriteId(), stack);
}

void copyBlocks(const BlockView& view, const BlockId& id)
{
    const Stack stack = stackFrom(view, id);
    if (stack.isEmpty())
        return;
    auto data = std::make_unique<QMimeData>();
    data->setText(writeStack(stack, view.blockStyle().language(), view.document().catalogue()));
    if (const Result<QByteArray> parcel = writeParcel(parcelOf(view.document(), stack)))
        data->setData(parcelMimeType, *parcel);
    putOnClipboard(std::move(data));
}

void copyAllScripts(const WorkspaceView& workspace)
{
    const Document& document = workspace.document();
    QGuiApplication::clipboard()->setText(writeScripts(workspace.scripts(), workspace.blockStyle().language(),
                                                       document.catalogue(),
                                                       document.currentSprite().comments));
}

void pasteBlocks(WorkspaceView& workspace, std::optional<QPointF> position)
{
    readClipboard(&workspace, [&workspace, position](const QMimeData& data) {
        const Result<Parcel> parcel = readParcel(data.data(parcelMimeType));
        if (parcel && parcel->kind == Parcel::Kind::Script)
            pasteParcel(workspace, *parcel, position);
        else
            pasteScriptText(workspace, data.text(), position);
    });
}

void pasteParcel(WorkspaceView& workspace, const Parcel& parcel, std::optional<QPointF> position)
{
    const Document& document = workspace.document();
    insertPaste(workspace,
                pasteScript(document.project(), document.currentSpriteId(), parcel, document.catalogue()),
                position);
}

void askToSaveScriptPicture(WorkspaceView& workspace, const BlockId& id)
{
    const auto at = locate(workspace.scripts(), id);
    if (!at)
        return;
    const QImage picture = stackPicture(workspace.blockStyle(), workspace.scripts()[at->script].blocks, 2);
    saveFileAs(&workspace, {BlockClipboard::tr("Save Script as Picture"),
                            {BlockClipboard::tr("Pictures"), {"png"}},
                            workspace.document().currentSprite().name,
                            pngBytes(picture)});
}

} // namespace windfall
