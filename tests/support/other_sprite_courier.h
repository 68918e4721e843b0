#pragma once

#include "app/document/courier.h"
#include "app/features/editor/commands/block_edits.h"
#include "tests/support/editor_driver.h"

namespace windfall {

// The bare room to the right of the rig's editor stands for a sprite's tile.
class OtherSpriteCourier final : public Courier {
public:
    OtherSpriteCourier(EditorRig& rig, SpriteId sprite) : m_rig(rig), m_sprite(std::move(sprite))
    {
        rig.editor->setCourier(this);
    }
    ~OtherSpriteCourier() override { m_rig.editor->setCourier(nullptr); }
    Q_DISABLE_COPY_MOVE(OtherSpriteCourier)

    void hover(Parcel::Kind, QPoint) override {}
    void stopHovering() override {}
    void putInBackpack(const Parcel&) override {}
    void deliver(const Parcel& parcel, QPoint) override
    {
        copyToSprite(m_rig.user.workspace(), parcel, m_sprite);
    }

private:
    EditorRig& m_rig;
    SpriteId m_sprite;
};

} // namespace windfall
