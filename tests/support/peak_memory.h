#pragma once

#include <QFile>
#include <QRegularExpression>

namespace windfall {

// The most memory that this process has held so far. Zero on a system without /proc.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return QRegularExpression("VmHWM:\\s*(\\d+)").match(text).captured(1).toDouble() / 1024;
}

} // namespace windfall
