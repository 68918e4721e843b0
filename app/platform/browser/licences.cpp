#include "app/platform/licences.h"

#include "app/platform/browser/page.h"

namespace windfall {

Licences systemLicences()
{
    return {.libraries = {{"Qt for WebAssembly", "GNU GPL 3"}},
            .fullTexts = QUrl(browser::textOf(browser::pagePart("frame")["licences"]))};
}

} // namespace windfall
