#pragma once

#include <QFont>

#include <span>

// The text in a costume decides what it touches, so Windfall brings its own fonts, whatever the system has.
// fonts.cmake chooses the files. A family is loaded when it is first needed.

namespace windfall {

struct FontFile {
    QStringView family;
    QStringView path;     // Absolute, or from the program's folder.
    QChar::Script script; // That it is there for, or Script_Unknown.
};

// The build writes this function.
std::span<const FontFile> fontFiles();

constexpr QStringView plainFontFamily = u"Noto Sans";
// Its files also hold the families of the other regions, such as "Noto Sans CJK TC".
constexpr QStringView cjkFontFamily = u"Noto Sans CJK SC";

// From then on the family's name means our files, even if the system has a font of that name.
void loadFontFamily(QStringView family);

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
