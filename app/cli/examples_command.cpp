#include "app/cli/command.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/examples/examples.h"

namespace windfall::cli {
namespace {

ExitStatus listExamples(const QCommandLineParser&, Console& console)
{
    const QList<Example> examples = bundledExamples();
    qsizetype width = 0;
    for (const Example& example : examples)
        width = std::max(width, example.name.size());
    for (const Example& example : examples)
        console.print(example.name.leftJustified(width) + "  " + example.summary.in(interfaceLanguage())
                      + u'\n');
    return ExitStatus::Done;
}

} // namespace

Command examplesCommand()
{
    return {.name = "examples",
            .summary = CommandText::tr("Lists the bundled examples."),
            .details = CommandText::tr("The name at the start of each line can stand for a project file."),
            .run = listExamples};
}

} // namespace windfall::cli
