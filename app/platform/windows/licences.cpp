#include "app/platform/licences.h"

#include <QCoreApplication>

namespace windfall {

Licences systemLicences()
{
    return {.fullTexts = QUrl::fromLocalFile(QCoreApplication::applicationDirPath() + "/licences.html")};
}

} // namespace windfall
