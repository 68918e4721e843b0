#pragma once

#include <QString>

namespace windfall {

// The code, such as "zh_TW", of the language that the window or the command line speaks: the default
// QLocale's.
QString interfaceLanguage();

} // namespace windfall
