#pragma once

#include "app/features/lab/lab.h"

namespace windfall {

// Which frames a plot against time has in view. It follows the cursor a page at a time, until it is scrolled.
class TimeWindow {
public:
    explicit TimeWindow(const Lab& lab) : m_lab(lab) {}

    Stretch frames();
    // Shows less time for a positive number of steps, and more for a negative one.
    void zoom(int steps);
    // By a share of its width.
    void scroll(double share);
    void followCursor() { m_isScrolled = false; }
    void reset();

private:
    qint64 frameToShow() const;

    const Lab& m_lab;
    qint64 m_first = 0;
    std::optional<qint64> m_chosenSpan;
    bool m_isScrolled = false;
};

} // namespace windfall
