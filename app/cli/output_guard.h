#pragma once

#include "blocks/result.h"

#include <QStringList>

// Keeps a command from writing over work. After `--csv class/*.sb3`, say, the shell has made a pupil's
// project the report's name.

namespace windfall::cli {

enum class OutputKind { Table, Page, Picture, Animation, States, ScriptText };

struct Output {
    QString path; // Empty and "-" are passed over.
    OutputKind kind;
};

// Fails if an output is an input, another output, or a file that holds something of another kind.
Result<> checkOutputs(const QStringList& inputs, const QList<Output>& outputs);

} // namespace windfall::cli
