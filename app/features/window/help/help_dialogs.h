#pragma once

class QMenuBar;
class QWidget;

namespace windfall {

// The version, and the libraries that Windfall is built on with their licences.
void showAbout(QWidget* parent);

// Lists the shortcut of every command in the menus.
void showShortcuts(QMenuBar& menuBar);

} // namespace windfall
