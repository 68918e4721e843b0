#pragma once

#include "blocks/result.h"

#include <QByteArrayList>

namespace windfall::fuzzing {

// One kind of file that users bring, as the fuzzer tries it.
struct Reader {
    QString name;
    // Reads the file and uses what it holds as the product would. A refusal is given back.
    // A broken promise, such as a project that opens but not after it is saved, aborts the program.
    Result<> (*exercise)(const QByteArray& bytes);
    // Sound files of this kind to start from.
    QByteArrayList (*seeds)();
};

QList<Reader> allReaders();

} // namespace windfall::fuzzing
