// Puts Scratch on the clock and the random numbers of `windfall run`; see docs/command-line.md.
'use strict';

const PASSES_IN_A_FRAME = 200;
const TOO_LONG = Number.MAX_VALUE;

/** Stands in for Date.now and setTimeout until it is released. */
class CountingClock {
    #nowMs = 0;
    /** @type {Set<{dueMs: number, ring: () => void}>} */
    #alarms = new Set();
    #real = {now: Date.now, setTimeout, clearTimeout};

    constructor() {
        Date.now = () => Date.UTC(2024, 0, 1) + this.#nowMs;
        globalThis.clearTimeout = alarm => this.#alarms.delete(alarm) || this.#real.clearTimeout.call(null, alarm);
        globalThis.setTimeout = (ring, delayMs) => {
            const alarm = {dueMs: this.#nowMs + Math.max(delayMs | 0, 0), ring};
            this.#alarms.add(alarm);
            return alarm;
        };
    }

    /** @param {number} frame */
    moveTo(frame) {
        this.#nowMs = Math.trunc((frame * 1000) / 30);
        for (const alarm of [...this.#alarms].sort((one, other) => one.dueMs - other.dueMs)) {
            if (alarm.dueMs <= this.#nowMs && this.#alarms.delete(alarm)) alarm.ring();
        }
    }

    release() {
        Date.now = this.#real.now;
        globalThis.setTimeout = this.#real.setTimeout;
        globalThis.clearTimeout = this.#real.clearTimeout;
    }
}

/**
 * Limits a frame by its passes. Without screen refresh, a block that is still waiting on its second try
 * ends the turn and the frame. The limit on steps is left out: random projects never come near it.
 * @param {any} sequencer
 */
function countPasses(sequencer) {
    const frame = {passes: 0, isCutShort: false};
    sequencer.timer = {
        start: () => Object.assign(frame, {passes: 0, isCutShort: false}),
        timeElapsed: () => (frame.isCutShort || ++frame.passes > PASSES_IN_A_FRAME ? TOO_LONG : 0)
    };

    let waitingBlock = null;
    sequencer.stepToProcedure = (thread, code) => {
        if (thread.peekStackFrame().warpMode) waitingBlock = null;
        Object.getPrototypeOf(sequencer).stepToProcedure.call(sequencer, thread, code);
    };
    sequencer.stepThread = thread => {
        let hasGivenUp = false;
        waitingBlock = null;
        thread.warpTimer = {
            timeElapsed() {
                const block = thread.peekStack();
                const isEnteringCall = thread.blockContainer.getBlock(block)?.opcode === 'procedures_definition';
                const isWaiting = !thread.peekStackFrame().isLoop && !isEnteringCall;
                hasGivenUp ||= isWaiting && waitingBlock === block;
                waitingBlock = isWaiting ? block : null;
                return hasGivenUp ? TOO_LONG : 0;
            }
        };
        Object.getPrototypeOf(sequencer).stepThread.call(sequencer, thread);
        frame.isCutShort ||= hasGivenUp;
    };
}

/**
 * The mulberry32 generator.
 * @param {number} seed
 * @returns {() => number}
 */
function seededRandom(seed) {
    let counter = seed >>> 0;
    return () => {
        counter = (counter + 0x6d2b79f5) >>> 0;
        const first = Math.imul(counter ^ (counter >>> 15), counter | 1);
        const second = first ^ (first + Math.imul(first ^ (first >>> 7), first | 61));
        return ((second ^ (second >>> 14)) >>> 0) / 0x100000000;
    };
}

/**
 * Seeds Math.random for the blocks that pick something. Other blocks use it for ids, which must not count.
 * @param {any} runtime
 * @param {number} seed
 */
function seedRandomBlocks(runtime, seed) {
    const picksSomething = /^(operator_random|motion_|data_.*list|looks_switchbackdrop)/;
    const [seeded, unseeded] = [seededRandom(seed), Math.random];
    for (const [opcode, run] of Object.entries(runtime._primitives)) {
        if (!picksSomething.test(opcode)) continue;
        runtime._primitives[opcode] = (...parameters) => {
            Math.random = seeded;
            const result = run(...parameters);
            Math.random = unseeded;
            return result;
        };
    }
}

module.exports = {CountingClock, countPasses, seedRandomBlocks};
