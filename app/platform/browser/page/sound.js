// The speaker and the microphone, through Web Audio.

// Enough to bridge a slow frame, and little enough that a sound is not heard late.
const secondsAhead = 0.1;
const leadSeconds = 0.02;
const patienceMs = 2000;

class Speaker {
    #rate;
    #onLost;
    /** @type {AudioContext | undefined} */
    #context;
    #playedUntilFrame = 0;
    /** @type {number | undefined} When the device was last found not to run, while there is sound. */
    #unheardAtMs;
    #unheardMs = 0;

    /**
     * @param {number} rate
     * @param {(nothing: null) => void} onLost
     */
    constructor(rate, onLost) {
        this.#rate = rate;
        this.#onLost = onLost;
        // A browser lets sound begin only at a click or a key.
        for (const type of ['pointerup', 'touchend', 'keydown']) addEventListener(type, () => this.#open(), true);
    }

    #open() {
        this.#context ??= new AudioContext({sampleRate: this.#rate});
        if (this.#context.state !== 'running') this.#context.resume().catch(() => undefined);
    }

    framesWanted() {
        if (this.#context?.state !== 'running') return this.#framesUnheard();
        this.#unheardAtMs = undefined;
        this.#unheardMs = 0;
        const now = this.#context.currentTime;
        if (this.#playedUntilFrame < now * this.#rate) this.#playedUntilFrame = Math.ceil((now + leadSeconds) * this.#rate);
        return Math.max(0, Math.floor((now + secondsAhead) * this.#rate) - this.#playedUntilFrame);
    }

    // Sounds keep their time while nothing can be heard.
    #framesUnheard() {
        const nowMs = performance.now();
        const elapsedMs = Math.min(nowMs - (this.#unheardAtMs ?? nowMs), 1000);
        this.#unheardAtMs = nowMs;
        const before = this.#unheardMs;
        if (this.#context) this.#unheardMs += elapsedMs;
        if (before < patienceMs && this.#unheardMs >= patienceMs) setTimeout(() => this.#onLost(null));
        return Math.round(elapsedMs / 1000 * this.#rate);
    }

    /** @param {Float32Array} values Left and right in turn, for the frames that were wanted. */
    play(values) {
        if (this.#context?.state !== 'running' || this.#unheardAtMs !== undefined || !values.length) return;
        const buffer = this.#context.createBuffer(2, values.length / 2, this.#rate);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let frame = 0; frame < channel.length; frame++) channel[frame] = values[2 * frame + side];
        }
        const source = new AudioBufferSourceNode(this.#context, {buffer});
        source.connect(this.#context.destination);
        source.start(this.#playedUntilFrame / this.#rate);
        this.#playedUntilFrame += buffer.length;
    }

    rest() {
        this.#unheardAtMs = undefined;
    }
}

export class Sound {
    /**
     * @param {number} rate
     * @param {(nothing: null) => void} onLost
     */
    speaker(rate, onLost) {
        return new Speaker(rate, onLost);
    }

    /**
     * @param {(heard: {rate: number, values: Float32Array} | null) => void} onHeard With null after a failure.
     * @returns {() => void} What stops it.
     */
    listen(onHeard) {
        const context = new AudioContext();
        const opening = (async () => {
            const audio = {echoCancellation: false, noiseSuppression: false};
            const stream = await navigator.mediaDevices.getUserMedia({audio});
            stream.getAudioTracks()[0].onended = () => onHeard(null);
            return stream;
        })();
        opening.then(async stream => {
            await context.audioWorklet.addModule(new URL('recorder-worklet.js', import.meta.url));
            const recorder = new AudioWorkletNode(context, 'recorder', {channelCount: 1, channelCountMode: 'explicit'});
            recorder.port.onmessage = ({data}) => onHeard({rate: context.sampleRate, values: data});
            context.createMediaStreamSource(stream).connect(recorder).connect(context.destination);
            await context.resume();
        }).catch(() => onHeard(null));
        return () => {
            opening.then(stream => stream.getTracks().forEach(track => track.stop()), () => undefined);
            context.close();
        };
    }
}
