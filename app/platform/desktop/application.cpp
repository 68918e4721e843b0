#include "app/platform/application.h"

#include <QCoreApplication>

namespace windfall {

int runEventLoop(std::shared_ptr<void> editor)
{
    const int status = QCoreApplication::exec();
    editor.reset();
    return status;
}

} // namespace windfall
