#include "app/features/editor/workspace/comment_layer.h"

#include "app/ui/theme.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPlainTextEdit>

namespace windfall {
namespace {

// Replaces the comment that has this id, or with none, deletes it.
void replaceComment(Sprite& sprite, const QString& id, const std::optional<Comment>& comment)
{
    changeBlocks(
        sprite.scripts, [&](const Block& block) { return block.comment && block.comment->id == id; },
        [&](Block& block) { block.comment = comment; });
    const auto found = std::ranges::find(sprite.comments, id, &Comment::id);
    if (found == sprite.comments.end())
        return;
    if (comment)
        *found = *comment;
    else
        sprite.comments.erase(found);
}

} // namespace

CommentLayer::CommentLayer(BlockView& view) : QObject(&view), m_view(view)
{
    view.viewport()->installEventFilter(this);
    connect(&view, &BlockView::blocksMoved, this, &CommentLayer::placeEditor);
    connect(&view, &BlockView::interrupted, this, &CommentLayer::closeEditor);
}

void CommentLayer::refresh()
{
    QHash<QString, CommentItem*> old = std::exchange(m_items, {});
    const auto show = [&](const Comment& comment, std::optional<QPointF> anchor) {
        CommentItem*& item = m_items[comment.id];
        if (!item)
            item = old.contains(comment.id) ? old.take(comment.id) : new CommentItem;
        item->setComment(comment);
        item->setAnchor(anchor);
        if (!item->scene())
            m_view.scene()->addItem(item);
    };
    for (const Comment& comment : m_view.document().currentSprite().comments)
        show(comment, {});
    for (const ScriptLayout& script : m_view.scriptScene().layouts()) {
        visitCommentedBlocks(script, [&](const BlockLayoutPtr& block, QPointF origin) {
            show(*block->block.comment, origin + QPointF(block->size.width(), block->firstRowHeight() / 2));
        });
    }
    qDeleteAll(old);
    placeEditor();
    // An undo may have changed the text under the editor.
    if (m_editor && m_editor->toPlainText() != itemOf(m_editedId)->comment().text) {
        const QSignalBlocker quiet(m_editor);
        m_editor->setPlainText(itemOf(m_editedId)->comment().text);
    }
}

void CommentLayer::forgetItems()
{
    m_items.clear();
    m_grab.reset();
}

QRectF CommentLayer::bounds() const
{
    QRectF bounds;
    for (const CommentItem* item : m_items)
        bounds |= item->rect();
    return bounds;
}

const CommentItem* CommentLayer::itemAt(QPointF scenePos) const
{
    if (m_items.isEmpty())
        return nullptr;
    for (const QGraphicsItem* item : m_view.scene()->items(scenePos, Qt::IntersectsItemBoundingRect)) {
        const auto* comment = dynamic_cast<const CommentItem*>(item);
        if (comment && comment->rect().contains(scenePos))
            return comment;
    }
    return nullptr;
}

void CommentLayer::change(const QString& title, const Comment& comment, const QString& mergeKey)
{
    m_view.document().editSprite(
        title, [&](Sprite& sprite) { replaceComment(sprite, comment.id, comment); }, mergeKey);
}

void CommentLayer::remove(const QString& id)
{
    m_view.document().editSprite(tr("Delete Comment"),
                                 [id](Sprite& sprite) { replaceComment(sprite, id, {}); });
}

bool CommentLayer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_editor)
        return filterEditorEvent(*event);
    const QEvent::Type type = event->type();
    const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick
                         || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    return isMouse && filterMouse(*static_cast<QMouseEvent*>(event));
}

bool CommentLayer::filterMouse(const QMouseEvent& event)
{
    const QPointF scenePos = m_view.scenePosAt(event.position());
    if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
        const CommentItem* item = event.button() == Qt::LeftButton ? itemAt(scenePos) : nullptr;
        m_grab = item ? std::optional(Grab{item->comment(), item->zoneAt(scenePos), scenePos}) : std::nullopt;
        return item != nullptr;
    }
    if (!m_grab || !m_items.contains(m_grab->comment.id))
        return false;
    if (event.type() == QEvent::MouseMove)
        m_items[m_grab->comment.id]->setComment(dragged(scenePos));
    else
        release(scenePos);
    return true;
}

