#pragma once

#include "app/document/player.h"
#include "app/document/undo_stack.h"
#include "blocks/catalogue.h"

namespace windfall {

// The project that a window has open: the truth that every view shows, its one undo stack, and its run.
// An edit goes gesture, edit(), undo step, changed(), views.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Project& project, QObject* parent = nullptr);

    // Opens another project, with an empty undo stack.
    void reset(const Project& project);
    // Offers more blocks, or the standard ones again. Call it before reset(). The catalogue must outlive us.
    void setBlockSet(const Catalogue& catalogue, std::shared_ptr<const Primitives> primitives);

    // For scripts, costumes and names. Poses, values, items and monitors as they stand now are in world().
    const Project& project() const { return world().project(); }
    const World& world() const { return m_player.world(); }
    Project snapshot() const { return world().snapshot(); }
    // Adds to a snapshot() what else a save writes: the lab's notebook, which is no part of undo or rewind.
    // Another thread may call it. reset() puts back the one that adds nothing.
    using Enclosure = std::function<Project(Project)>;
    const Enclosure& enclosure() const { return m_enclosure; }
    void setEnclosure(Enclosure enclosure) { m_enclosure = std::move(enclosure); }
    const Catalogue& catalogue() const { return *m_catalogue; }
    Player& player() { return m_player; }
    const Player& player() const { return m_player; }
    UndoStack& undoStack() { return m_undoStack; }

    // The sprite or stage that is being edited. There always is one.
    const SpriteId& currentSpriteId() const { return m_currentSprite; }
    const Sprite& currentSprite() const { return *project().sprite(m_currentSprite); }
    void setCurrentSprite(const SpriteId& id);

    // Starts or stops a stack of the current sprite or the palette, unless it begins with an added block.
    void clickStack(const Stack& stack);

    // Makes one undoable step out of what `change` does to a snapshot(), unless that is nothing.
    // Steps in a row with the same `mergeKey` become one, as the keys typed into one field should.
    // References into project() do not survive an edit.
    void edit(const QString& title, const std::function<void(Project&)>& change,
              const QString& mergeKey = {});
    // The same for the current sprite alone.
    void editSprite(const QString& title, const std::function<void(Sprite&)>& change,
                    const QString& mergeKey = {});
    // Makes a step out of a drag that has already moved the sprite from `from`, and to the front from
    // its layer in a snapshot().
    void recordDrag(const SpriteId& sprite, QPointF from, int fromLayer);

Q_SIGNALS:
    // After every edit, undo and redo. To find what changed, compare with `before`: `==` answers at once
    // for lists that the two still share.
    void changed(const windfall::Project& before);
    // The enclosure holds work that closing would lose.
    void enclosureEdited();
    // After reset(), which sends no other signal of this class.
    void replaced();
    // Also when an undo or redo goes to the sprite where its edit was made.
    void currentSpriteChanged();
    // The stack begins with one of the blocks from setBlockSet(), and is for whoever added them to run.
    void addedBlocksClicked(const windfall::Stack& stack);

private:
    friend class UndoStack;
    void show(const Project& from, const Project& to, const SpriteId& editedIn);

    const Catalogue* m_catalogue = &Catalogue::standard();
    std::shared_ptr<const Primitives> m_primitives;
    Player m_player;
    UndoStack m_undoStack;
    SpriteId m_currentSprite;
    Enclosure m_enclosure = std::identity();
};

} // namespace windfall
