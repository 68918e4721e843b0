#include "projects/coach/advice.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QRegularExpression>

namespace windfall {

// In one pass, so that a name with "%2" in it stays as it is.
QString Advice::message() const
{
    static const QRegularExpression place("%[1-9]");
    const QString pattern = QCoreApplication::translate("Coach", text.toUtf8());
    QString sentence;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : place.globalMatch(pattern)) {
        sentence += pattern.mid(done, match.capturedStart() - done)
                    + words.value(match.captured()[1].digitValue() - 1);
        done = match.capturedEnd();
    }
    return sentence + pattern.mid(done);
}

bool Advice::operator==(const Advice& other) const
{
    return std::tie(kind, text, words, sprite, block, frame)
           == std::tie(other.kind, other.text, other.words, other.sprite, other.block, other.frame);
}

QDataStream& operator<<(QDataStream& stream, const Advice& advice)
{
    return stream << advice.kind << advice.text << advice.words << advice.sprite << advice.block
                  << advice.frame;
}

QDataStream& operator>>(QDataStream& stream, Advice& advice)
{
    return stream >> advice.kind >> advice.text >> advice.words >> advice.sprite >> advice.block
           >> advice.frame;
}

} // namespace windfall
