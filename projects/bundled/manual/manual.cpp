#include "projects/bundled/manual/manual.h"

#include "projects/files/disk.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {

QList<ManualTopic> manualTopics(const QString& language, const QString& search)
{
    QList<ManualTopic> topics;
    const QJsonArray pages = QJsonDocument::fromJson(*readFile(":/manual/manual.json")).array();
    for (const QJsonValue page : pages) {
        const ManualTopic topic{.icon = page["icon"].toString(),
                                .title = LocalisedText::fromJson(page["title"]),
                                .points = LocalisedText::fromJson(page["points"]),
                                .script = page["script"].toVariant().toStringList().join(u'\n')};
        const QString text = topic.title.in(language) + u' ' + topic.points.in(language);
        if (std::ranges::all_of(search.simplified().split(u' '), [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            }))
            topics.append(topic);
    }
    return topics;
}

} // namespace windfall
