#pragma once

#include "app/document/courier.h"
#include "app/features/editor/drag/snapper.h"
#include "app/features/editor/workspace/workspace_view.h"

#include <QPointer>
#include <QTimer>

namespace windfall {

class DragPicture;

// One drag of blocks, from the pickup to the drop. It takes all the mouse and key events meanwhile, shows
// only previews, makes at most one edit, and then deletes itself. No button need be held: a duplicate
// follows the pointer until the next click.
class BlockDrag : public QObject {
    Q_OBJECT

public:
    struct Surroundings {
        QRect bin;                  // On the screen: a drop here deletes.
        Courier* courier = nullptr; // For a drop anywhere else.
    };

    BlockDrag(WorkspaceView& workspace, const Pickup& pickup, Surroundings surroundings);
    ~BlockDrag() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPoint viewPos() const { return m_workspace.viewport()->mapFromGlobal(m_globalPos); }
    bool isOverWorkspace() const { return m_workspace.rect().contains(viewPos()); }
    void moveTo(QPoint globalPos);
    void showPreview();
    QPoint edgePush() const;
    void scrollAtEdge();
    void drop();
    void dropInWorkspace();
    void finish();

    WorkspaceView& m_workspace;
    Pickup m_pickup;
    Surroundings m_surroundings;
    Snapper m_snapper;
    QPointer<DragPicture> m_picture;
    QTimer m_edgeTimer;
    QPoint m_globalPos;
    std::optional<Place> m_previewed;

    bool m_isOver = false;
};

} // namespace windfall
