#pragma once

#include "app/ui/theme.h"

#include <QStringList>

// What is remembered from one launch to the next, in the system's usual place for settings.

namespace windfall::preferences {

// Empty: the system's.
QString language();
void setLanguage(const QString& code);

Contrast contrast();
void setContrast(Contrast contrast);

bool hasSmallStage();
void setSmallStage(bool small);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

// Newest first. A file that is not there now, as on a USB stick that is out, is left out but not forgotten.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace windfall::preferences
