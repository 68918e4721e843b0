#include "projects/restore/backpack.h"

#include <QCoreApplication>
#include <QUuid>

namespace windfall {
namespace {

const QString backpackGroup = QStringLiteral("backpack");

qint64 numberInBackpack(const QString& key)
{
    return key.section(u'/', -1).section(u'-', 0, 0).toLongLong();
}

} // namespace

QStringList Backpack::keys() const
{
    QStringList keys;
    for (const Store::Entry& entry : m_store.list(backpackGroup)) {
        if (entry.key.endsWith(u".sb3"))
            keys.append(entry.key);
    }
    std::ranges::sort(keys, std::greater(),
                      [](const QString& key) { return std::pair(numberInBackpack(key), key); });
    return keys;
}

Result<Parcel> Backpack::read(const QString& key) const
{
    const Result<QByteArray> bytes = m_store.read(key);
    return bytes ? readParcel(*bytes) : bytes.error();
}

Result<> Backpack::add(const Parcel& parcel)
{
    constexpr qint64 mostBytes = mostMegabytes << 20;
    const Result<QByteArray> bytes = writeParcel(parcel);
    if (!bytes)
        return bytes.error();
    if (bytes->size() > mostBytes) {
        return Error{QCoreApplication::translate("Backpack",
                                                 "It is bigger than the whole backpack, which holds %1 MB.")
                         .arg(mostMegabytes)};
    }
    qint64 size = bytes->size();
    for (const Store::Entry& entry : m_store.list(backpackGroup))
        size += entry.size;
    const QStringList present = keys();
    if (present.size() >= mostThings || size > mostBytes) {
        return Error{
            QCoreApplication::translate(
                "Backpack", "The backpack is full: it holds %1 things or %2 MB. Throw something away first.")
                .arg(mostThings)
                .arg(mostMegabytes)};
    }
    return m_store.write(QStringLiteral("%1/%2-%3.sb3")
                             .arg(backpackGroup, QString::number(numberInBackpack(present.value(0)) + 1),
                                  QUuid::createUuid().toString(QUuid::Id128).left(8)),
                         *bytes);
}

} // namespace windfall
