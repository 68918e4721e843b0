#include "projects/files/text/text_size.h"

#include "blocks/notation/lines.h"
#include "projects/files/limits.h"
#include "projects/files/text/declaration.h"

#include <QCoreApplication>

namespace windfall {

Result<> checkTextSize(QStringView text)
{
    const auto tooMany = [](const QString& sentence, qsizetype most) { return Error{sentence.arg(most)}; };
    const QList<QStringView> lines = splitLines(text, limits::textLines + 1);
    if (lines.size() > limits::textLines)
        return tooMany(QCoreApplication::translate("ProjectText", "This text has more than %L1 lines."),
                       limits::textLines);
    qsizetype letters = 0;
    qsizetype items = 0;
    for (const QStringView line : lines) {
        if (Declaration::isDeclaration(line))
            items += line.count(u',') + 1;
        else
            letters += line.size();
    }
    if (letters > limits::scriptLetters)
        return tooMany(
            QCoreApplication::translate("ProjectText", "These scripts have more than %L1 letters."),
            limits::scriptLetters);
    if (items > limits::listItems)
        return tooMany(QCoreApplication::translate("ProjectText", "These lists have more than %L1 items."),
                       limits::listItems);
    return {};
}

} // namespace windfall
