#pragma once

#include <QStringList>

namespace windfall {

class BlockLanguage;

// The codes of the languages that the window and the command line can speak, English first.
const QStringList& interfaceLanguages();

// The code, such as "zh_TW", of the one that they speak now: the default QLocale's.
QString interfaceLanguage();

// The first of the user's locales, such as "zh-Hant-HK", that is among the offered languages. Else "en".
QString nearestLanguage(const QStringList& wanted, const QStringList& offered = interfaceLanguages());

// The language that blocks are shown in. It is the interface's, unless a code has been set.
const BlockLanguage& blockLanguage();
void setBlockLanguage(const QString& code);

} // namespace windfall
