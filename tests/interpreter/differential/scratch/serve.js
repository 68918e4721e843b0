// Answers each line of standard input, a Job, with the state lines of that run and then an empty line.
// If Scratch refuses the project or throws, the last line is {"error": ...}.
'use strict';

const readline = require('node:readline');

const {makeBlindRenderer, makeDeafAudioEngine, pretendToBeABrowser} = require('./blind_renderer');
const {CountingClock, countPasses, seedRandomBlocks} = require('./counting_clock');

// Scratch logs to standard output, which is for the answers.
console.log = console.info = console.warn = () => {};
const {Renderer, Storage, VirtualMachine} = require('./packages');

/**
 * @typedef {{frame: number, key?: string, mouse?: number[], down?: boolean, answer?: string}} InputEvent
 * @typedef {{project: string, seed: number, frames: number, input: InputEvent[]}} Job `project` is base64.
 */

/** @returns {Promise<void>} Resolves after all promises that can have done so. */
const afterPromises = () => new Promise(resolve => setImmediate(resolve));

/**
 * @param {string} name Scratch's name for a key.
 * @returns {string} The browser's.
 */
function browserKey(name) {
    if (name === 'space') return ' ';
    const capitalised = name[0].toUpperCase() + name.slice(1);
    if (name.endsWith(' arrow')) return `Arrow${capitalised.split(' ')[0]}`;
    return name.length > 1 ? capitalised : name;
}

/**
 * @param {any} target
 * @returns {object}
 */
function stateOf(target) {
    const ofType = (type, show) =>
        Object.fromEntries(
            Object.values(target.variables)
                .filter(variable => variable.type === type)
                .map(variable => [variable.name, show(variable.value)])
        );
    const state = {
        name: target.getName(),
        costume: target.getCurrentCostume().name,
        variables: ofType('', String),
        lists: ofType('list', items => items.map(String))
    };
    if (target.isStage) return state;
    for (const name of ['x', 'y', 'direction', 'size']) {
        state[name] = Number.isFinite(target[name]) ? target[name] : `${target[name]}`;
    }
    return {...state, clone: !target.isOriginal, visible: target.visible};
}

/** One project from its green flag on. */
class Run {
    #vm = new VirtualMachine();
    /** @type {{target: string, text: string}[]} */
    #said = [];
    /** @type {string[]} */
    #answers = [];
    #isAsking = false;

    /** @param {Job} job */
    async load(job) {
        const {runtime} = this.#vm;
        this.#vm.attachStorage(new Storage());
        this.#vm.attachRenderer(makeBlindRenderer(Renderer));
        this.#vm.attachAudioEngine(makeDeafAudioEngine());
        this.#vm.attachV2BitmapAdapter({});
        await this.#vm.loadProject(Buffer.from(job.project, 'base64'));
        runtime.renderer.draw();
        runtime.currentStepTime = 1000 / 30;
        runtime.on('QUESTION', question => (this.#isAsking = question !== null));
        countPasses(runtime.sequencer);
        seedRandomBlocks(runtime, job.seed);
        this.#overhearSpeech();
    }

    start() {
        this.#moveMouse([0, 0]);
        this.#vm.runtime.updateCurrentMSecs();
        this.#vm.greenFlag();
    }

    /**
     * @param {number} frame
     * @param {InputEvent[]} events
     * @returns {Promise<object>} The state afterwards.
     */
    async step(frame, events) {
        const {runtime} = this.#vm;
        events.forEach(event => this.#apply(event));
        if (this.#isAsking && this.#answers.length > 0) {
            this.#isAsking = false;
            runtime.emit('ANSWER', this.#answers.shift());
        }
        await afterPromises();
        try {
            runtime._step();
        } catch (error) {
            // This block throws whenever it starts a script. In a browser that only ends the frame early.
            if (!error.stack.includes('switchBackdropAndWait')) throw error;
        }
        await afterPromises();
        const backToFront = runtime.targets.toSorted((one, other) => one.getLayerOrder() - other.getLayerOrder());
        return {frame, said: this.#said.splice(0), targets: backToFront.map(stateOf)};
    }

    #overhearSpeech() {
        const blocks = this.#vm.runtime._primitives;
        for (const [opcode, run] of Object.entries(blocks)) {
            if (!/^looks_(say|think)/.test(opcode)) continue;
            blocks[opcode] = (inputs, utility) => {
                const text = `${inputs.MESSAGE}`;
                if (text !== '') this.#said.push({target: utility.target.getName(), text});
                return run(inputs, utility);
            };
        }
    }

    /** @param {InputEvent} event */
    #apply(event) {
        if ('answer' in event) this.#answers.push(event.answer);
        else if ('mouse' in event) this.#moveMouse(event.mouse, event.down);
        else this.#vm.postIOData('keyboard', {key: browserKey(event.key), isDown: event.down});
    }

    /**
     * @param {number[]} stagePosition Strictly inside the stage.
     * @param {boolean} [isDown]
     */
    #moveMouse([x, y], isDown) {
        const place = {x: 240 + x, y: 180 - y, canvasWidth: 480, canvasHeight: 360};
        this.#vm.postIOData('mouse', isDown === undefined ? place : {...place, isDown});
    }
}

/**
 * @param {Job} job
 * @returns {Promise<object[]>}
 */
async function trace(job) {
    const states = [];
    let clock = null;
    try {
        const run = new Run();
        await run.load(job);
        clock = new CountingClock();
        run.start();
        for (let frame = 1; frame <= job.frames; frame++) {
            clock.moveTo(frame);
            states.push(await run.step(frame, job.input.filter(event => event.frame === frame)));
        }
    } catch (error) {
        states.push({error: String(error?.stack ?? error)});
    }
    clock?.release();
    return states;
}

/** @returns {Promise<void>} */
async function serve() {
    pretendToBeABrowser();
    for await (const line of readline.createInterface({input: process.stdin})) {
        const states = await trace(JSON.parse(line));
        process.stdout.write(`${states.map(state => `${JSON.stringify(state)}\n`).join('')}\n`);
    }
}

serve();
