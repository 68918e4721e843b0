#include "sprites/drawing/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QRawFont>
#include <QSet>

#include <algorithm>

namespace windfall {
namespace {

QFont plainFontOf(const QStringList& families)
{
    QFont font(families);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStretch(QFont::Unstretched); // Or a condensed face of the system's would match as well.
    return font;
}

QString pathOf(const FontFile& file)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(file.path.toString());
}

// A font that is added takes the place of the system's only if both have the same maker. Otherwise Qt keeps
// both, and tells them apart as in "Noto Serif [GOOG]".
QString withMaker(QStringView family)
{
    constexpr qsizetype makerOffset = 58;
    constexpr qsizetype makerLength = 4;
    static QHash<QString, QString> names;
    QString& name = names[family.toString()];
    if (name.isEmpty()) {
        const QRawFont font(pathOf(*std::ranges::find(fontFiles(), family, &FontFile::family)), 1);
        const QString maker = QString::fromLatin1(font.fontTable("OS/2").mid(makerOffset, makerLength));
        name = QStringLiteral("%1 [%2]").arg(family, maker);
    }
    return name;
}

bool hasCharacter(const QString& family, char32_t character)
{
    loadFontFamily(family);
    return QRawFont::fromFont(plainFontOf({family})).supportsCharacter(uint(character));
}

// Empty if none of ours has it.
QString familyWith(char32_t character, QStringList candidates)
{
    for (const FontFile& file : fontFiles()) {
        if (file.script != QChar::Script_Unknown && file.script == QChar::script(character))
            candidates.append(file.family.toString());
    }
    candidates += {"DejaVu Sans", "Noto Sans Symbols2", "Noto Sans Symbols", cjkFontFamily.toString()};
    const auto found = std::ranges::find_if(
        candidates, [character](const QString& family) { return hasCharacter(family, character); });
    return found == candidates.end() ? QString() : *found;
}

} // namespace

void loadFontFamily(QStringView family)
{
    static QSet<const FontFile*> loaded;
    for (const FontFile& file : fontFiles()) {
        if (file.family != family || loaded.contains(&file))
            continue;
        loaded.insert(&file);
        if (QFontDatabase::addApplicationFont(pathOf(file)) < 0)
            qCritical("Windfall cannot read its font %s. Install Windfall again.", qPrintable(pathOf(file)));
    }
}

FontForText fontForText(QStringView family, const QString& text)
{
    loadFontFamily(family);
    loadFontFamily(plainFontFamily);
    QStringList families = {withMaker(family), plainFontFamily.toString()};
    FontForText result;
    std::u32string drawn;
    for (const char32_t character : text.toStdU32String()) {
        const bool isAscii = character >= U' ' && character <= U'~';
        const QString found = isAscii ? families.first() : familyWith(character, families);
        if (found.isEmpty()) {
            if (QChar::isPrint(character) && !QChar::isMark(character))
                drawn += QChar::ReplacementCharacter;
            continue;
        }
        drawn += character;
        if (!families.contains(found)) {
            families.append(found);
            result.needsOthers = true;
        }
    }
    result.font = plainFontOf(families);
    result.text = QString::fromStdU32String(drawn);
    return result;
}

} // namespace windfall
