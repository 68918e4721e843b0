#include "app/platform/translation_files.h"

#include <QResource>

namespace windfall {

QByteArray translationFile(const QString& name)
{
    return QResource(":/translations/" + name).uncompressedData();
}

} // namespace windfall
