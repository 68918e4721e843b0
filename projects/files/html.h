#pragma once

#include <QString>

// Pieces of the pages that Windfall writes. All text stays text, and a page needs no other file.

namespace windfall {

// Up to where the content begins, with the title as its heading. `language` is a code such as "zh_TW".
QString htmlPageStart(const QString& language, const QString& title, const QString& styleSheet);
QString htmlElement(const QString& tag, const QString& text, const QString& style = {});
QString htmlPicture(const QByteArray& png, int width, const QString& description);

} // namespace windfall
