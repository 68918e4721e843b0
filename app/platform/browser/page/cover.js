// What the page shows in place of the program: a progress bar, or what went wrong.

import {languageFor, textsIn} from './texts.js';

export class Cover {
    #element = /** @type {HTMLElement} */ (document.getElementById('cover'));
    #bar = /** @type {HTMLProgressElement} */ (this.#element.querySelector('progress'));
    #line = /** @type {HTMLElement} */ (this.#element.querySelector('p'));
    #button = /** @type {HTMLButtonElement} */ (this.#element.querySelector('button'));
    #texts = textsIn(languageFor(''));

    /** @param {import('./texts.js').Language} language */
    speak(language) {
        this.#texts = textsIn(language);
        document.documentElement.lang = language.replace('_', '-');
        this.#bar.ariaLabel = this.#line.textContent = this.#texts.loading;
    }

    /** @param {number} share From 0 to 1. */
    showProgress(share) {
        this.#bar.value = share;
    }

    /** @param {'unreachable' | 'oldBrowser' | 'stopped'} fault */
    showFault(fault) {
        this.#element.hidden = this.#button.hidden = false;
        this.#bar.hidden = true;
        this.#line.textContent = this.#texts[fault];
        this.#button.textContent = this.#texts.again;
        this.#button.onclick = () => location.reload();
        this.#button.focus();
    }

    hide() {
        this.#element.hidden = true;
    }
}
