#include "app/features/window/backpack/deliveries.h"

#include "app/features/editor/code_editor.h"
#include "app/features/editor/commands/block_clipboard.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/features/window/workbench.h"
#include "sprites/model/reserved_names.h"

#include <QToolButton>

namespace windfall {
namespace {

bool isUnderPoint(const QWidget& widget, QPoint globalPos)
{
    return widget.isVisible() && widget.rect().contains(widget.mapFromGlobal(globalPos));
}

} // namespace

Deliveries::Deliveries(Document& document, Workbench& workbench, QToolButton& backpackButton)
    : QObject(&workbench), m_document(document), m_workbench(workbench), m_backpackButton(backpackButton)
{
    workbench.codeEditor().setCourier(this);
    workbench.spritePane().sendWith(*this);
    BackpackPanel& backpack = workbench.backpack();
    connect(&backpack, &BackpackPanel::taken, this, &Deliveries::unpack);
    connect(&backpack, &BackpackPanel::carried, this, [this](Parcel::Kind kind, QPoint globalPos) {
        m_workbench.spritePane().highlight(receiverAt(kind, globalPos));
    });
    connect(&backpack.view(), &TileView::carryEnded, this, &Deliveries::stopHovering);
}

bool Deliveries::isOverBackpack(QPoint globalPos) const
{
    return isUnderPoint(m_workbench.backpack(), globalPos) || isUnderPoint(m_backpackButton, globalPos);
}

SpriteId Deliveries::receiverAt(Parcel::Kind kind, QPoint globalPos) const
{
    return kind == Parcel::Kind::Sprite ? SpriteId() : m_workbench.spritePane().spriteAt(globalPos);
}

void Deliveries::hover(Parcel::Kind kind, QPoint globalPos)
{
    m_workbench.spritePane().highlight(receiverAt(kind, globalPos));
    m_workbench.backpack().setHighlighted(isOverBackpack(globalPos));
    m_backpackButton.setDown(isOverBackpack(globalPos));
}

void Deliveries::stopHovering()
{
    m_workbench.spritePane().highlight({});
    m_workbench.backpack().setHighlighted(false);
    m_backpackButton.setDown(false);
}

void Deliveries::deliver(const Parcel& parcel, QPoint globalPos)
{
    const SpriteId sprite = receiverAt(parcel.kind, globalPos);
    if (isOverBackpack(globalPos))
        putInBackpack(parcel);
    else if (!sprite.isEmpty() && sprite != m_document.currentSpriteId())
        giveToOther(parcel, sprite);
}

void Deliveries::putInBackpack(const Parcel& parcel)
{
    m_workbench.backpack().add(parcel);
}

void Deliveries::giveToOther(const Parcel& parcel, const SpriteId& sprite)
{
    if (parcel.kind == Parcel::Kind::Script)
        return copyToSprite(m_workbench.codeEditor().workspace(), parcel, sprite);
    addAsset(parcel, sprite);
    showToast(&m_workbench, copiedToText(*m_document.project().sprite(sprite)));
}

void Deliveries::unpack(const Parcel& parcel, std::optional<QPoint> globalPos)
{
    const SpriteId sprite = globalPos ? receiverAt(parcel.kind, *globalPos) : SpriteId();
    if (!sprite.isEmpty() && sprite != m_document.currentSpriteId())
        return giveToOther(parcel, sprite);
    WorkspaceView& workspace = m_workbench.codeEditor().workspace();
    if (parcel.kind == Parcel::Kind::Sprite) {
        m_workbench.spritePane().commands().addSpriteFrom(parcel);
    } else if (parcel.kind != Parcel::Kind::Script) {
        m_workbench.setTab(parcel.kind == Parcel::Kind::Costume ? Workbench::Tab::Costumes
                                                                : Workbench::Tab::Sounds);
        addAsset(parcel, m_document.currentSpriteId());
    } else if (globalPos && isUnderPoint(*workspace.viewport(), *globalPos)) {
        pasteParcel(workspace, parcel, workspace.scenePosAt(workspace.viewport()->mapFromGlobal(*globalPos)));
    } else {
        m_workbench.setTab(Workbench::Tab::Code);
        pasteParcel(workspace, parcel);
    }
}

void Deliveries::addAsset(const Parcel& parcel, const SpriteId& sprite)
{
    const bool isCostume = parcel.kind == Parcel::Kind::Costume;
    m_document.edit(isCostume ? tr("Copy Costume") : tr("Copy Sound"), [&](Project& project) {
        Sprite& receiver = *project.sprite(sprite);
        if (isCostume) {
            Costume costume = parcel.sprite().costumes.first();
            costume.setName(unusedCostumeName(receiver, costume.name()));
            receiver.pose.costume = int(receiver.costumes.size());
            receiver.costumes.append(costume);
        } else {
            Sound sound = parcel.sprite().sounds.first();
            sound.name = unusedSoundName(receiver, sound.name);
            receiver.sounds.append(sound);
        }
    });
}

} // namespace windfall
