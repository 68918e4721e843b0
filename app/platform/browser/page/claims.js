// Which tab has which work open. A claim is a Web Lock, which ends with its tab however that ends, and holds while the
// tab sleeps. A page on plain http has no locks, and has to ask the other tabs.

const prefix = 'windfall ';
const rollCallMs = 200;

export class Claims {
    /** @type {Set<string>} */
    #own = new Set();
    /** @type {Set<string>} As last seen. The program cannot wait for a fresh look. */
    #ofOthers = new Set();
    /** @type {string[]} Ours that the browser still holds, or is about to. */
    #locked = [];
    /** @type {Set<string[]>} */
    #rollCalls = new Set();
    #otherTabs = new BroadcastChannel('windfall-claims');

    constructor() {
        this.#otherTabs.onmessage = ({data}) => {
            if (data === 'changed') this.#look();
            else if (data === 'who') this.#otherTabs.postMessage([...this.#own]);
            else for (const answers of this.#rollCalls) answers.push(...data);
        };
        // A tab that has crashed tells nobody.
        for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, () => this.#look(), true);
    }

    /**
     * Two tabs that start together must not both take one exercise.
     * @param {() => Promise<unknown>} start
     */
    async whileOthersWait(start) {
        let hasBegun = false;
        const lookAndStart = async () => {
            hasBegun = true;
            await this.#look();
            await start();
        };
        await navigator.locks?.request('windfall-start', lookAndStart).catch(error => {
            if (hasBegun) throw error;
        });
        if (!hasBegun) await lookAndStart();
    }

    /**
     * @param {string} name
     * @returns {(() => void) | null} What ends the claim. Null if somebody has it.
     */
    take(name) {
        if (this.#own.has(name) || this.#ofOthers.has(name)) return null;
        this.#own.add(name);
        this.#locked.push(name);
        /** @type {(nothing?: unknown) => void} */
        let release;
        const released = new Promise(resolve => release = resolve);
        const hold = () => (this.#otherTabs.postMessage('changed'), released);
        (navigator.locks?.request(prefix + name, hold).catch(hold) ?? hold()).then(() => {
            this.#locked.splice(this.#locked.indexOf(name), 1);
            this.#otherTabs.postMessage('changed');
        });
        return () => {
            this.#own.delete(name);
            release();
        };
    }

    async #look() {
        const oursBefore = [...this.#locked];
        const names = await this.#heldLocks().catch(() => this.#callRoll());
        this.#ofOthers = new Set(names.filter(name => !oursBefore.includes(name) && !this.#locked.includes(name)));
    }

    async #heldLocks() {
        const {held = []} = await navigator.locks.query();
        return held.flatMap(({name}) => name?.startsWith(prefix) ? [name.slice(prefix.length)] : []);
    }

    async #callRoll() {
        /** @type {string[]} */
        const answers = [];
        this.#rollCalls.add(answers);
        this.#otherTabs.postMessage('who');
        await new Promise(resolve => setTimeout(resolve, rollCallMs));
        this.#rollCalls.delete(answers);
        return answers;
    }
}
