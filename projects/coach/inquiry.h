#pragma once

#include "blocks/number_text.h"
#include "interpreter/measuring/vector_length.h"
#include "projects/coach/advice.h"
#include "projects/coach/rehearsal.h"
#include "sprites/world/world.h"
#include <map>

namespace windfall::coach {

// The moment at which a run shows what is meant, and the variable to plot beside the sprite's y.
struct Moment {
    const Rehearsal* run = nullptr;
    int frame = 0;
    const VariableUse* variable = nullptr;
};

// What every kind of advice has to go on: the scripts, runs of them, and a bench on which to try touching.
class Inquiry {
public:
    // The frame at which the coach's own keys go down, by when most falls are over.
    static constexpr int keyFrame = 100;

    Inquiry(const Project& project, const InputScript& input, qint64 frames);

    const Project& project() const { return m_project; }
    const Outline& outline() const { return m_outline; }
    // Those with scripts, without the stage.
    QList<int> sprites() const;
    // The first few, since each is looked for in every step of a run.
    QList<const VariableUse*> velocities() const;
    QString nameOf(int sprite) const;

    // With the input that the coach was given.
    const Rehearsal& run() const { return m_run; }
    // With a key going down at keyFrame, for so many frames. Another may be held for a while before.
    const Rehearsal& runWithKey(const QString& key, int heldFrames, const QString& keyBefore = {});
    // Those that the project uses and that games jump with.
    QStringList jumpKeys() const;

    // Its tests for touching another sprite or a colour.
    Nodes groundTestsOf(int sprite) const;
    // The sprite that a test names. -1 for anything else.
    int spriteTestedBy(const Node& test) const;
    // That sprite's name, or the colour.
    QString nameTestedBy(const Node& test) const;
    bool hasMoves(int sprite) const;
    // What the test would say if its sprite were at this place, with all else as at that frame. Clones are
    // not there.
    bool wouldTouch(const Rehearsal& run, int frame, const Node& test, QPointF place);
    bool wouldTouch(const Rehearsal& run, int frame, int sprite, int other, QPointF place);
    // The first of its ground tests that holds there. Null if none does.
    const Node* groundAt(const Rehearsal& run, int frame, int sprite, QPointF place);

    // `text` is of the context "Coach". Its %1 is the block's sprite, and `words` follow from %2.
    void advise(const Node& block, const char* text, const QStringList& words = {},
                const Moment& moment = {});
    void adviseOnProject(const char* text);
    QList<Advice> takeAdvice() { return std::exchange(m_advice, {}); }

private:
    Target* placeOnBench(const Rehearsal& run, int frame, int sprite, QPointF place);

    const Project& m_project;
    Outline m_outline;
    qint64 m_workLeft;
    Rehearsal m_run;
    std::map<QString, Rehearsal> m_keyRuns;
    std::optional<World> m_bench;
    int m_triesLeft = 4000;
    QList<Advice> m_advice;
};

// With at most two decimals.

} // namespace windfall::coach
