#pragma once

#include <QFont>

#include <functional>
#include <span>

// The text in a costume decides what it touches, so Windfall brings its own fonts, whatever the system has.
// fonts.cmake chooses the files. A family is loaded when it is first needed.

namespace windfall {

struct FontFile {
    QStringView family;
    QStringView path;     // Absolute, or from the program's folder.
    QChar::Script script; // That it is there for, or Script_Unknown.
    // A large font may come in sizes, each of which has all the characters of those before and takes their
    // place.
    int size = 0;
};

// The build writes this function.
std::span<const FontFile> fontFiles();

constexpr QStringView plainFontFamily = u"Noto Sans";
constexpr QStringView cjkFontFamily = u"Noto Sans CJK SC";
constexpr QStringView traditionalFontFamily = u"Noto Sans CJK TC";

// For a system on which the files are not at hand. `read` gives no bytes for one that cannot be had.
void readFontsWith(std::function<QByteArray(const FontFile&)> read);

// From then on the family's name means our files, even if the system has a font of that name.
void loadFontFamily(QStringView family);
bool isLoaded(const FontFile& file);
void loadFont(const FontFile& file);

// The files in which to look for a character that the plain font lacks, family by family.
QList<QList<const FontFile*>> fontsToTryFor(char32_t character, QStringView cjkFamily = cjkFontFamily);
// Of a family that is loaded.
bool hasCharacter(QStringView family, char32_t character);

struct FontForText {
    // Unhinted. After the family asked for come the plain one, and any others that the text needs.
    QFont font;
    bool needsOthers = false;
    // With U+FFFD for each character that none of our fonts has, so that none of the system's is used.
    QString text;
};

// `family` is one of those in fontFiles().
FontForText fontForText(QStringView family, const QString& text);

} // namespace windfall
