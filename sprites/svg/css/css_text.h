#pragma once

#include <QList>
#include <QString>

#include <optional>

// Cutting CSS into pieces. Brackets and quotes keep what is inside them together.

namespace windfall::svg {

using Pieces = QList<QStringView>;

QString withoutComments(QStringView css);
// Where the first of `wanted` stands outside brackets and quotes, or else the size of the text.
qsizetype findOutside(QStringView text, QStringView wanted, qsizetype from = 0);
// Trimmed, and with the empty ones kept.
Pieces splitOutside(QStringView text, QChar separator);
Pieces wordsOf(QStringView text);
// CSS does not mind the case of its own words.
bool isWord(QStringView text, QStringView word);

struct CssFunction {
    QString name; // In lower case.
    QStringView arguments;
};

// If the whole text is "name(arguments)".
std::optional<CssFunction> parseFunction(QStringView text);

} // namespace windfall::svg
