#include "app/cli/command.h"
#include "app/cli/shared_options.h"
#include "projects/files/disk.h"
#include "projects/lab/cell_number.h"
#include "projects/lab/data_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace windfall::cli {
namespace {

struct FitRequest {
    QString file;
    QString encoding;
    QString of;
    QString against;
    FitModel model = FitModel::Line;
    double from = -std::numeric_limits<double>::infinity();
    double to = std::numeric_limits<double>::infinity();
};

Result<FitRequest> readFitRequest(const QCommandLineParser& given)
{
    const Result<QString> encoding = encodingIn(given);
    if (!encoding)
        return encoding.error();
    FitRequest request{given.positionalArguments().constFirst(), *encoding, given.value("of"),
                       given.value("against")};
    if (request.of.isEmpty())
        return Error{CommandText::tr("Say which column to fit, as in --of y.")};
    const QString model = given.value("model").toLower();
    if (model != u"line" && model != u"parabola")
        return Error{CommandText::tr("Say what to fit: --model line or --model parabola.")};
    request.model = model == u"line" ? FitModel::Line : FitModel::Parabola;
    for (const auto& [name, limit] : {std::pair("from", &request.from), std::pair("to", &request.to)}) {
        if (!given.isSet(name))
            continue;
        const CellNumber number = CellNumber::of(given.value(name));
        if (number.kind != CellNumber::Kind::Number || !number.unit.isEmpty())
            return Error{CommandText::tr("--%1 needs a number, not \"%2\".").arg(name, given.value(name))};
        *limit = number.value;
    }
    if (request.from > request.to)
        return Error{CommandText::tr("--from must not be larger than --to.")};
    return request;
}

Result<qsizetype> findAgainst(const DataTable& table, const FitRequest& request, qsizetype of)
{
    if (!request.against.isEmpty())
        return findHeading(table.headings, request.against);
    const Result<qsizetype> clock = findClockOf(table.headings, of);
    //: %1 is a whole sentence.
    return clock ? clock : Error{CommandText::tr("%1 Choose one with --against.").arg(clock.error().message)};
}

// Errors call the file "it".
Result<QJsonObject> fitInTable(const QByteArray& bytes, const FitRequest& request, Console& console)
{
    const Result<DataTable> table = readDataTable(bytes, request.encoding);
    if (!table)
        return table.error();
    const Result<qsizetype> of = findHeading(table->headings, request.of);
    const Result<qsizetype> against = of ? findAgainst(*table, request, *of) : of;
    Result<Points> points = against ? table->pointsOf(*against, *of) : against.error();
    if (!points)
        return points.error();
    for (const qsizetype column : {*against, *of}) {
        if (const QString& remark = table->columns[column].remark; !remark.isEmpty())
            console.warn({remark});
    }
    points->removeIf([&](QPointF point) { return point.x() < request.from || point.x() > request.to; });
    const std::optional<Fit> fit = fitTo(*points, request.model);
    if (!fit) {
        return Error{CommandText::tr("The model needs %1 rows with different numbers under \"%2\", none of "
                                     "them huge. Rows in range: %3.")
                         .arg(QString::number(int(request.model) + 1), table->headings[*against].text,
                              QString::number(points->size()))};
    }
    QJsonArray coefficients;
    for (const double coefficient : fit->coefficients())
        coefficients.append(coefficient);
    return QJsonObject{{"points", fit->pointCount},
                       {"coefficients", coefficients},
                       {"rms", fit->miss},
                       {"r2", fit->rSquared}};
}

ExitStatus fitFile(const QCommandLineParser& given, Console& console)
{
    const Result<FitRequest> request = readFitRequest(given);
    if (!request)
        return console.fail(request.error(), ExitStatus::BadCommand);
    const Result<QByteArray> bytes = readFile(request->file);
    if (!bytes)
        return console.fail(bytes.error());
    const Result<QJsonObject> fit = fitInTable(*bytes, *request, console);
    if (!fit) {
        //: %2 is a whole sentence that calls the file "it".
        return console.fail(
            {CommandText::tr("Nothing can be fitted to \"%1\". %2").arg(request->file, fit.error().message)});
    }
    console.output().write(QJsonDocument(*fit).toJson(QJsonDocument::Compact) + '\n');
    return ExitStatus::Done;
}

} // namespace

Command fitCommand()
{
    return {.name = "fit",
            .arguments = "FILE",
            .fewestArguments = 1,
            .mostArguments = 1,
            .summary = CommandText::tr("Fits a line or a parabola to measurements."),
            .details = CommandText::tr(
                "FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or \"windfall run\".\n"
                "It prints JSON with the points used and the coefficients, lowest power first."),
            .options = {{"of", "COLUMN", CommandText::tr("The column to fit. Its unit may be left out.")},
                        {"against", "COLUMN", CommandText::tr("The column for x. Default: the time.")},
                        {"model", "MODEL", CommandText::tr("Either \"line\" or \"parabola\".")},
                        {"from", "X", CommandText::tr("Leave out rows whose x is smaller.")},
                        {"to", "X", CommandText::tr("Leave out rows whose x is larger.")},
                        encodingOption()},
            .run = fitFile};
}

} // namespace windfall::cli
