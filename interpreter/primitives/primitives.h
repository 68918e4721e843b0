#pragma once

#include "blocks/catalogue.h"

#include <functional>
#include <map>
#include <memory>

namespace windfall {

class BlockCall;

// What a thread does after a command.
enum class Flow {
    Next,
    Retry,          // Gives way, then evaluates the block's inputs and calls it again.
    RetryNextFrame, // The same, but not before the next frame.
    Sleep,          // Goes on below the block once Thread::wait is over, in the next frame at the earliest.
    Stop,
};

// A block's behaviour. Arithmetic, variables and control flow are part of compiler/ir.h instead.
struct Primitive {
    using Command = std::function<Flow(BlockCall&)>;
    using Reporter = std::function<Value(BlockCall&)>;

    QStringList arguments; // The names of its inputs and fields, in the order in which it gets them.
    Command command;
    Reporter reporter; // For a hat, its condition: the hat starts when that turns true.
    bool leavesTraces = false;
    bool isHat = false;
    bool restarts = false; // The hat restarts its running script, where others are ignored.
};

// The behaviour of a catalogue's blocks. Each category registers its own. To add one, make a Primitives
// for a catalogue that has its rows, register them, and pass it in RunOptions.
class Primitives {
public:
    // With all the standard categories registered.
    explicit Primitives(Catalogue catalogue = Catalogue::standard());
    Primitives(const Primitives&) = delete;
    Primitives& operator=(const Primitives&) = delete;

    // A command may return a Flow, or nothing for Flow::Next.
    template <typename Function>
    void addCommand(const QString& opcode, Function function)
    {
        add(opcode).command = [function](BlockCall& call) {
            if constexpr (std::is_void_v<decltype(function(call))>) {
                function(call);
                return Flow::Next;
            } else {
                return function(call);
            }
        };
    }
    void addReporter(const QString& opcode, Primitive::Reporter reporter);
    // For one that draws a random number or otherwise changes the run, so it is never skipped.
    void addReporterWithTraces(const QString& opcode, Primitive::Reporter reporter);
    // For a block that has no row to name them.
    void nameArguments(const QString& opcode, QStringList names) { add(opcode).arguments = std::move(names); }
    enum class WhileRunning { Restart, Ignore };
    void addHat(const QString& opcode, WhileRunning whileRunning);
    void addEdgeHat(const QString& opcode, Primitive::Reporter condition);

    const Catalogue& catalogue() const { return m_catalogue; }
    // Null if the block has none.
    const Primitive* find(const QString& opcode) const;
    // In the order in which each frame looks at them.
    const std::vector<const Primitive*>& edgeHats() const { return m_edgeHats; }

private:
    Primitive& add(const QString& opcode);

    Catalogue m_catalogue;
    std::map<QString, Primitive> m_primitives;
    std::vector<const Primitive*> m_edgeHats;
};

} // namespace windfall
