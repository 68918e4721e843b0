#pragma once

#include "blocks/catalogue.h"

// Builders for the arguments of catalogue rows. The number kinds differ only in the shadow that
// Scratch saves for them, which decides what its editor lets a user type.

namespace windfall::rows {

Argument number(const char* name, const char* initial);
Argument positiveNumber(const char* name, const char* initial);
Argument wholeNumber(const char* name, const char* initial);
Argument integer(const char* name, const char* initial);
Argument angle(const char* name, const char* initial);
Argument note(const char* name, const char* initial);
Argument text(const char* name, const char* initial);
Argument boolean(const char* name);
Argument colour(const char* name, const char* initial);

// A round menu. It starts on its first item; one without items is filled from the project.
Argument menuSlot(const char* name, const char* shadowOpcode, Menu menu, const char* shadowField = nullptr);
// A square menu, which starts likewise.
Argument dropdown(const char* name, Menu menu);
Argument startingAt(const char* initial, Argument argument);

Argument variableMenu();
Argument listMenu();

// Items that show just what the file holds.
Menu choices(std::initializer_list<const char*> values);
// Items that the file holds in capitals and without spaces: "day of week" is "DAYOFWEEK".
Menu capitalChoices(std::initializer_list<const char*> labels);
Menu namesOf(MenuSource source, QList<MenuItem> fixedItems = {});
Menu keys();
Menu touchables();
MenuItem mousePointer();

} // namespace windfall::rows
