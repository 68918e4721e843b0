#pragma once

#include "app/features/lab/lab.h"

#include <QMenu>

namespace windfall {

// Offers all that can be plotted, with ticks for what is: the current sprite's motion, variables and lists,
// then a submenu for each other sprite and each plotted clone. It is filled each time it opens.
class WatchMenu : public QMenu {
    Q_OBJECT

public:
    // Whether it chooses the lines, or what they are plotted against.
    enum class Purpose { Lines, Bottom };

    WatchMenu(Lab& lab, Purpose purpose, QWidget* parent = nullptr);

private:
    void fill();
    void addPages();
    void addOwnerMenus();
    void addMeasurements(const Sprite& sprite, int clone, QMenu& menu);
    void addValues(const QList<Watch>& watches, QMenu& menu);
    void addWatches(const QList<Watch>& watches, QMenu& menu);
    void choose(const Watch& watch, bool isOn);

    Lab& m_lab;
    Purpose m_purpose;
};

} // namespace windfall
