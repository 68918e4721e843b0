// The other side of marking.js. It sends the pieces of each answer, and then a word for how the job ended.

import {Supplies} from './supplies.js';
import {runProgram} from './program.js';

const worker = {
    language: '',
    /** @param {Uint8Array} bytes */
    addToAnswer: bytes => postMessage(bytes),
    /** @type {((job: Uint8Array) => void) | undefined} The program sets it. */
    doJob: undefined
};

/** @type {{isOutOfMemory: boolean} | undefined} */
let program;

onmessage = async ({data: {code, job, terms}}) => {
    try {
        worker.language = terms.language;
        if (!program) {
            const supplies = new Supplies();
            await supplies.takeKeptTranslations();
            program = await runProgram(code, terms.megabytes, {page: {worker, supplies}});
        }
        worker.doJob?.(job);
        postMessage('done');
    } catch {
        postMessage(program?.isOutOfMemory ? 'memory' : 'crash');
    }
};
