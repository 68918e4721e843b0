#pragma once

#include "app/document/courier.h"
#include "app/document/document.h"

class QToolButton;

namespace windfall {

class Workbench;

// Takes scripts, sprites, costumes and sounds between a workbench's editors, its sprites and its backpack.
// The workbench owns it.
class Deliveries : public QObject, public Courier {
    Q_OBJECT

public:
    Deliveries(Document& document, Workbench& workbench, QToolButton& backpackButton);

    void hover(Parcel::Kind kind, QPoint globalPos) override;
    void stopHovering() override;
    void deliver(const Parcel& parcel, QPoint globalPos) override;
    void putInBackpack(const Parcel& parcel) override;

private:
    bool isOverBackpack(QPoint globalPos) const;
    // Empty if there is none, or if a sprite cannot take such a thing.
    SpriteId receiverAt(Parcel::Kind kind, QPoint globalPos) const;
    void giveToOther(const Parcel& parcel, const SpriteId& sprite);
    void unpack(const Parcel& parcel, std::optional<QPoint> globalPos);
    void addAsset(const Parcel& parcel, const SpriteId& sprite);

    Document& m_document;
    Workbench& m_workbench;
    QToolButton& m_backpackButton;
};

} // namespace windfall
