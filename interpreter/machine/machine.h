#pragma once

#include "interpreter/machine/evaluator.h"

namespace windfall {

// Runs the turn's thread until it yields, sleeps or ends, and returns true. Returns false if it stopped
// for a break or a step instead; the same turn can then be run on.
bool runTurn(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn);

// Runs statements that leave a value in the register after their arguments, and returns that value.
Value evaluateCode(RunState& run, TargetId target, const Program& program, int first,
                   std::vector<Value> arguments = {});

// The part of a turn that the short cuts work on too. Its Turn is brought up to date when the Machine ends.
//
// A short cut may take a step only while `stepsToQuestion` stays above 0, and make a call only below both
// limits. Anything else is left to Machine::perform(), which therefore makes every decision.
struct Core {
    // Closes the innermost call, and returns the instruction that made it.
    const Instruction& popCall()
    {
        --nextFrame;
        nextFrame->callerWarps = true;
        places.window() -= nextFrame->call->place.bytes();
        return *nextFrame->call;
    }

    Places places;
    CallFrame* firstFrame = nullptr;
    CallFrame* nextFrame = nullptr; // From here on, each is ready for a caller without screen refresh.
    CallFrame* endOfFrames = nullptr;
    const char* highestWindow = nullptr;
    quint64* actions = nullptr;
    int stepsToQuestion = 0;
    bool warps = false;
    void* nativeStack = nullptr; // Where machine code was entered.
};

// Runs one thread for one turn. It relies on these invariants:
// - Every operand and jump is valid, and every routine ends in Return. The compiler sees to that.
// - There are Program::mostRegisters registers from the window on.
// - Variables and lists stay where they are for the whole turn: edits come between turns or in breaks,
//   and a block that deletes the running clone ends the turn.
// - Only parameters and loop counters live in registers from one block to the next. A waiting block
//   evaluates its inputs again, so a turn can end at any site. A reporter that sleeps keeps all registers.
class Machine {
public:
    // In place of a statement's number, when the thread has come to rest or ended.
    static constexpr int leftTurn = -1;

    Machine(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn, const Program& program);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    // Does one statement, and returns the next.
    int perform(int number);
    // Goes on from a statement in machine code, if there is any, and returns the one that is next then.
    int hurry(int number, int stepsTaken);
    // One and then the other.
    int performAndHurry(int number);
    // Runs a Command, and says whether the thread just goes on. If not, perform() must come next, and does
    // the rest.
    bool tryCommand(int call)
    {
        m_flow = m_evaluator.command(call);
        if (m_flow != Flow::Next) [[unlikely]]
            return false;
        ++*m_core.actions;
        if (m_turn.thread.wait.hasBegun)
            m_turn.thread.wait = {};
        return true;
    }
    bool wasInterrupted() const { return m_isInterrupted; }

    Evaluator& evaluator() { return m_evaluator; }
    Core& core() { return m_core; }
    RunState& run() { return m_call.run; }
    const Program& program() const { return m_program; }

private:
    using Phase = Position::Phase;

    int runCommand(const Statement& statement, int next);
    int retry(int site);

    bool countStep();
    bool askPacer(qint64 steps);
    int call(int number);
    bool mayEnterWithRefresh(const Statement& statement);
    bool isRecursive(const Site& callSite) const;
    int endCall(const Statement& statement);
    qsizetype openCalls() const { return m_core.nextFrame - m_core.firstFrame; }
    void addFrames();
    qsizetype base();
    void placeWindow(qsizetype base);
    int restAt(Position position);
    int finish();

    Core m_core;
    BlockCall m_call;
    Evaluator m_evaluator;
    Turn& m_turn;
    const Program& m_program;
    Flow m_flow = Flow::Next; // Anything else is still to be followed.
    bool m_isInterrupted = false;
};

} // namespace windfall
