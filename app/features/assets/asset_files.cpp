#include "app/features/assets/asset_files.h"

#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "projects/files/file_names.h"

#include <QCoreApplication>

namespace windfall {

void exportAsset(QWidget* parent, const QString& name, const Asset& asset)
{
    if (asset.bytes.isEmpty()) {
        showError(parent, QCoreApplication::translate("Assets", "Could not export"),
                  QCoreApplication::translate("Assets", "The file of “%1” is missing from this project.")
                      .arg(name));
        return;
    }
    const QString ending = safeFileName(asset.format);
    saveFileAs(parent, {.title = QCoreApplication::translate("Assets", "Export"),
                        .type = {ending.toUpper(), {ending}},
                        .name = name,
                        .bytes = asset.bytes});
}

} // namespace windfall
