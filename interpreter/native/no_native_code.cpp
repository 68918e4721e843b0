// For builds without machine code.

#include "interpreter/native/native_code.h"

namespace windfall {

int runNativeCode(Machine& /*machine*/, int statement, int /*stepsTaken*/)
{
    return statement;
}

int nativeRoutineCount(const Program& /*program*/)
{
    return 0;
}

} // namespace windfall
