// All typing comes through a hidden field of Qt's, which always has the focus. Its input mode decides whether an
// on-screen keyboard opens.

export class Keyboard {
    constructor() {
        // A click beside a dialog gives the focus to nobody.
        addEventListener('pointerup', () => {
            if (document.activeElement === document.body) this.#field?.focus({preventScroll: true});
        }, true);
    }

    get #field() {
        return /** @type {HTMLInputElement} */ (document.querySelector('body > input'));
    }

    /** @param {boolean} isAllowed */
    allow(isAllowed) {
        const field = this.#field;
        const inputMode = isAllowed ? 'text' : 'none';
        if (field.inputMode === inputMode) return;
        Object.assign(field, {inputMode, autocapitalize: 'off', autocomplete: 'off', spellcheck: false});
        field.setAttribute('autocorrect', 'off');
        // A browser reads the mode when the focus comes.
        if (document.activeElement !== field) return;
        field.blur();
        field.focus({preventScroll: !isAllowed});
    }

    /**
     * Safari opens the keyboard only during such an event.
     * @param {(nothing: null) => void} look
     */
    afterTap(look) {
        addEventListener('touchend', () => look(null), true);
    }
}
