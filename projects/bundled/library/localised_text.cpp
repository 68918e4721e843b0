#include "projects/bundled/library/localised_text.h"

#include <QJsonObject>

namespace windfall {

LocalisedText LocalisedText::fromJson(const QJsonValue& json)
{
    LocalisedText text;
    const QJsonObject texts = json.toObject();
    for (auto entry = texts.begin(); entry != texts.end(); ++entry)
        text.set(entry.key(), entry.value().toVariant().toStringList().join(u'\n'));
    return text;
}

QString LocalisedText::in(const QString& language) const
{
    return m_texts.value(has(language) ? language : QStringLiteral("en"));
}

} // namespace windfall
