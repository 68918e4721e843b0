#include "projects/classroom/course.h"

#include "projects/files/disk.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {

QList<CourseLesson> courseLessons()
{
    const QJsonArray json =
        QJsonDocument::fromJson(*readFile(QStringLiteral(":/exercises/course.json"))).array();
    QList<CourseLesson> lessons;
    for (const QJsonValue item : json) {
        CourseLesson& lesson = lessons.emplace_back();
        lesson.title = LocalisedText::fromJson(item[u"title"]);
        const QJsonArray stops = item[u"stops"].toArray();
        for (const QJsonValue stop : stops) {
            const bool isExample = stop[u"example"].isString();
            lesson.stops.append({stop[isExample ? "example" : "exercise"].toString(), isExample});
        }
    }
    return lessons;
}

} // namespace windfall
