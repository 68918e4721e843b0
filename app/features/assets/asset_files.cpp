#include "app/features/assets/asset_files.h"

#include "app/ui/dialogs.h"
#include "projects/files/disk.h"

#include <QCoreApplication>
#include <QMimeData>
#include <QUrl>

namespace windfall {

void exportAsset(QWidget* parent, const QString& name, const Asset& asset)
{
    const QString failure = QCoreApplication::translate("Assets", "Could not export");
    if (asset.bytes.isEmpty()) {
        showError(parent, failure,
                  QCoreApplication::translate("Assets", "The file of “%1” is missing from this project.")
                      .arg(name));
        return;
    }
    const QString ending = safeFileName(asset.format);
    const QString filter = QStringLiteral("%1 (*.%2)").arg(ending.toUpper(), ending);
    chooseFileToSave(parent, QCoreApplication::translate("Assets", "Export"), filter, name, ending,
                     [parent, failure, bytes = asset.bytes](const QString& path) {
                         if (const auto written = writeFile(path, bytes); !written)
                             showError(parent, failure, written.error().message);
                     });
}

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace windfall
