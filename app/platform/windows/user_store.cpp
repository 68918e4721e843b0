#include "app/platform/user_store.h"

#include "app/platform/desktop/folder_store.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace windfall {
namespace {

QString userFolder()
{
    if (const QString chosen = qEnvironmentVariable("WINDFALL_DATA"); !chosen.isEmpty())
        return QDir(chosen).absolutePath();
    // It makes a stick carry its owner's work from one computer to the next.
    if (const QDir beside(QCoreApplication::applicationDirPath() + "/data"); beside.exists())
        return beside.path();
    // The roaming one, which follows a learner round the school's computers.
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace

std::unique_ptr<Store> openUserStore()
{
    const QString folder = userFolder();
    return std::make_unique<FolderStore>(folder, folder + "/Windfall.conf");
}

} // namespace windfall
