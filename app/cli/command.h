#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <limits>

namespace windfall::cli {

struct CommandText {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

struct Option {
    QString name;      // Without its dashes.
    QString valueName; // Empty if it takes no value.
    QString help;
    bool repeats = false; // Whether it may be given more than once.
};

// One row of the table in command_line.cpp, which parses the arguments and prints the help.
struct Command {
    static constexpr qsizetype anyNumber = std::numeric_limits<qsizetype>::max();

    QString name;
    QString arguments; // For the usage line: "IN OUT".
    qsizetype fewestArguments = 0;
    qsizetype mostArguments = 0;
    QString summary;
    QString details;
    QList<Option> options;
    // The positional arguments are those after the command's name, and their number has been checked.
    ExitStatus (*run)(const QCommandLineParser& given, Console& console) = nullptr;
};

Command runCommand();
Command convertCommand();
Command examplesCommand();
Command exercisesCommand();
Command markCommand();
Command fitCommand();
Command adviseCommand();

} // namespace windfall::cli
