#include "app/cli/shared_options.h"

#include "blocks/notation/text_encoding.h"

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
