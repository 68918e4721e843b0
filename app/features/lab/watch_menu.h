#pragma once

#include "app/features/lab/lab.h"

#include <QMenu>

namespace windfall {

// Offers all that can be plotted, with ticks for what is: the current sprite's motion and variables, then
// the variables for all sprites, then a submenu for each other sprite and each plotted clone. It is filled
// each time it opens.
class WatchMenu : public QMenu {
    Q_OBJECT

public:
    explicit WatchMenu(Lab& lab, QWidget* parent = nullptr);

private:
    void fill();
    void addSubmenu(const Watch& owner);
    void addWatchesOf(const Sprite& sprite, int clone, QMenu& menu);

    Lab& m_lab;
};

} // namespace windfall
