#pragma once

#include "interpreter/engine.h"
#include "interpreter/pacer.h"
#include "interpreter/state/devices.h"
#include "interpreter/state/questions.h"
#include "interpreter/state/random.h"
#include "interpreter/state/sound_players.h"

#include <QDateTime>

namespace windfall {

// A thread's turn. The thread is taken out of the list for it, because a script that restarts itself
// goes on to its next yield while its replacement already stands in its place.
struct Turn {
    Turn(Thread&& thread, size_t place)
        : thread(std::move(thread)), place(place), callsAtStart(std::ssize(this->thread.frames))
    {
    }

    Thread thread;
    size_t place = 0;
    qsizetype callsAtStart = 0;
    qint64 steps = 0; // Up to the last question to the pacer.
    int stepsToQuestion = Pacer::stepsBetweenQuestions;
    qint64 callsWithRefresh = 0; // They are no steps to Scratch, so they have a count of their own.
    // The waiting block that was last tried again at once, and the step count then.
    int retriedSite = -1;
    qint64 retriedAtStep = 0;
    bool isSpent = false; // It was made to give way, which ends the frame after this pass.
};

// How far the present frame has got, so that it can be left and taken up again.
struct FrameProgress {
    int passes = 0;
    bool isInPass = false;
    size_t nextThread = 0;
    std::optional<size_t> endOfPass; // After `stop all`: threads started since then wait for the next pass.
    bool anyCanGoOn = true;
    bool anyFinished = false;
    bool isLastPass = false;
    bool isCutShort = false;    // The frame ends after this turn, in mid-pass.
    int clonesMade = 0;         // In this pass.
    bool isOutOfMemory = false; // Everything is to stop after this turn.
    std::optional<Turn> turn;
};

// When next to count the run's values: see hasOutgrownMemory().
struct MemoryWatch {
    quint64 actionsAtLastCount = 0;
    qsizetype valuesAtLastCount = 0;
    qsizetype addedInBulk = 0; // Since then. An action adds one value at most, apart from these.
};

// When next to count the run's text, and what the last count found: see allowsText().
struct TextWatch {
    qint64 bytesMade = 0; // Since then, at most.
    qint64 frameOfCount = 0;
    bool isFull = false;
};

// How much machine code has been made in a frame: see native/compile_budget.h.
struct CompileWatch {
    qint64 frame = 0;
    int work = 0;
};

// Everything about a run, as a plain value. Copying it is all that rewind needs.
struct RunState {
    World world;
    std::shared_ptr<const Primitives> primitives;
    std::vector<std::shared_ptr<const Program>> programs; // By sprite.
    QHash<SpriteId, Scripts> paletteScripts;              // Clicked in the palette, and maybe still running.
    Engine engine = Engine::Bytecode;
    bool isStepping = false;
    bool isTurbo = false;

    std::vector<Thread> threads; // In the order of their turns.
    ThreadId nextThreadId = 1;
    Ticket nextTicket = 1;
    qint64 frame = 0;
    std::optional<FrameProgress> progress;
    // Counts what scripts do besides setting variables, to tell a pass that did nothing.
    quint64 actions = 0;
    MemoryWatch memory;
    TextWatch text;
    CompileWatch compiling;

    QDateTime dateAtTimeZero;
    double nowMs = 0;
    // What `timer` reads. It is still the last frame's while input and edge-triggered hats are handled.
    double timerNowMs = 0;
    double timerStartMs = 0;
    double nextBubbleEndMs = std::numeric_limits<double>::infinity();

    Random random;
    Keyboard keyboard;
    Mouse mouse;
    SoundPlayers sounds;
    Questions questions;
    double counter = 0;
    QStringList problems;

    const Program& programOf(TargetId target) const { return *programs[size_t(world.target(target).sprite)]; }
    double timerSeconds() const { return (timerNowMs - timerStartMs) / 1000; }
    void noteProblem(const QString& problem)
    {
        if (!problems.contains(problem))
            problems.append(problem);
    }
};

} // namespace windfall
