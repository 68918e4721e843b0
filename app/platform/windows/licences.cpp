#include "app/platform/licences.h"

#include <QCoreApplication>

namespace windfall {

Licences systemLicences()
{
    return {.libraries = {{"mpg123", "GNU LGPL 2.1"}},
            .fullTexts = QUrl::fromLocalFile(QCoreApplication::applicationDirPath() + "/licences.html")};
}

} // namespace windfall
