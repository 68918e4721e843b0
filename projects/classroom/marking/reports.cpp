#include "projects/classroom/marking/reports.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr auto reportStyle = R"(
body { font: 15px/1.45 "Noto Sans", system-ui, sans-serif; color: #2b2540; margin: 2em auto; max-width: 62em; padding: 0 1em }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #dcdae6; padding: .7em; text-align: left; vertical-align: top; overflow-wrap: anywhere }
tr { break-inside: avoid }
img { border-radius: 8px; display: block }
p { margin: 0 0 .3em }
.file { min-width: 12em }
.score { font-size: 1.3em; font-weight: 700; white-space: nowrap }
.passed { color: #17754f } .missed, .problem { color: #b4232f } .why { color: #5f5a73; margin-left: 1.2em }
)";

QString htmlElement(const QString& tag, const QString& text, const QString& style = {})
{
    const QString attribute = style.isEmpty() ? QString() : " class=\"" + style + u'"';
    return u'<' + tag + attribute + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

class HtmlReport {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    HtmlReport(const Exercise& exercise, const QString& language)
        : m_exercise(exercise), m_checks(exercise.checks()), m_language(language)
    {
    }

    QString page(const QList<MarkedFile>& rows) const
    {
        const QString title = say(m_exercise.title);
        QString html =
            "<!DOCTYPE html>\n<html lang=\"" + QString(m_language).replace(u'_', u'-').toHtmlEscaped()
            + "\">\n<meta charset=\"utf-8\">\n" + htmlElement("title", title) + "<style>" + reportStyle
            + "</style>\n" + htmlElement("h1", title) + overview(rows) + "<table>\n<tr>";
        for (const QString& heading : {tr("Stage"), tr("File"), tr("Score"), tr("Checks")})
            html += htmlElement("th", heading);
        html += "</tr>\n";
        for (const MarkedFile& file : rows)
            html += row(file);
        return html + "</table>\n</html>\n";
    }

private:
    QString say(const QString& text) const { return m_exercise.say(text, m_language); }

    QString overview(const QList<MarkedFile>& rows) const
    {
        const auto perfect = std::ranges::count_if(rows, &Verdict::isPerfect, &MarkedFile::verdict);
        QString html = htmlElement("p", tr("Full marks: %1 of %2").arg(perfect).arg(rows.size()));
        const QList<CommonMiss> misses = commonMisses(rows);
        if (misses.isEmpty())
            return html;
        html += htmlElement("h2", tr("Most common misses")) + "<ul>\n";
        for (const CommonMiss& miss : misses)
            html += htmlElement("li",
                                tr("Missed by %1: %2").arg(QString::number(miss.count), say(miss.expected)));
        return html + "</ul>\n";
    }

    QString row(const MarkedFile& file) const
    {
        const Verdict& verdict = file.verdict;
        QString html = "<tr><td>";
        if (!verdict.picture.isEmpty()) {
            html += "<img width=\"200\" height=\"150\" alt=\"" + tr("Stage").toHtmlEscaped()
                    + "\" src=\"data:image/png;base64," + verdict.picture.toBase64() + "\">";
        }
        const QString score =
            shortNumber(verdict.score(m_checks)) + " / " + shortNumber(m_exercise.totalMarks());
        html += "</td>" + htmlElement("td", file.name, "file") + htmlElement("td", score, "score") + "<td>";
        for (const QString& remark : verdict.remarks())
            html += htmlElement("p", remark, "problem");
        for (qsizetype index = 0; index < m_checks.size(); ++index)
            html += outcome(m_checks[index], verdict.results[index]);
        return html + "</td></tr>\n";
    }

    QString outcome(const Check& check, const CheckResult& result) const
    {
        if (result.passed)
            return htmlElement("p", "✓ " + say(check.name), "passed");
        QString html = htmlElement("p", "✗ " + say(check.name), "missed");
        if (!result.expected.isEmpty()) {
            html += htmlElement("p", tr("Expected: %1").arg(say(result.expected)), "why")
                    + htmlElement("p", whatHappened(result, m_exercise, m_language).join(u' '), "why");
        }
        return html;
    }

    const Exercise& m_exercise;
    QList<Check> m_checks;
    const QString& m_language;
};

} // namespace

QList<CommonMiss> commonMisses(const QList<MarkedFile>& rows)
{
    QList<CommonMiss> misses;
    for (const MarkedFile& row : rows) {
        QStringList counted = {QString()};
        for (const CheckResult& result : row.verdict.results) {
            if (counted.contains(result.expected))
                continue;
            counted.append(result.expected);
            const auto known = std::ranges::find(misses, result.expected, &CommonMiss::expected);
            if (known == misses.end())
                misses.append({result.expected, 1});
            else
                ++known->count;
        }
    }
    std::ranges::stable_sort(misses, std::greater(), &CommonMiss::count);
    return misses;
}

QByteArray csvReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language,
                     CsvStyle style)
{
    const QList<Check> checks = exercise.checks();
    CsvWriter csv(style);
    // Programs look for these names, so they are the same in every language.
    for (const char* heading : {"file", "score", "out of", "problem"})
        csv.addText(heading);
    for (const Check& check : checks)
        csv.addText(exercise.say(check.name, language));
    csv.endRow();
    for (const MarkedFile& row : rows) {
        csv.addText(row.name);
        csv.addNumber(row.verdict.score(checks));
        csv.addNumber(exercise.totalMarks());
        csv.addText(row.verdict.remarks().join(u' '));
        for (qsizetype index = 0; index < checks.size(); ++index)
            csv.addNumber(row.verdict.results[index].passed ? checks[index].marks : 0);
        csv.endRow();
    }
    return csv.take();
}

QByteArray htmlReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language)
{
    return HtmlReport(exercise, language).page(rows).toUtf8();
}

} // namespace windfall
