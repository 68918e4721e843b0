#pragma once

#include <QByteArray>

namespace windfall {

// A compiled translation, such as "windfall_es.qm". Empty if there is none. A browser fetches it first.
QByteArray translationFile(const QString& name);

} // namespace windfall
