#include "interpreter/engine.h"

#include <QString>

namespace windfall {

Engine defaultEngine()
{
    const QString choice = qEnvironmentVariable("WINDFALL_MACHINE_CODE");
    if (choice == u"off")
        return Engine::Bytecode;
    return choice == u"always" ? Engine::NativeAtOnce : Engine::Native;
}

} // namespace windfall
