#include "app/platform/licences.h"

namespace windfall {

Licences systemLicences()
{
    return {.libraries = {{"libpulse", "GNU LGPL 2.1"}, {"AsmJit", "zlib"}}};
}

} // namespace windfall
