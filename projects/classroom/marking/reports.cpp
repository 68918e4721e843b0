#include "projects/classroom/marking/reports.h"

#include "projects/classroom/checks/miss_text.h"
#include "projects/files/file_names.h"
#include "projects/files/storage/archive.h"

#include "projects/coach/coach.h"
#include "projects/files/html.h"
#include <QCoreApplication>
#include <QSet>

namespace windfall {
namespace {

constexpr auto reportStyle = R"(
body { font: 15px/1.45 "Noto Sans", system-ui, sans-serif; color: #2b2540; margin: 2em auto; max-width: 62em; padding: 0 1em }
table { border-collapse: collapse; width: 100% }
th, td { border-bottom: 1px solid #dcdae6; padding: .7em; text-align: start; vertical-align: top; overflow-wrap: anywhere }
tr { break-inside: avoid }
img { border-radius: 8px; display: block; margin-bottom: .5em }
p { margin: 0 0 .3em }
.file { min-width: 12em }
.comment { white-space: pre-wrap; border-inline-start: 4px solid #0b736c; padding: .2em .8em; margin: .8em 0 }
.score { font-size: 1.3em; font-weight: 700; white-space: nowrap }
.passed { color: #17754f } .missed, .problem { color: #b4232f } .why { color: #5f5a73; margin-inline-start: 1.2em }
)";

class HtmlReport {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    HtmlReport(const Exercise& exercise, const QString& language)
        : m_exercise(exercise), m_checks(exercise.checks()), m_language(language)
    {
    }

    QString feedback(const GradebookRow& row, const MarkedFile* file) const
    {
        QString html = head() + htmlElement("h2", row.learner);
        if (const std::optional<double> score = row.score())
            html += htmlElement("p", scoreText(*score), "score");
        if (row.teachersScore && row.checkedScore) {
            html += htmlElement(
                "p",
                tr("Your teacher chose this mark. The checks gave %1.").arg(roundedText(*row.checkedScore)),
                "why");
        }
        if (!row.comment.isEmpty())
            html += htmlElement("p", row.comment, "comment");
        if (!file)
            return html + "</html>\n";
        html += htmlElement("p", file->name.section(u'/', -1), "why") + pictureOf(file->verdict);
        if (file->verdict.problem != Problem::None)
            html += htmlElement("p", file->verdict.problemText(), "problem");
        return html + (file->verdict.isJudged() ? outcomes(file->verdict) : QString()) + "</html>\n";
    }

    QString page(const QList<MarkedFile>& rows) const
    {
        QString html = head() + overview(rows) + "<table>\n<tr>";
        for (const QString& heading : {tr("Stage"), tr("File"), tr("Score"), tr("Checks")})
            html += htmlElement("th", heading);
        html += "</tr>\n";
        for (const MarkedFile& file : rows)
            html += row(file);
        return html + "</table>\n</html>\n";
    }

private:
    QString say(const QString& text) const { return m_exercise.say(text, m_language); }
    QString scoreText(double score) const
    {
        return roundedText(score) + " / " + roundedText(m_exercise.totalMarks());
    }

    QString head() const { return htmlPageStart(m_language, say(m_exercise.title), reportStyle); }

    static QString pictureOf(const Verdict& verdict)
    {
        return verdict.picture.isEmpty() ? QString() : htmlPicture(verdict.picture, 200, tr("Stage"));
    }

    QString overview(const QList<MarkedFile>& rows) const
    {
        const auto perfect = std::ranges::count_if(rows, &Verdict::isPerfect, &MarkedFile::verdict);
        QString html = htmlElement("p", tr("Full marks: %1 of %2").arg(perfect).arg(rows.size()));
        const QList<CommonMiss> misses = commonMisses(rows);
        if (misses.isEmpty())
            return html;
        html += htmlElement("h2", tr("Most common misses")) + "<ul>\n";
        for (const CommonMiss& miss : misses)
            html += htmlElement("li", tr("Missed by %1: %2")
                                          .arg(QString::number(miss.count),
                                               MissText(m_exercise, m_language).expected(miss.expected)));
        return html + "</ul>\n" + causes(rows);
    }

    static QString causes(const QList<MarkedFile>& rows)
    {
        QString html;
        for (const CommonCause& cause : commonCauses(rows))
            html += htmlElement(
                "li", tr("Found in %1: %2").arg(QString::number(cause.count), adviceKindTitle(cause.kind)));
        return html.isEmpty() ? html
                              : htmlElement("h2", tr("Most common causes")) + "<ul>\n" + html + "</ul>\n";
    }

    QString row(const MarkedFile& file) const
    {
        const Verdict& verdict = file.verdict;
        QString html = "<tr><td>" + pictureOf(verdict) + "</td>" + htmlElement("td", file.name, "file")
                       + htmlElement("td", scoreText(verdict.score(m_checks)), "score") + "<td>";
        for (const QString& remark : verdict.remarks())
            html += htmlElement("p", remark, "problem");
        return html + outcomes(verdict) + "</td></tr>\n";
    }

    QString outcomes(const Verdict& verdict) const
    {
        const MissText text(m_exercise, m_language, verdict.cast);
        QString html;
        for (qsizetype index = 0; index < m_checks.size(); ++index) {
            const CheckResult& result = verdict.results[index];
            html += htmlElement("p", (result.passed ? "✓ " : "✗ ") + say(m_checks[index].name),
                                result.passed ? "passed" : "missed");
            if (result.expected) {
                html += htmlElement("p", tr("Expected: %1").arg(text.expected(*result.expected)), "why")
                        + htmlElement("p", text.whatHappened(result), "why");
            }
            if (m_checks[index].isCondition && !result.passed)
                html += htmlElement("p", tr("No marks count until this works."), "why");
        }
        if (!verdict.advice.isEmpty())
            html += htmlElement("p", tr("Likely cause: %1").arg(verdict.advice.first().message()));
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
        QList<Expectation> counted;
        for (const CheckResult& result : row.verdict.results) {
            if (!result.expected || counted.contains(*result.expected))
                continue;
            counted.append(*result.expected);
            const auto known = std::ranges::find(misses, *result.expected, &CommonMiss::expected);
            if (known == misses.end())
                misses.append({*result.expected, 1});
            else
                ++known->count;
        }
    }
    std::ranges::stable_sort(misses, std::greater(), &CommonMiss::count);
    return misses;
}

QList<CommonCause> commonCauses(const QList<MarkedFile>& rows)
{
    QList<CommonCause> causes;
    for (const QString& kind : adviceKinds()) {
        const auto count = std::ranges::count_if(rows, [&](const MarkedFile& row) {
            return std::ranges::count(row.verdict.advice, kind, &Advice::kind) > 0;
        });
        if (count > 0)
            causes.append({kind, int(count)});
    }
    std::ranges::stable_sort(causes, std::greater(), &CommonCause::count);
    return causes;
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
            csv.addNumber(row.verdict.marksFor(checks, index));
        csv.endRow();
    }
    return csv.take();
}

QByteArray csvGradebook(const Exercise& exercise, const Gradebook& gradebook, const QString& language,
                        CsvStyle style)
{
    const QList<Check> checks = exercise.checks();
    CsvWriter csv(style);
    for (const char* heading :
         {"learner", "id", "score", "out of", "file", "problem", "comment", "other files"})
        csv.addText(heading);
    for (const Check& check : checks)
        csv.addText(exercise.say(check.name, language));
    csv.endRow();
    for (const GradebookRow& row : gradebook.rows) {
        const MarkedFile* file = gradebook.fileOf(row);
        csv.addText(row.learner);
        csv.addText(row.id);
        csv.addNumber(row.score().value_or(qQNaN()));
        csv.addNumber(exercise.totalMarks());
        csv.addText(file ? file->name : QString());
        csv.addText(row.problems.join(u' '));
        csv.addText(row.comment);
        csv.addText(gradebook.otherFilesOf(row).join(u" | "));
        for (qsizetype index = 0; index < checks.size(); ++index) {
            // A condition has no marks to show.
            if (file && row.checkedScore && checks[index].isCondition)
                csv.addText(file->verdict.results[index].passed ? "✓" : "✗");
            else
                csv.addNumber(file && row.checkedScore ? file->verdict.marksFor(checks, index) : qQNaN());
        }
        csv.endRow();
    }
    return csv.take();
}

Result<QByteArray> feedbackPages(const Exercise& exercise, const Gradebook& gradebook,
                                 const QString& language)
{
    const HtmlReport report(exercise, language);
    QList<Archive::Entry> pages;
    QSet<QString> taken;
    for (const GradebookRow& row : gradebook.rows) {
        const MarkedFile* file = gradebook.fileOf(row);
        if (row.standing == Standing::Stray || (!file && !row.score() && row.comment.isEmpty()))
            continue;
        const QString base = safeFileName((gradebook.labelOf(row) + u' ' + row.id).trimmed());
        QString name = base;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number)
            name = QStringLiteral("%1 (%2)").arg(base, QString::number(number));
        taken.insert(name.toCaseFolded());
        pages.append({name + ".html", report.feedback(row, file).toUtf8()});
    }
    if (pages.isEmpty())
        return Error{HtmlReport::tr("Nobody has handed anything in.")};
    return Archive::pack(pages);
}

QByteArray htmlReport(const Exercise& exercise, const QList<MarkedFile>& rows, const QString& language)
{
    return HtmlReport(exercise, language).page(rows).toUtf8();
}

} // namespace windfall
