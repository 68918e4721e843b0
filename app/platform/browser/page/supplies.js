// The fonts and translations, packed as they are on the site. The program names them by their paths.

import {download, downloadAndWait, keptDownload} from './downloads.js';
import {supplies} from './release.js';

const isTranslation = (/** @type {string} */ path) => path.startsWith('translations/');

export class Supplies {
    /** @type {Map<string, Uint8Array>} */
    #atHand = new Map();
    /** @type {Map<string, Promise<void>>} */
    #fetches = new Map();

    /**
     * @param {string[]} paths
     * @param {(count: number) => void} [onBytes]
     */
    async fetch(paths, onBytes) {
        for (const path of paths.filter(path => !this.#fetches.has(path)))
            this.#fetches.set(path, download(supplies[path], onBytes).then(bytes => void this.#atHand.set(path, bytes)));
        await Promise.all(paths.map(path => this.#fetches.get(path)));
    }

    /**
     * @param {string[]} paths
     * @param {(hasCome: boolean) => void} then
     */
    fetchThen(paths, then) {
        this.fetch(paths).then(() => then(true), () => then(false));
    }

    // The language can change at any moment, and waiting for a file does not work offline.
    async takeKeptTranslations() {
        await Promise.all(Object.keys(supplies).filter(isTranslation).map(async path => {
            const bytes = await keptDownload(supplies[path]);
            if (bytes) this.#atHand.set(path, bytes);
        }));
    }

    /**
     * The program asks only once for a font.
     * @param {string} path
     */
    waitFor(path) {
        const bytes = this.#atHand.get(path) ?? downloadAndWait(supplies[path]);
        if (!isTranslation(path)) this.#atHand.delete(path);
        this.#fetches.set(path, Promise.resolve());
        return bytes;
    }
}
