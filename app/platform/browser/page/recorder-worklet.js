// Runs on the browser's sound thread, so a busy page loses nothing of a recording.

const valuesInPiece = 2048;

registerProcessor('recorder', class extends AudioWorkletProcessor {
    /** @type {number[]} */
    #values = [];

    /** @param {Float32Array[][]} inputs */
    process([[channel = new Float32Array()]]) {
        this.#values.push(...channel);
        if (this.#values.length >= valuesInPiece) this.port.postMessage(Float32Array.from(this.#values.splice(0)));
        return true;
    }
});
