#pragma once

#include <QList>

namespace windfall {

// The downward steps of one fall. Frames in which the sprite stood still are left out.
class Fall {
public:
    void add(qint64 frame, double drop) { m_steps.append({frame, drop}); }

    qsizetype stepCount() const { return m_steps.size(); }
    double distance() const;
    double firstSpeed() const;
    double topSpeed() const;
    // Leaving out the last step, which the ground may cut short.
    double lowestSpeed() const;

    bool isSteady() const;
    // A little at a time, if only up to a top speed. A few fixed speeds in a row do not count.
    bool speedsUp() const;
    bool slowsDown() const;
    // The mean change of the y velocity in a frame, up to the top speed.
    double gravity() const;

private:
    struct Step {
        qint64 frame = 0;
        double drop = 0;
    };

    QList<Step> m_steps;
};

} // namespace windfall
