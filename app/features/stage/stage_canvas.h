#pragma once

#include "sprites/world/world.h"

namespace windfall {

// The stage's picture, drawn again only when something in it looks different.
class StageCanvas {
public:
    // Notes what the world looks like now, and returns whether the picture has to be drawn again.
    bool follow(const World& world);
    // For edits, after which another costume may have the address of an old one.
    void invalidate() { m_isStale = true; }

    const QImage& picture(const World& world, QSize pixels);

private:
    struct Look {
        const Picture* picture = nullptr;
        Pose pose;
        Effects effects;
        QString bubble; // In a bubble's own layer.
        bool isThought = false;

        bool operator==(const Look& other) const;
    };

    std::vector<Look> m_looks; // From back to front.
    qint64 m_penKey = 0;
    QImage m_image;
    bool m_isStale = true;
};

} // namespace windfall
