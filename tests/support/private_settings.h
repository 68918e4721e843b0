#pragma once

#include <QCoreApplication>
#include <QSettings>

namespace windfall {

// So that a test neither reads nor spoils the user's own settings and restore points.
inline void keepSettingsIn(const QString& folder)
{
    QCoreApplication::setOrganizationName("Windfall");
    qputenv("XDG_DATA_HOME", folder.toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace windfall
