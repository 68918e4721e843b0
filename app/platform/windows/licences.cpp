#include "app/platform/licences.h"

#include <QCoreApplication>

namespace windfall {

Licences systemLicences()
{
    return {.libraries = {{"AsmJit", "zlib"}},
            .fullTexts = QUrl::fromLocalFile(QCoreApplication::applicationDirPath() + "/licences.html")};
}

} // namespace windfall
