#include "projects/classroom/teacher_lock.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace windfall {
namespace {

constexpr QLatin1String passwordKey("settings/teacher/password");

// Salted and slow, in case the teacher uses the same password elsewhere.
QByteArray sealOf(const QByteArray& salt, const QString& password)
{
    constexpr int rounds = 50'000;
    const QByteArray secret = password.normalized(QString::NormalizationForm_C).toUtf8();
    QByteArray hash = salt;
    for (int round = 0; round < rounds; ++round)
        hash = QCryptographicHash::hash(hash + secret, QCryptographicHash::Sha256);
    return salt + ':' + hash.toHex();
}

} // namespace

QByteArray TeacherLock::stored() const
{
    const Result<QByteArray> seal = m_store.read(passwordKey);
    return seal ? *seal : QByteArray();
}

bool TeacherLock::isSet() const
{
    return !stored().isEmpty();
}

bool TeacherLock::opensWith(const QString& password) const
{
    return sealOf(stored().split(':').first(), password) == stored();
}

Result<> TeacherLock::setPassword(const QString& password)
{
    const QByteArray salt = QByteArray::number(QRandomGenerator::system()->generate64(), 16);
    return m_store.write(passwordKey, password.isEmpty() ? QByteArray() : sealOf(salt, password));
}

} // namespace windfall
