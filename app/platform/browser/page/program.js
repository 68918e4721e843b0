// Starts the compiled program, in a page or in a worker.

import makeProgram from './windfall.js';

const pagesInMegabyte = 16;

/**
 * @param {WebAssembly.Module} code
 * @param {number} megabytes The most memory that it may have.
 * @param {object} options For Emscripten and Qt. Its `page` has the parts that pagePart() finds.
 */
export async function runProgram(code, megabytes, options) {
    const wasmMemory = new WebAssembly.Memory({initial: 64 * pagesInMegabyte, maximum: megabytes * pagesInMegabyte});
    const state = {isOutOfMemory: false};
    wasmMemory.grow = pages => {
        state.isOutOfMemory = true;
        const before = WebAssembly.Memory.prototype.grow.call(wasmMemory, pages);
        state.isOutOfMemory = false;
        return before;
    };
    const instance = await new Promise((resolve, reject) => makeProgram({
        ...options,
        wasmMemory,
        /** @type {(imports: WebAssembly.Imports, onMade: (made: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, onMade) => void WebAssembly.instantiate(code, imports).then(onMade, reject)
    }).then(resolve, reject));
    instance.callMain([]);
    return state;
}
