#include "app/platform/user_store.h"

#include "app/platform/desktop/folder_store.h"

#include <QStandardPaths>

namespace windfall {

std::unique_ptr<Store> openUserStore()
{
    const auto under = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/Windfall/Windfall";
    };
    return std::make_unique<FolderStore>(under(QStandardPaths::GenericDataLocation),
                                         under(QStandardPaths::GenericConfigLocation) + ".conf");
}

} // namespace windfall
