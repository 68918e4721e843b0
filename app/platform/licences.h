#pragma once

#include <QList>
#include <QUrl>

namespace windfall {

struct Licences {
    QList<std::pair<QString, QString>> libraries; // Those that not every system uses, each with its licence.
    QUrl fullTexts;                               // Empty where the system's own packages carry them.
};

Licences systemLicences();

} // namespace windfall
