#pragma once

#include "app/features/editor/scene/block_view.h"
#include "app/features/editor/workspace/comment_item.h"

class QPlainTextEdit;

namespace windfall {

// The comments of a workspace: it shows them, and takes the mouse events that are meant for them.
class CommentLayer : public QObject {
    Q_OBJECT

public:
    explicit CommentLayer(BlockView& view);

    // Shows the sprite's free comments, and those of the blocks that the view shows.
    void refresh();
    // For when the scene has deleted the items.
    void forgetItems();
    QRectF bounds() const;
    const CommentItem* itemOf(const QString& id) const { return m_items.value(id); }
    const CommentItem* itemAt(QPointF scenePos) const;

    void editText(const QString& id);
    void remove(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grab {
        Comment comment; // As it was when it was pressed.
        CommentItem::Zone zone = CommentItem::Zone::None;
        QPointF scenePos;
    };

    bool filterMouse(const QMouseEvent& event);
    bool filterEditorEvent(QEvent& event);
    Comment dragged(QPointF scenePos) const;
    void release(QPointF scenePos);
    void change(const QString& title, const Comment& comment, const QString& mergeKey = {});
    void placeEditor();
    void closeEditor();

    BlockView& m_view;
    QHash<QString, CommentItem*> m_items;
    std::optional<Grab> m_grab;
    QPlainTextEdit* m_editor = nullptr;
    QString m_editedId;
};

} // namespace windfall
