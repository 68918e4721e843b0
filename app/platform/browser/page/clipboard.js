// The system's clipboard. Qt holds the whole of a copy, and the system gets its text and its SVG.
// Qt's stays the right one until the user has been somewhere else.

import {readFiles} from './files.js';

/** @typedef {{text: string, svg: string, files: import('./files.js').PageFile[]}} Content */

const svgType = 'image/svg+xml';

export class Clipboard {
    #copied = {text: '', svg: ''};
    #isOwnCurrent = false;
    #isWriting = false;
    #mostBytes;

    /** @param {number} mostBytes */
    constructor(mostBytes) {
        this.#mostBytes = mostBytes;
        addEventListener('blur', () => this.#isOwnCurrent = false);
        for (const type of /** @type {const} */ (['copy', 'cut'])) {
            window.addEventListener(type, event => {
                event.stopImmediatePropagation();
                event.preventDefault();
                if (!this.#isWriting) return;
                event.clipboardData?.setData('text/plain', this.#copied.text);
                if (this.#copied.svg) event.clipboardData?.setData(svgType, this.#copied.svg);
            }, true);
        }
    }

    /**
     * @param {string} text
     * @param {string} svg
     */
    noteCopy(text, svg) {
        this.#copied = {text, svg};
        this.#isOwnCurrent = this.#isWriting = true;
        // The only way that works on plain http too, and for more than plain text.
        document.execCommand('copy');
        this.#isWriting = false;
    }

    /** @param {(content: Content | null) => void} onPaste With null if what Qt holds is right. */
    onPasteKey(onPaste) {
        window.addEventListener('paste', async event => {
            event.stopImmediatePropagation();
            event.preventDefault();
            const data = /** @type {DataTransfer} */ (event.clipboardData);
            const [text, svg, files] = [data.getData('text/plain'), data.getData(svgType), [...data.files]];
            const isOurs = !files.length && text.replaceAll('\r', '') === this.#copied.text && svg === this.#copied.svg;
            const content = isOurs ? null : {text, svg, files: files.length ? await readFiles(files, this.#mostBytes) : []};
            if (content) this.#copied = {text, svg};
            this.#isOwnCurrent = true;
            onPaste(content);
        }, true);
    }

    /** @param {(content: Content | null) => void} onRead */
    read(onRead) {
        if (this.#isOwnCurrent) onRead(null);
        else this.#readSystem().catch(() => null).then(onRead);
    }

    /** @returns {Promise<Content | null>} */
    async #readSystem() {
        const [item] = await navigator.clipboard.read();
        const text = item.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : '';
        const pictures = item.types.includes('image/png') ? [new File([await item.getType('image/png')], 'image.png')] : [];
        const content = {text, svg: '', files: await readFiles(pictures, this.#mostBytes)};
        this.#isOwnCurrent = true;
        return text || pictures.length ? content : null;
    }
}
