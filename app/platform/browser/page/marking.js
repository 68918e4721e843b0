// Marks each submission in a worker, so that the page lives whatever the submission does.

/** @typedef {{language: string, seconds: number, megabytes: number}} Terms */
/** @typedef {{answer: Uint8Array, why: string}} End `why` is "time" or "memory" if a limit ended it. */

const idleMs = 10000;

export class Marking {
    mostWorkers = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);

    #code;
    /** @type {{worker: Worker, language: string, timer: number}[]} */
    #idle = [];

    /** @param {WebAssembly.Module} code */
    constructor(code) {
        this.#code = code;
    }

    /**
     * @param {Uint8Array} job
     * @param {Terms} terms
     * @param {(end: End) => void} onEnded
     * @returns {() => void} What cancels it.
     */
    start(job, terms, onEnded) {
        const worker = this.#takeIdle(terms.language) ?? new Worker(new URL('marking-worker.js', import.meta.url), {type: 'module'});
        let answer = new Uint8Array();
        let isOver = false;
        /** @param {string} why */
        const end = why => {
            if (isOver) return;
            isOver = true;
            clearTimeout(deadline);
            if (why === 'done') this.#keepIdle(worker, terms.language);
            else worker.terminate();
            if (why !== 'cancelled') onEnded({answer, why});
        };
        const deadline = setTimeout(() => end('time'), terms.seconds * 1000);
        worker.onerror = event => {
            event.preventDefault();
            end('crash');
        };
        worker.onmessage = ({data}) => {
            if (typeof data === 'string') return end(data);
            const before = answer;
            answer = new Uint8Array(before.length + data.length);
            answer.set(before);
            answer.set(data, before.length);
        };
        worker.postMessage({code: this.#code, job, terms}, [job.buffer]);
        return () => end('cancelled');
    }

    /** @param {string} language */
    #takeIdle(language) {
        const index = this.#idle.findIndex(idle => idle.language === language);
        if (index < 0) return undefined;
        const [{worker, timer}] = this.#idle.splice(index, 1);
        clearTimeout(timer);
        return worker;
    }

    /**
     * A worker never gives memory back, so one that has nothing to do soon goes.
     * @param {Worker} worker
     * @param {string} language
     */
    #keepIdle(worker, language) {
        const timer = setTimeout(() => {
            this.#idle = this.#idle.filter(idle => idle.worker !== worker);
            worker.terminate();
        }, idleMs);
        this.#idle.push({worker, language, timer});
    }
}
