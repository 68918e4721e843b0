#include "app/cli/shared_options.h"

#include "blocks/notation/text_encoding.h"
#include "projects/files/disk.h"

namespace windfall::cli {

Option encodingOption()
{
    return {"encoding", "NAME",
            CommandText::tr("The encoding of a text file that is not UTF-8, such as Big5.")};
}

Result<QString> encodingIn(const QCommandLineParser& given)
{
    const QString name = given.value(encodingOption().name);
    const Result<> known = checkEncoding(name);
    return known ? Result<QString>(name) : known.error();
}

Option inputOption()
{
    return {"input", "FILE", CommandText::tr("Keys, mouse and answers, as JSON.")};
}

Result<qint64> wholeNumberOption(const QCommandLineParser& given, const QString& name, qint64 lowest,
                                 qint64 highest)
{
    bool isWhole = false;
    const qint64 number = given.value(name).toLongLong(&isWhole);
    if (isWhole && number >= lowest && number <= highest)
        return number;
    return Error{CommandText::tr("--%1 needs a whole number from %2 to %3, not \"%4\".")
                     .arg(name, QString::number(lowest), QString::number(highest), given.value(name))};
}

Result<InputScript> openInputScript(const QString& path)
{
    if (path.isEmpty())
        return InputScript();
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? readInputScript(*bytes, path) : bytes.error();
}

Option decimalCommaOption()
{
    return {"decimal-comma",
            {},
            CommandText::tr("For spreadsheets that write 9,81: semicolons between the cells.")};
}

Result<CsvStyle> csvStyleIn(const QCommandLineParser& given)
{
    if (!given.isSet(decimalCommaOption().name))
        return CsvStyle::DecimalPoint;
    if (!given.isSet("csv") && !given.optionNames().contains("gradebook"))
        return Error{CommandText::tr("--decimal-comma needs --csv.")};
    return CsvStyle::DecimalComma;
}

} // namespace windfall::cli
