#pragma once

#include <functional>

class QWidget;

namespace windfall {

// Shows letters rightly once their font has come. Text that was measured without it needs `rebuild`, which
// waits until the user is not in the middle of anything.
void followLateFonts(QWidget* window, const std::function<void()>& rebuild);

} // namespace windfall
