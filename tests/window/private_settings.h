#pragma once

#include <QCoreApplication>
#include <QSettings>

namespace windfall {

// So that a test neither reads nor spoils the user's own.
inline void keepSettingsIn(const QString& folder)
{
    QCoreApplication::setOrganizationName("Windfall");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace windfall
