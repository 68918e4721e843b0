#pragma once

#include "projects/restore/store.h"

namespace windfall {

// The store of whoever is logged in, in the system's usual place. Call it once there is an application.
std::unique_ptr<Store> openUserStore();

} // namespace windfall
