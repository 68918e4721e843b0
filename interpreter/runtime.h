#pragma once

#include "interpreter/engine.h"
#include "interpreter/input.h"
#include "interpreter/pacer.h"
#include "sprites/audio/audio_output.h"
#include "sprites/world/world.h"

#include <QDateTime>
#include <QSet>

#include <functional>
#include <memory>

namespace windfall {

class Primitives;
struct RunState;

// Where a run reports to. Nothing comes back, so a run is the same with or without them.
struct Outputs {
    AudioOutput* audio = nullptr;
    // Every say or think that is not empty, with the full text of the block's value.
    std::function<void(const Sprite& speaker, const QString& text)> onSpeech;
};

struct RunOptions {
    quint32 seed = 1;
    QDateTime dateAtTimeZero = QDateTime::fromString(u"2024-01-01T00:00:00Z", Qt::ISODate);
    std::shared_ptr<const Primitives> primitives; // None: the standard ones.
    Engine engine = defaultEngine();
};

// The block that a run has stopped in front of, while it steps block by block.
struct NextBlock {
    SpriteId sprite;
    TargetId target = noTarget;
    BlockId block;
    QList<std::pair<QString, Value>> inputs; // By the input's name.
};

// A running project. It is a plain value: a copy goes on exactly as the original would, and shares
// lists, compiled scripts and the pen's bitmap with it. Time, input and outputs are handed in.
//
//     Runtime runtime(project);
//     runtime.apply(GreenFlag{});
//     for (int frame = 1; frame <= 30; ++frame)
//         runtime.runFrame(frameTimeMs(frame));
class Runtime {
public:
    explicit Runtime(const Project& project, const RunOptions& options = {});
    // A copy has no outputs, and an assignment keeps its own.
    Runtime(const Runtime& other);
    Runtime& operator=(const Runtime& other);
    ~Runtime();

    void setOutputs(Outputs outputs) { m_outputs = std::move(outputs); }

    // Acts at once. Scripts that it starts run in the next frame.
    void apply(const InputEvent& event);
    // A whole frame with the counting Pacer.
    void runFrame(double timeMs, const QList<InputEvent>& events = {});

    // The same in pieces: moves the clock on, ends timed bubbles and sounds, and applies the events.
    void beginFrame(double timeMs, const QList<InputEvent>& events = {});
    // Returns whether the frame is finished. If not, the pacer wanted a break or a block was stepped.
    bool continueFrame(Pacer& pacer);
    bool isInFrame() const;

    // Running scripts go on in their edited form. See World::applyEdit.
    void applyEdit(const Project& before, const Project& after);
    // A frame goes on for as long as the pacer allows, even after a redraw was asked for.
    void setTurbo(bool on);
    bool isTurbo() const;
    // continueFrame() returns in front of every block. The results stay the same.
    void setStepping(bool on);
    // Without the values of its inputs, which cost a copy of the run.
    std::optional<NextBlock> pausedBlock() const;
    std::optional<NextBlock> nextBlock() const;
    // What an input would give in the script that is paused. There must be one.
    Value evaluateWherePaused(const Input& input) const;

    const World& world() const;
    qint64 frame() const; // How many have begun.
    double timeMs() const;
    bool isRunning() const; // Whether any script is.
    // Whether frames would change nothing until the next input.
    bool isIdle() const;
    // The top blocks of the scripts that the sprite or its clones are running.
    QSet<BlockId> runningScripts(const SpriteId& sprite) const;
    // The text for the answer box, while a question is open. Empty if a bubble shows it.
    std::optional<QString> question() const;
    QStringList keysDown() const;
    bool isMouseDown() const;
    QPointF mousePos() const;
    // What went wrong in scripts since the green flag, each once, as sentences for the user.
    QStringList problems() const;

    // What a reporter would give now. It leaves the run untouched, so random blocks need their own seed.
    Value evaluate(const SpriteId& sprite, const Block& reporter, quint32 seed = 1) const;
    // What a monitor shows. Each is null or none if the thing is gone.
    std::optional<Value> monitorValue(const Monitor& monitor) const;
    const ValueList* monitorItems(const Monitor& monitor) const;

    // Roughly the memory that this copy holds and does not share with `earlier`.
    qint64 bytesBeyond(const Runtime* earlier) const;

private:
    std::unique_ptr<RunState> m_state;
    Outputs m_outputs;
};

} // namespace windfall
