#include "blocks/notation/notice.h"

#include <QCoreApplication>

namespace windfall {

QString TextNotice::toString() const
{
    if (line == 0)
        return message;
    return QCoreApplication::translate("Notation", "Line %1: %2").arg(QString::number(line), message);
}

const TextNotice* firstUnread(const TextNotices& notices)
{
    for (const TextNotice& notice : notices) {
        if (notice.kind == TextNotice::Kind::Unread)
            return &notice;
    }
    return nullptr;
}

} // namespace windfall
