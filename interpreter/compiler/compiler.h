#pragma once

#include "interpreter/compiler/program.h"
#include "interpreter/primitives/primitives.h"
#include "sprites/model/project.h"

namespace windfall {

// What names in a script can refer to, and what its blocks do.
struct CompileContext {
    const Sprite& sprite;
    const Sprite& stage;
    std::shared_ptr<const Primitives> primitives;
    bool forStepping = false;
};

// One routine for each script, in their order. Any script compiles: a block that we do not know, or
// whose variable is gone, evaluates its inputs and does nothing.
Program compileScripts(const CompileContext& context, const Scripts& scripts);

// Statements, with no bytecode, that leave the input's value in the register after the parameters.
Program compileInput(const CompileContext& context, const Input& input, const QStringList& parameters = {});

} // namespace windfall