Comment CommentLayer::dragged(QPointF scenePos) const
{
    Comment comment = m_grab->comment;
    const QPoint movement = (scenePos - m_grab->scenePos).toPoint();
    if (movement.manhattanLength() * m_view.zoom() <= 3)
        return comment;
    if (m_grab->zone == CommentItem::Zone::Corner)
        comment.size = (comment.size + QSizeF(movement.x(), movement.y())).expandedTo(CommentItem::leastSize);
    else
        comment.position += movement;
    return comment;
}

void CommentLayer::release(QPointF scenePos)
{
    Comment comment = dragged(scenePos);
    const Grab grab = *std::exchange(m_grab, {});
    m_items[comment.id]->setComment(grab.comment);
    if (comment != grab.comment) {
        change(grab.zone == CommentItem::Zone::Corner ? tr("Resize Comment") : tr("Move Comment"), comment);
    } else if (grab.zone == CommentItem::Zone::Fold) {
        comment.minimized = !comment.minimized;
        change(comment.minimized ? tr("Fold Comment") : tr("Unfold Comment"), comment);
    } else if (grab.zone == CommentItem::Zone::Close) {
        remove(comment.id);
    } else if (grab.zone == CommentItem::Zone::Text) {
        editText(comment.id);
    }
}

void CommentLayer::editText(const QString& id)
{
    closeEditor();
    if (!m_items.contains(id))
        return;
    if (Comment unfolded = itemOf(id)->comment(); std::exchange(unfolded.minimized, false))
        change(tr("Unfold Comment"), unfolded);
    m_view.ensureVisible(itemOf(id)->rect(), 8, 8);
    m_editedId = id;
    m_editor = new QPlainTextEdit(itemOf(id)->comment().text, m_view.viewport());
    m_editor->setAccessibleName(tr("Comment"));
    m_editor->setPlaceholderText(tr("Write a note…"));
    m_editor->setTabChangesFocus(true);
    m_editor->setStyleSheet(
        QStringLiteral("QPlainTextEdit { background: %1; color: %2; border: none; padding: 0; }")
            .arg(QColor(CommentItem::paperColour).name(), QColor(CommentItem::inkColour).name()));
    m_editor->moveCursor(QTextCursor::End);
    placeEditor();
    m_editor->show();
    m_editor->setFocus();
    m_editor->installEventFilter(this);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this, mergeKey = newId()] {
        Comment comment = itemOf(m_editedId)->comment();
        comment.text = m_editor->toPlainText();
        change(tr("Edit Comment"), comment, mergeKey);
    });
}

bool CommentLayer::filterEditorEvent(QEvent& event)
{
    if (event.type() == QEvent::KeyPress && static_cast<QKeyEvent&>(event).key() == Qt::Key_Escape) {
        closeEditor();
        return true;
    }
    if (event.type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent&>(event).reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            closeEditor();
    }
    return false;
}

void CommentLayer::placeEditor()
{
    if (!m_editor)
        return;
    const CommentItem* item = itemOf(m_editedId);
    if (!item || item->comment().minimized)
        return closeEditor();
    const QRectF room = item->rectOf(CommentItem::Zone::Text).adjusted(4, 1, -4, -14);
    m_editor->setGeometry(m_view.viewportTransform().mapRect(room).toRect());
    m_editor->setFont(interfaceFont(std::max(9, qRound(16 * m_view.zoom()))));
}

void CommentLayer::closeEditor()
{
    QPlainTextEdit* editor = std::exchange(m_editor, nullptr);
    if (!editor)
        return;
    editor->removeEventFilter(this);
    editor->disconnect(this);
    if (editor->hasFocus())
        m_view.setFocus();
    editor->hide();
    editor->deleteLater();
}

} // namespace windfall
