#pragma once

#include "app/platform/desktop/folder_store.h"

#include <QTemporaryDir>

namespace windfall {

// So that a test neither reads nor spoils the user's own settings and restore points. Its language is
// English.
class TemporaryStore : private QTemporaryDir, public FolderStore {
public:
    TemporaryStore() : FolderStore(filePath("data"), filePath("Windfall.conf"))
    {
        static_cast<void>(FolderStore::write(settings + "interface/language", "en"));
        // Nobody is asked for a name, unless a test removes this.
        static_cast<void>(FolderStore::write(settings + "learners/onlyUser", "unnamed"));
    }

    using FolderStore::remove;
};

} // namespace windfall
