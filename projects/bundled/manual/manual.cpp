#include "projects/bundled/manual/manual.h"

#include "projects/files/disk.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {

QList<ManualTopic> manualTopics(const QString& language, const QString& search)
{
    const QStringList words = search.simplified().split(u' ');
    // A question such as "how do I loop music" has words that no topic has.
    qsizetype mostFound = words.size() <= 2 ? words.size() : words.size() / 2 + 1;
    QList<ManualTopic> topics;
    const QJsonArray pages = QJsonDocument::fromJson(*readFile(":/manual/manual.json")).array();
    for (const QJsonValue page : pages) {
        const ManualTopic topic{.icon = page["icon"].toString(),
                                .title = LocalisedText::fromJson(page["title"]),
                                .points = LocalisedText::fromJson(page["points"]),
                                .script = page["script"].toVariant().toStringList().join(u'\n')};
        const QString text = topic.title.in(language) + u' ' + topic.points.in(language);
        const qsizetype found = std::ranges::count_if(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        if (found > mostFound)
            topics.clear();
        if (found >= mostFound)
            topics.append(topic);
        mostFound = std::max(mostFound, found);
    }
    return topics;
}

} // namespace windfall
