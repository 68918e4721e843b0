// The fonts and translations, packed as they are on the site. The program names them by their paths.

import {download, downloadAndWait} from './downloads.js';
import {supplies} from './release.js';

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

    /**
     * What has been handed over is not kept here.
     * @param {string} path
     */
    waitFor(path) {
        const bytes = this.#atHand.get(path) ?? downloadAndWait(supplies[path]);
        this.#atHand.delete(path);
        this.#fetches.set(path, Promise.resolve());
        return bytes;
    }
}
