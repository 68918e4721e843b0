// The page round the editor's window: its title and size, the full screen, and the ways in which it ends.

import {styleDialogs} from './dialogs.js';

export class Frame {
    isTablet = matchMedia('(pointer: coarse)').matches;
    licences = new URL('licences.html', location.href).href;
    isStopped = false;

    #screen;
    #onStopped;
    #isModified = false;
    #leastWidth = 0;

    /**
     * @param {HTMLElement} screen
     * @param {import('./store.js').Store} store
     * @param {() => void} onStopped
     */
    constructor(screen, store, onStopped) {
        this.#screen = screen;
        this.#onStopped = onStopped;
        // The program's own faults are traps, or C++ exceptions, which are not errors to JavaScript.
        /** @param {unknown} fault */
        const stopIfOurs = fault => {
            if (fault instanceof WebAssembly.RuntimeError || fault instanceof RangeError || typeof fault === 'number' ||
                (fault instanceof Error && fault.name === 'InternalError')) this.stop();
        };
        addEventListener('error', event => stopIfOurs(event.error));
        addEventListener('unhandledrejection', event => stopIfOurs(event.reason));
        addEventListener('beforeunload', event => {
            if (this.#isModified && store.isFailing && !this.isStopped) event.preventDefault();
        });
        matchMedia('(orientation: portrait)').addEventListener('change', () => this.#fitTablet());
    }

    // Nothing may be kept after this, since the program's memory cannot be trusted.
    stop() {
        this.isStopped = true;
        this.#screen.inert = true;
        this.#onStopped();
    }

    /**
     * A hidden page may be ended at any time, with no further event.
     * @param {(nothing: null) => void} keepWork
     */
    beforeHiding(keepWork) {
        const keep = () => this.isStopped || keepWork(null);
        document.addEventListener('visibilitychange', () => document.hidden && keep());
        addEventListener('beforeunload', keep);
        addEventListener('pagehide', keep, true);
    }

    /**
     * @param {string} title
     * @param {boolean} isModified
     * @param {number} leastWidth
     * @param {number} leastHeight
     */
    follow(title, isModified, leastWidth, leastHeight) {
        if (!this.#leastWidth) styleDialogs(this.#screen);
        document.title = title;
        this.#isModified = isModified;
        this.#leastWidth = leastWidth;
        Object.assign(this.#screen.style, {minWidth: `${leastWidth}px`, minHeight: `${leastHeight}px`});
        this.#fitTablet();
    }

    // A tablet that is held upright shrinks the editor to fit.
    #fitTablet() {
        const sides = [screen.width, screen.height];
        const width = matchMedia('(orientation: portrait)').matches ? Math.min(...sides) : Math.max(...sides);
        const meta = /** @type {HTMLMetaElement} */ (document.querySelector('meta[name=viewport]'));
        const content = `width=${width < this.#leastWidth ? this.#leastWidth : 'device-width'}`;
        if (meta.content !== content) meta.content = content;
    }

    /**
     * Where the browser says no, the stage still fills the page.
     * @param {boolean} on
     * @param {(nothing: null) => void} onLeft
     */
    fillScreen(on, onLeft) {
        document.onfullscreenchange = on ? () => document.fullscreenElement || onLeft(null) : null;
        if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
        else if (document.fullscreenElement) document.exitFullscreen();
    }
}
