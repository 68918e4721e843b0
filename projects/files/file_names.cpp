#include "projects/files/file_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall {

bool isReservedFileName(const QString& name)
{
    static const QRegularExpression reserved(
        R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(reserved);
}

QString safeFileName(const QString& text)
{
    constexpr qsizetype longestName = 70; // Chinese takes three of a file system's 255 bytes a character.
    QString safe = text.left(longestName);
    safe.replace(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|])"), QStringLiteral("_"));
    safe.remove(QRegularExpression(R"(^[. ]+|[. ]+$)"));
    if (isReservedFileName(safe))
        safe.prepend(u'_');
    return safe.isEmpty() ? QCoreApplication::translate("Dialogs", "Untitled") : safe;
}

} // namespace windfall
