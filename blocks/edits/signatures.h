#pragma once

#include "blocks/catalogue.h"

namespace windfall {

// A piece of a custom block's label, as the dialog edits it.
struct SignaturePart {
    enum class Kind { Words, Value, Number, Boolean }; // Only projects from Scratch 2 have Number.

    Kind kind = Kind::Words;
    QString text;
    QString parameterId;
};

QList<SignaturePart> signatureOf(const Procedure& procedure);
Procedure procedureFrom(const QList<SignaturePart>& signature, bool warp);

// The signatures that these scripts define, in their order. Of two with one code only the first
// runs, and only it is found.
QList<Procedure> proceduresIn(const Scripts& scripts);
const Block* findDefinition(const Scripts& scripts, const QString& code);

Block makeDefinition(const Procedure& procedure);
Block makeCall(const Catalogue& catalogue, const Procedure& procedure);
Block makeParameterReporter(const SignaturePart& parameter);

// How many calls would be left without a definition if `removed`, now outside `rest`, were deleted.
int callsLeftBehind(const Scripts& rest, const Stack& removed);

// Gives a definition another signature. Calls keep the inputs that remain, and the definition's
// reporters follow their parameters' new names. Reporters in inputs that are gone are set free.
// A second definition of a block takes along only the calls in its own script.
void changeSignature(const Catalogue& catalogue, Scripts& scripts, const BlockId& definition,
                     const Procedure& procedure);

} // namespace windfall
