#include "app/platform/font_supply.h"

namespace windfall {

// They are installed with the program.
void followFonts(QObject*, const FontNews&) {}

} // namespace windfall
