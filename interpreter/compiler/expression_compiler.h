#pragma once

#include "interpreter/compiler/program_builder.h"

namespace windfall {

// Compiles reporters. An operand that it returns is good until the caller's RegisterScope ends.
// A reporter whose primitive also has a command runs that first, and may so put its thread to sleep.
class ExpressionCompiler {
public:
    using Jumps = ProgramBuilder::Jumps;

    explicit ExpressionCompiler(ProgramBuilder& builder) : m_builder(builder) {}

    // Comes before the inputs of each block of a stack.
    void beginBlock(const Block& block) { m_blockMaySleep = maySleep(block); }
    // Whether other scripts may run while that block's inputs are evaluated.
    bool blockMaySleep() const { return m_blockMaySleep; }

    // A null or empty input is undefined. Variables, parameters and literals need no code.
    Operand value(const Input* input);
    void valueInto(const Input* input, Operand result);
    // The named inputs of a block. As in Scratch they are evaluated in the file's order, with any others.
    std::vector<Operand> inputs(const Block& block, const QStringList& names);
    // Code that jumps if the input's truth is `wanted`.
    Jumps jumpIf(const Input* input, bool wanted);
    // The Op::Reporter or Op::Command for a block, after the code for its inputs. None if its list or
    // variable is gone.
    std::optional<Instruction> primitiveCall(const Block& block, const Primitive& primitive);

    // Whether the input has a value to give, which an empty slot or an unknown reporter has not.
    bool hasValue(const Input* input);
    // Whether evaluating it could change the run, by drawing a random number for one.
    bool leavesTraces(const Input& input) const;
    // Evaluates those of a block's inputs that leave traces, and drops the values.
    void leaveTraces(const Block& block);

private:
    std::optional<Operand> withoutCode(const Input* input);
    bool isKnownReporter(const Block& block) const;
    bool leavesTraces(const Block& block) const;
    bool maySleep(const Block& block) const;
    void reporterInto(const Block& block, Operand result);
    Operand valueKeptThroughSleep(const Input& input);
    void addSleep(const Instruction& command);
    void mathsInto(const Block& block, Operand result);
    Operand asNumber(Operand operand);
    int jumpOnComparison(const Block& block, bool isLess, const QStringList& names, bool wanted);
    Jumps jumpIfBoth(const Block& block, bool isAnd, bool wanted);

    ProgramBuilder& m_builder;
    bool m_blockMaySleep = false;
};

bool isMouth(const Input& input);
// The block in a slot, if there is one.
const Block* reporterIn(const Input* input);

} // namespace windfall
