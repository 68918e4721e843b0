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

struct LoadedFonts {
    std::function<QByteArray(const FontFile&)> read;
    QSet<QStringView> paths;
};

LoadedFonts& loadedFonts()
{
    static LoadedFonts fonts;
    return fonts;
}

QList<const FontFile*> filesOf(QStringView family, int size = 0)
{
    QList<const FontFile*> files;
    for (const FontFile& file : fontFiles()) {
        if (file.family == family && file.size == size)
            files.append(&file);
    }
    return files;
}

// Empty if none of ours has it.
QString familyWith(char32_t character, const QStringList& firstChoices)
{
    for (const QString& family : firstChoices) {
        if (hasCharacter(family, character))
            return family;
    }
    for (const QList<const FontFile*>& files : fontsToTryFor(character)) {
        for (const FontFile* file : files)
            loadFont(*file);
        if (hasCharacter(files.first()->family, character))
            return files.first()->family.toString();
    }
    return {};
}

} // namespace

void readFontsWith(std::function<QByteArray(const FontFile&)> read)
{
    loadedFonts().read = std::move(read);
}

bool isLoaded(const FontFile& file)
{
    return std::ranges::any_of(fontFiles(), [&file](const FontFile& other) {
        const bool covers = &other == &file || (other.family == file.family && other.size > file.size);
        return covers && loadedFonts().paths.contains(other.path);
    });
}

void loadFont(const FontFile& file)
{
    if (isLoaded(file))
        return;
    loadedFonts().paths.insert(file.path);
    if (loadedFonts().read)
        QFontDatabase::addApplicationFontFromData(loadedFonts().read(file));
    else if (QFontDatabase::addApplicationFont(pathOf(file)) < 0)
        qCritical("Windfall cannot read its font %s. Install Windfall again.", qPrintable(pathOf(file)));
}

void loadFontFamily(QStringView family)
{
    for (const FontFile& file : fontFiles()) {
        if (file.family == family && file.size == 0)
            loadFont(file);
    }
}

QList<QList<const FontFile*>> fontsToTryFor(char32_t character, QStringView cjkFamily)
{
    const QChar::Script script = QChar::script(character);
    const bool isHanOrHangul = script == QChar::Script_Han || script == QChar::Script_Hangul;
    QList<QList<const FontFile*>> tries;
    if (!isHanOrHangul) {
        for (const FontFile& file : fontFiles()) {
            if (file.script != QChar::Script_Unknown && file.script == script)
                tries.append({&file});
        }
        for (const QStringView family : {u"DejaVu Sans", u"Noto Sans Symbols2", u"Noto Sans Symbols"})
            tries.append(filesOf(family));
    }
    // Those files are large, and have neither emoji nor the invisible characters that come with them.
    const bool isEmoji = character >= 0x1F300 && character < 0x20000;
    if (isEmoji || !QChar::isPrint(character) || script == QChar::Script_Inherited)
        return tries;
    // The last size adds nothing but Han and Hangul.
    for (int size = 0; size < (isHanOrHangul ? 3 : 2) && !filesOf(cjkFamily, size).isEmpty(); ++size)
        tries.append(filesOf(cjkFamily, size));
    return tries;
}

bool hasCharacter(QStringView family, char32_t character)
{
    return QRawFont::fromFont(plainFontOf({family.toString()})).supportsCharacter(uint(character));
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
                drawn += char32_t(QChar::ReplacementCharacter);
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
