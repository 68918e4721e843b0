#pragma once

#include "interpreter/measuring/series.h"
#include "sprites/world/world.h"

#include <deque>

namespace windfall {

// The positions and variables that some watches need, frame by frame. It only reads the World.
// Frame 1 is the first after the green flag, and frames may be recorded in any order.
//
// A velocity is how far the sprite moved in that frame, and an acceleration is how much the velocity changed
// in it. That is how scripts move sprites, so `change y by (5)` measures as 5.
class Recording {
public:
    // All that is held of one sprite or variable, for saving. A sprite's parts are its x, its y and the edges
    // that held it.
    struct Track {
        Watch watch;
        QList<Series> parts;
    };

    Recording() = default;
    explicit Recording(const QList<Watch>& watches);
    static Recording ofTracks(Stretch frames, const QList<Track>& tracks);
    QList<Track> tracks() const;

    bool covers(const Watch& watch) const;
    // The x of each sprite and clone that it follows.
    QList<Watch> movers() const;
    // The watch as this recording knows it: by its ids, or else by its names.
    std::optional<Watch> counterpartOf(const Watch& watch) const;

    void record(qint64 frame, const World& world);
    void keepOnly(Stretch frames);

    Stretch frames() const { return {m_firstFrame, m_firstFrame + qint64(m_rows.size()) - 1}; }
    bool has(qint64 frame) const { return rowAt(frame) != nullptr; }
    // Whether anything at all has changed from one frame to another.
    bool showsChange() const;
    // Whether both hold the frame, with other numbers for something that both follow.
    bool differsAt(qint64 frame, const Recording& other) const;

    Series series(const Watch& watch, Stretch stretch, const Units& units = {}) const;
    double valueAt(const Watch& watch, qint64 frame, const Units& units = {}) const;
    // The frames in which the stage's edge, and not the script, decided what was measured.
    QList<Stretch> heldByEdge(const Watch& watch, Stretch stretch) const;

private:
    struct Source {
        Watch watch;          // A sprite's x, or a variable.
        qsizetype column = 0; // The first of its parts in a row.
        // Where it was in the project the last time.
        qsizetype spriteIndex = 0;
        qsizetype variableIndex = 0;
    };
    using Row = QList<double>; // Empty until recorded. Frames in which nothing changed share one.

    void follow(const Watch& watch);
    static void read(Source& source, const World& world, Row& row);
    void store(qint64 frame, Row row);
    qsizetype columnOf(const Watch& watch) const;
    const Row* rowAt(qint64 frame) const;
    double stored(qsizetype column, qint64 frame) const;
    double measure(Quantity quantity, qsizetype column, qint64 frame) const;

    QList<Source> m_sources;
    qsizetype m_columnCount = 0;
    qint64 m_firstFrame = 1;
    std::deque<Row> m_rows;
};

// The sprite, clone or stage that is watched. Null if it is gone.
const Target* watchedTarget(const Watch& watch, const World& world);
// What a watched variable holds now. Null if it is gone, or the watch is no variable's.
const Value* watchedVariable(const Watch& watch, const World& world);
// The numbers that a watched list holds now, from item 1 on.
Series watchedItems(const Watch& watch, const World& world);

} // namespace windfall
