#include "app/platform/desktop/program_start.h"

#include <QCoreApplication>

namespace windfall {

QStringList programArguments(int argc, char** argv)
{
    // Qt wants an application to decode them.
    const QCoreApplication decoder(argc, argv);
    return QCoreApplication::arguments().sliced(1);
}

void usePlainStandardStreams() {}

} // namespace windfall
