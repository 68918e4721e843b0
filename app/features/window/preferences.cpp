#include "app/features/window/preferences.h"

#include <QLocale>

#include <array>

namespace windfall {
namespace {

constexpr const char* languageKey = "interface/language";
constexpr const char* blockLanguageKey = "interface/blockLanguage";
constexpr const char* highContrastKey = "interface/highContrast";
constexpr const char* smallStageKey = "window/smallStage";
constexpr const char* geometryKey = "window/geometry";
constexpr const char* decimalCommaKey = "files/decimalComma";
constexpr const char* recentFilesKey = "files/recent";
constexpr const char* paletteFoldedKey = "panels/paletteFolded";
constexpr std::array panelKeys = {"panels/side",          "panels/stage",   "panels/sideWithPlot",
                                  "panels/stageWithPlot", "panels/reading", "panels/palette"};

} // namespace

Store& Preferences::storeFor(const QString& name) const
{
    return name == QLatin1String(recentFilesKey) ? m_ofLearner : m_store;
}

// A setting that cannot be read or kept has its usual value, which is not worth a message.
QByteArray Preferences::read(const QString& name) const
{
    const Result<QByteArray> value = storeFor(name).read(Store::settings + name);
    return value ? *value : QByteArray();
}

void Preferences::write(const QString& name, const QByteArray& value)
{
    static_cast<void>(storeFor(name).write(Store::settings + name, value));
}

QString Preferences::language() const
{
    return QString::fromUtf8(read(languageKey));
}

void Preferences::setLanguage(const QString& code)
{
    write(languageKey, code.toUtf8());
}

QString Preferences::blockLanguage() const
{
    return QString::fromUtf8(read(blockLanguageKey));
}

void Preferences::setBlockLanguage(const QString& code)
{
    write(blockLanguageKey, code.toUtf8());
}

Contrast Preferences::contrast() const
{
    return read(highContrastKey) == "true" ? Contrast::High : Contrast::Normal;
}

void Preferences::setContrast(Contrast contrast)
{
    write(highContrastKey, contrast == Contrast::High ? "true" : "false");
}

CsvStyle Preferences::csvStyle() const
{
    const QByteArray chosen = read(decimalCommaKey);
    const bool hasComma = chosen.isEmpty() ? QLocale::system().decimalPoint() == u"," : chosen == "true";
    return hasComma ? CsvStyle::DecimalComma : CsvStyle::DecimalPoint;
}

void Preferences::setCsvStyle(CsvStyle style)
{
    write(decimalCommaKey, style == CsvStyle::DecimalComma ? "true" : "false");
}

bool Preferences::hasSmallStage() const
{
    return read(smallStageKey) == "true";
}

void Preferences::setSmallStage(bool small)
{
    write(smallStageKey, small ? "true" : "false");
}

QMap<Preferences::Panel, int> Preferences::panelSizes() const
{
    constexpr int largest = 10'000;
    QMap<Panel, int> sizes;
    for (size_t index = 0; index < panelKeys.size(); ++index)
        sizes.insert(Panel(index), std::clamp(read(panelKeys.at(index)).toInt(), 0, largest));
    return sizes;
}

void Preferences::setPanelSize(Panel panel, int size)
{
    write(panelKeys.at(size_t(panel)), QByteArray::number(size));
}

bool Preferences::isPaletteFolded() const
{
    return read(paletteFoldedKey) == "true";
}

void Preferences::setPaletteFolded(bool folded)
{
    write(paletteFoldedKey, folded ? "true" : "false");
}

QByteArray Preferences::windowGeometry() const
{
    return read(geometryKey);
}

void Preferences::setWindowGeometry(const QByteArray& geometry)
{
    write(geometryKey, geometry);
}

QStringList Preferences::recentFiles() const
{
    return QString::fromUtf8(read(recentFilesKey)).split(u'\n', Qt::SkipEmptyParts);
}

void Preferences::addRecentFile(const QString& place)
{
    constexpr qsizetype mostRecentFiles = 10;
    QStringList places = QStringList{place} + recentFiles();
    places.removeDuplicates();
    write(recentFilesKey, places.mid(0, mostRecentFiles).join(u'\n').toUtf8());
}

} // namespace windfall
