#include "app/features/window/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace windfall::preferences {
namespace {

constexpr const char* languageKey = "interface/language";
constexpr const char* highContrastKey = "interface/highContrast";
constexpr const char* smallStageKey = "window/smallStage";
constexpr const char* geometryKey = "window/geometry";
constexpr const char* recentFilesKey = "files/recent";

} // namespace

QString language()
{
    return QSettings().value(languageKey).toString();
}

void setLanguage(const QString& code)
{
    QSettings().setValue(languageKey, code);
}

Contrast contrast()
{
    return QSettings().value(highContrastKey).toBool() ? Contrast::High : Contrast::Normal;
}

void setContrast(Contrast contrast)
{
    QSettings().setValue(highContrastKey, contrast == Contrast::High);
}

bool hasSmallStage()
{
    return QSettings().value(smallStageKey).toBool();
}

void setSmallStage(bool small)
{
    QSettings().setValue(smallStageKey, small);
}

QByteArray windowGeometry()
{
    return QSettings().value(geometryKey).toByteArray();
}

void setWindowGeometry(const QByteArray& geometry)
{
    QSettings().setValue(geometryKey, geometry);
}

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void addRecentFile(const QString& path)
{
    constexpr qsizetype mostRecentFiles = 10;
    QSettings settings;
    QStringList paths = settings.value(recentFilesKey).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

} // namespace windfall::preferences
