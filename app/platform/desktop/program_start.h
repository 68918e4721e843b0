#pragma once

#include <QStringList>

namespace windfall {

// What the user typed after the program's name. Ask before there is an application.
QStringList programArguments(int argc, char** argv);

// From here on bytes pass through the standard streams unchanged, and a terminal shows them as UTF-8.
void usePlainStandardStreams();

} // namespace windfall
