#include "projects/files/sb2/names.h"

#include <QUrl>

namespace windfall::sb2 {
namespace {

// Encoded, because Scratch's editor puts ids into XML as they are.
QString nameKey(const QString& kind, const QString& name)
{
    return kind.toLower() + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(name));
}

} // namespace

void Names::enter(const QString& spriteName, bool isStage)
{
    m_owner = isStage ? QString() : nameKey("sprite", spriteName) + u'/';
    m_locals.clear();
}

QString Names::declare(const QString& fieldName, const QString& name)
{
    const QString key = nameKey(fieldName, name);
    (m_owner.isEmpty() ? m_globals : m_locals).insert(key);
    return m_owner + key;
}

void Names::identify(Field& field)
{
    if (field.name == u"BROADCAST_OPTION") {
        m_messageNames.append(field.value.toLower());
        field.id = nameKey("message", m_messageNames.last());
    } else if (field.name == u"VARIABLE" || field.name == u"LIST") {
        // One that is declared nowhere gets an id that leads nowhere, and is made when references are mended.
        const QString key = nameKey(field.name, field.value);
        const bool isGlobal = m_globals.contains(key) && !m_locals.contains(key);
        field.id = isGlobal ? key : declare(field.name, field.value);
    }
}

QList<Message> Names::messages() const
{
    QStringList names = m_messageNames;
    names.removeDuplicates();
    NamePool taken;
    for (const QString& name : std::as_const(names))
        taken.add(name);
    QList<Message> messages;
    for (const QString& name : std::as_const(names))
        messages.append({nameKey("message", name), name.isEmpty() ? taken.take("message1") : name});
    return messages;
}

} // namespace windfall::sb2
