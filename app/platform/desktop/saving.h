#pragma once

#include "app/platform/disk.h"

namespace windfall {

enum class SaveFailure {
    DiskFull,
    ReadOnly,
    InUse,
    NameTooLong,
    NameReserved,
    NameHasSigns,
    NetworkLost,
    Other
};

// For SaveFailure::Other it looks whether the path tells more.
Error notSaved(const QString& path, SaveFailure failure);

} // namespace windfall
