#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/platform/desktop/marking_process.h"
#include "projects/files/open_project.h"

namespace windfall::cli {
namespace {

QList<Command> allCommands()
{
    return {
        runCommand(),  convertCommand(), examplesCommand(), exercisesCommand(),
        markCommand(), fitCommand(),     adviseCommand(),
    };
}

std::optional<Command> findCommand(const QString& name)
{
    const QList<Command> commands = allCommands();
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? std::nullopt : std::optional(*found);
}

QString usageOf(const Command& command)
{
    QStringList words = {"windfall", command.name, command.arguments};
    if (!command.options.isEmpty())
        words.append(CommandText::tr("[OPTIONS]"));
    return words.join(u' ').simplified();
}

QString helpTable(const QList<std::pair<QString, QString>>& rows)
{
    qsizetype width = 0;
    for (const auto& row : rows)
        width = std::max(width, row.first.size());
    QString table;
    for (const auto& [term, meaning] : rows)
        table += "  " + term.leftJustified(width) + "  " + meaning + u'\n';
    return table;
}

QString generalHelp()
{
    QList<std::pair<QString, QString>> rows = {{"windfall [PROJECT]", CommandText::tr("Opens the editor.")}};
    for (const Command& command : allCommands())
        rows.append({usageOf(command), command.summary});
    rows.append({"windfall COMMAND --help", CommandText::tr("Explains one command.")});
    rows.append({"windfall --version", CommandText::tr("Prints the version.")});
    return CommandText::tr("Windfall: snap Scratch blocks together and study gravity.") + "\n\n"
           + helpTable(rows) + u'\n'
           + CommandText::tr("PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.\n"
                             "Exit status: 0 done, 1 the input is at fault, 2 the command is.\n");
}

QString helpFor(const Command& command)
{
    QList<std::pair<QString, QString>> rows;
    for (const Option& option : command.options)
        rows.append({"--" + option.name + u' ' + option.valueName, option.help});
    QStringList parts = {CommandText::tr("Usage: %1").arg(usageOf(command)) + u'\n', command.summary + u'\n'};
    if (!command.details.isEmpty())
        parts.last() += command.details + u'\n';
    if (!rows.isEmpty())
        parts.append(helpTable(rows));
    return parts.join(u'\n');
}

// What is wrong with the arguments, if anything.
std::optional<QString> findMistake(const Command& command, QCommandLineParser& given,
                                   const QStringList& arguments)
{
    if (!given.parse(arguments))
        return given.errorText();
    for (const Option& option : command.options) {
        if (!option.repeats && given.optionNames().count(option.name) > 1)
            return CommandText::tr("--%1 is given twice.").arg(option.name);
        if (!option.valueName.isEmpty() && given.isSet(option.name)
            && (given.value(option.name).isEmpty() || given.value(option.name).startsWith(u"--")))
            return CommandText::tr("--%1 needs a value after it.").arg(option.name);
    }
    const QStringList positional = given.positionalArguments();
    if (positional.size() < command.fewestArguments)
        return CommandText::tr("Something is missing. Usage: %1.").arg(usageOf(command));
    if (positional.size() > command.mostArguments)
        return CommandText::tr("\"%1\" is one word too many.").arg(positional.at(command.mostArguments));
    return std::nullopt;
}

bool asksForHelp(const QString& argument)
{
    return argument == u"--help" || argument == u"-h";
}

// The command's name is the first argument, where the parser expects the program's.
ExitStatus parseAndRun(const Command& command, const QStringList& arguments, Console& console)
{
    if (std::ranges::any_of(arguments, asksForHelp)) {
        console.print(helpFor(command));
        return ExitStatus::Done;
    }
    QCommandLineParser given;
    given.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option& option : command.options)
        given.addOption(QCommandLineOption(option.name, option.help, option.valueName));
    if (const std::optional<QString> mistake = findMistake(command, given, arguments)) {
        //: %1 is a whole sentence.
        const QString message = CommandText::tr("%1 See \"windfall %2 --help\".").arg(*mistake, command.name);
        return console.fail({message}, ExitStatus::BadCommand);
    }
    return command.run(given, console);
}

ExitStatus refuseUnknown(const QStringList& arguments, Console& console)
{
    const QString first = arguments.value(0);
    if (first.startsWith(u'-'))
        return console.fail(
            {CommandText::tr("There is no option \"%1\". See \"windfall --help\".").arg(first)},
            ExitStatus::BadCommand);
    if (namesProject(first)) {
        return console.fail(
            {CommandText::tr("The editor opens one project and takes no options. See \"windfall --help\".")},
            ExitStatus::BadCommand);
    }
    if (arguments.size() == 1 && first.contains(u'.'))
        return console.fail({CommandText::tr("There is no file called \"%1\".").arg(first)});
    return console.fail(
        {CommandText::tr("There is no command, file or example called \"%1\". See \"windfall --help\".")
             .arg(first)},
        ExitStatus::BadCommand);
}

} // namespace

bool wantsEditor(const QStringList& arguments)
{
    return arguments.isEmpty()
           || (arguments.size() == 1 && !findCommand(arguments.first()) && namesProject(arguments.first()));
}

ExitStatus runCommandLine(const QStringList& arguments, Console& console)
{
    const QString first = arguments.value(0);
    if (const std::optional<Command> command = findCommand(first))
        return parseAndRun(*command, arguments, console);
    if (first == markingProcessArgument)
        return ExitStatus(serveMarkingJob());
    if (asksForHelp(first) || first == u"help") {
        const std::optional<Command> topic = findCommand(arguments.value(1));
        console.print(topic ? helpFor(*topic) : generalHelp());
        return ExitStatus::Done;
    }
    if (first == u"--version" || first == u"-v") {
        console.print("windfall " + QCoreApplication::applicationVersion() + u'\n');
        return ExitStatus::Done;
    }
    return refuseUnknown(arguments, console);
}

} // namespace windfall::cli
