#pragma once

#include <QList>
#include <QStringView>

#include <limits>

namespace windfall {

// The lines of a text, however its system ends them. The last of `mostLines` holds all the rest.
inline QList<QStringView> splitLines(QStringView text,
                                     qsizetype mostLines = std::numeric_limits<qsizetype>::max())
{
    QList<QStringView> lines;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size() && lines.size() + 1 < mostLines; ++at) {
        const char16_t unit = text[at].unicode();
        if (unit != u'\n' && unit != u'\r' && unit != 0x85 && unit != QChar::LineSeparator
            && unit != QChar::ParagraphSeparator)
            continue;
        lines.append(text.mid(start, at - start));
        // A file that was converted twice has two returns before each line feed.
        if (text.mid(at).startsWith(u"\r\r\n"))
            at += 2;
        else if (text.mid(at).startsWith(u"\r\n"))
            ++at;
        start = at + 1;
    }
    lines.append(text.mid(start));
    return lines;
}

} // namespace windfall
