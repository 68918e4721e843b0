// Scratch's own renderer with no screen behind it. Fencing, touching, picking and layers are worked out
// on the processor, so they are the real ones. Every costume must be a PNG without clear pixels.
'use strict';

/**
 * An object that has every method and ignores all calls, apart from what `known` gives.
 * @param {Record<string, unknown>} known
 * @returns {any}
 */
function obliging(known) {
    return new Proxy(known, {
        get: (target, name) => (name in target || typeof name === 'symbol' ? target[name] : () => ({}))
    });
}

class SolidImageData {
    /**
     * @param {number} width
     * @param {number} height
     */
    constructor(width, height) {
        this.width = width;
        this.height = height;
        this.data = new Uint8ClampedArray(width * height * 4).fill(255);
    }
}

class BlindCanvas {
    width = 480;
    height = 360;
    clientWidth = 480;
    clientHeight = 360;

    /** @returns {any} A context for drawing in 2D or with WebGL. */
    getContext() {
        return obliging({
            canvas: this,
            getImageData: () => new SolidImageData(this.width, this.height),
            getSupportedExtensions: () => [],
            getExtension: () => null,
            measureText: text => ({width: 7 * text.length})
        });
    }
}

/**
 * @param {Blob} png
 * @returns {Promise<{width: number, height: number}>}
 */
async function sizeOfPng(png) {
    const header = new DataView(await png.arrayBuffer());
    return {width: header.getUint32(16), height: header.getUint32(20)};
}

/** Gives Node the few browser names that the renderer and the costume loader use. */
function pretendToBeABrowser() {
    Object.assign(globalThis, {
        window: {devicePixelRatio: 1, location: {hostname: ''}},
        document: {createElement: () => new BlindCanvas()},
        createImageBitmap: sizeOfPng,
        ImageData: SolidImageData,
        HTMLCanvasElement: BlindCanvas,
        HTMLImageElement: class {},
        HTMLVideoElement: class {}
    });
}

/**
 * @param {any} Renderer The class that `@scratch/scratch-render` exports.
 * @returns {any}
 */
function makeBlindRenderer(Renderer) {
    class BlindRenderer extends Renderer {
        _createGeometry() {}

        onNativeSizeChanged() {}

        /**
         * Clicks go through bubbles, whose size depends on the fonts at hand.
         * @param {number} x
         * @param {number} y
         * @returns {number | false}
         */
        pick(x, y) {
            const costumes = this._drawList.filter(id => !this._allDrawables[id].skin?.setTextBubble);
            return super.pick(x, y, undefined, undefined, costumes);
        }

        /** Does only what scripts can notice of a frame: it brings the sprites' transforms up to date. */
        draw() {
            for (const id of this._visibleDrawList) this._allDrawables[id].getUniforms();
        }
    }
    return new BlindRenderer(new BlindCanvas());
}

/** @returns {any} A sound engine with no loudspeaker and no microphone. */
function makeDeafAudioEngine() {
    return {createBank: () => obliging({}), getLoudness: () => -1};
}

module.exports = {makeBlindRenderer, makeDeafAudioEngine, pretendToBeABrowser};
