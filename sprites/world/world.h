#pragma once

#include "sprites/world/layers.h"

#include <QHash>

#include <deque>

namespace windfall {

// All that scripts act on: the stage, sprites and clones as they stand now, and what the pen has drawn.
// It is a plain value, and a copy shares lists and the pen's bitmap until one side writes them.
// A reference to a target stays valid when clones are made or deleted.
class World {
public:
    static constexpr int mostClones = 300;

    explicit World(const Project& project);

    // The sprites' scripts, costumes and names. Its poses and values are not kept up to date.
    const Project& project() const { return m_project; }
    // The project with its sprites, values and monitors as they stand now: what a save takes.
    Project snapshot() const;
    // Takes over an edited project. Sprites and variables keep their state, except for what the edit
    // itself changed between `before` and `after`. Targets of sprites that are gone are removed.
    void applyEdit(const Project& before, const Project& after);

    Target& target(TargetId id) { return m_targets[size_t(id)]; }
    const Target& target(TargetId id) const { return m_targets[size_t(id)]; }
    bool exists(TargetId id) const { return id >= 0 && size_t(id) < m_targets.size() && target(id).id == id; }
    Target& stage() { return m_targets.front(); }
    const Target& stage() const { return m_targets.front(); }
    Target& original(int sprite) { return target(m_originals[size_t(sprite)]); }
    const Target& original(int sprite) const { return target(m_originals[size_t(sprite)]); }
    // Null if there is none. The stage has no name here.
    Target* spriteNamed(const QString& name);
    const Target* spriteNamed(const QString& name) const;
    const Layers& layers() const { return m_layers; }
    // The stage, then sprites and clones from back to front.
    std::vector<const Target*> backToFront() const;
    const std::vector<TargetId>& clonesOf(int sprite) const { return m_clones[size_t(sprite)]; }
    // By Target::cloneNumber, so 0 is the sprite itself. Null if it is gone, or has not been made.
    const Target* cloneNumbered(int sprite, int number) const;

    const Sprite& spriteOf(const Target& target) const { return m_project.sprites[target.sprite]; }
    const Costume& costumeOf(const Target& target) const
    {
        return spriteOf(target).costumes[target.pose.costume];
    }
    const Placement& placementOf(const Target& target) const
    {
        return target.placement ? *target.placement : place(target);
    }
    // The target's own, by name. Null if it has none.
    const Value* variableNamed(const Target& target, const QString& name) const;

    // A move made by hand also moves a dragged sprite, and leaves no pen line.
    enum class MovedBy { Script, Hand };
    void moveTo(Target& target, double x, double y, MovedBy mover = MovedBy::Script);
    void setDirection(Target& target, double direction);
    void setRotationStyle(Target& target, RotationStyle style);
    void setSize(Target& target, double size);
    // Counts from 0, and wraps.
    void setCostume(Target& target, double index);
    void setVisible(Target& target, bool visible);
    void setEffect(Target& target, Effect effect, double amount);
    void clearEffects(Target& target);
    void setBubble(Target& target, Bubble bubble);
    void shiftLayers(Target& target, double layers);

    // Null for the stage, or if there are too many.
    Target* makeClone(const Target& parent);
    void removeClone(Target& clone);

    PenLayer& penLayer() { return m_penLayer; }
    const PenLayer& penLayer() const { return m_penLayer; }
    double tempo() const { return m_tempo; }
    void setTempo(double tempo) { m_tempo = tempo; }
    // The project's monitors, after what scripts have shown and hidden.
    QList<Monitor> monitors() const;
    void showMonitor(const QString& variableId, bool visible) { m_shownByScripts[variableId] = visible; }

    // A frame ends after the pass in which anything asked for a redraw.
    bool wantsRedraw() const { return m_wantsRedraw; }
    void requestRedraw() { m_wantsRedraw = true; }
    void clearRedraw() { m_wantsRedraw = false; }

    // Scratch senses a vector costume by the finest raster that it has needed so far, so the detail
    // is run state. It follows the stage's own size, whatever the window's.
    int sensedDetail(const Target& target) const;
    void noteDrawnAt(const Target& target, double scale);
    void noteFrameDrawn();

private:
    static constexpr int neverDrawn = -100;

    Target& addTarget(Target target);
    void removeTarget(Target& target);
    void addSprites(const std::vector<int>& sprites);
    void adoptSprites(const Project& edited);
    void restack(const Project& edited);
    const Placement& place(const Target& target) const;
    void noteLooksChanged(const Target& target) { m_wantsRedraw |= target.pose.visible; }
    void updateBubbleLayer(const Target& target, bool wasShown);

    Project m_project;
    std::deque<Target> m_targets; // The stage is first. An unused place has the id noTarget.
    std::vector<TargetId> m_unusedIds;
    std::vector<TargetId> m_originals;           // By sprite.
    std::vector<std::vector<TargetId>> m_clones; // By sprite.
    std::vector<std::vector<int>> m_details;     // By sprite and costume.
    Layers m_layers;
    PenLayer m_penLayer;
    QHash<QString, bool> m_shownByScripts;
    double m_tempo = 60;
    int m_cloneCount = 0;
    bool m_wantsRedraw = false;
    bool m_mayNeedFinerDetail = true; // A costume, size or visibility has changed since the last frame.
};

} // namespace windfall
