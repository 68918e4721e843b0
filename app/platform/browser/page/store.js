// The keys and bytes that Windfall keeps, in IndexedDB. The program cannot wait, so all of them are also in memory.
// What it changes in one go is written in one transaction, and so all or nothing. Other tabs then read it.

const table = 'entries';

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

async function openDatabase() {
    const request = indexedDB.open('windfall', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    return resultOf(request);
}

export class Store {
    /** @type {IDBDatabase | undefined} */
    #database;
    /** @type {Map<string, Uint8Array>} */
    #entries = new Map();
    /** @type {Map<string, number>} The keys that the database lacks changes of, each with its latest. */
    #unwritten = new Map();
    #changes = 0;
    #isWriteDue = false;
    #hasAskedToStay = false;
    /** @type {'' | 'full' | 'refused'} */
    #fault = '';
    /** @type {(nothing: null) => void} */
    #onFailure = () => undefined;
    #otherTabs = new BroadcastChannel('windfall-store');

    static async open() {
        const store = new Store();
        store.#otherTabs.onmessage = ({data: keys}) => store.#load(keys).catch(() => undefined);
        try {
            store.#database = await openDatabase();
            await store.#load(await resultOf(store.#database.transaction(table).objectStore(table).getAllKeys()));
        } catch {
            // Writing would replace what could not be read.
            store.#database = undefined;
            store.#fault = 'refused';
        }
        return store;
    }

    get isFailing() {
        return this.#fault !== '';
    }

    /** @param {(nothing: null) => void} onFailure */
    onFailure(onFailure) {
        this.#onFailure = onFailure;
    }

    /** @param {string} prefix */
    list(prefix) {
        return [...this.#entries].filter(([key]) => key.startsWith(prefix)).map(([key, {length}]) => ({key, size: length}));
    }

    /** @param {string} key */
    read(key) {
        return this.#entries.get(key) ?? new Uint8Array();
    }

    /**
     * @param {string} key
     * @param {Uint8Array} bytes
     * @returns {string} Why the store is failing, if it is.
     */
    write(key, bytes) {
        // Each try of a failing store would bring one more restore point, with no old one given up for it.
        if (!this.#fault || !key.startsWith('restore-points/')) this.#entries.set(key, bytes);
        this.#noteChange(key);
        return this.#fault;
    }

    /** @param {string} key */
    remove(key) {
        if (this.#entries.delete(key)) this.#noteChange(key);
    }

    /** @param {string} key */
    #noteChange(key) {
        this.#unwritten.set(key, ++this.#changes);
        if (this.#isWriteDue || !this.#database) return;
        this.#isWriteDue = true;
        queueMicrotask(() => this.#writeChanges());
    }

    async #writeChanges() {
        this.#isWriteDue = false;
        const changes = [...this.#unwritten];
        try {
            await this.#commit(changes.map(([key]) => key));
        } catch (error) {
            const wasFailing = this.isFailing;
            this.#fault = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused';
            if (!wasFailing) this.#onFailure(null);
            // Safari drops the connection of a page that has been in the background.
            this.#database = await openDatabase().catch(() => this.#database);
            return;
        }
        this.#fault = '';
        for (const [key, change] of changes) if (this.#unwritten.get(key) === change) this.#unwritten.delete(key);
        this.#otherTabs.postMessage(changes.map(([key]) => key));
        this.#askToStay();
    }

    /** @param {string[]} keys */
    #commit(keys) {
        return new Promise((resolve, reject) => {
            const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(table, 'readwrite');
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
            for (const key of keys) {
                const bytes = this.#entries.get(key);
                if (bytes) transaction.objectStore(table).put(bytes, key);
                else transaction.objectStore(table).delete(key);
            }
            // Or it would wait for a turn that a closing page does not get.
            transaction.commit();
        });
    }

    /** @param {IDBValidKey[]} keys */
    async #load(keys) {
        const entries = /** @type {IDBDatabase} */ (this.#database).transaction(table).objectStore(table);
        const values = await Promise.all(keys.map(key => resultOf(entries.get(key))));
        for (const [index, key] of keys.map(String).entries()) {
            if (this.#unwritten.has(key)) continue;
            if (values[index]) this.#entries.set(key, values[index]);
            else this.#entries.delete(key);
        }
    }

    // Otherwise a browser that is short of room may throw everything away.
    #askToStay() {
        if (!this.#hasAskedToStay) navigator.storage?.persist?.().catch(() => undefined);
        this.#hasAskedToStay = true;
    }
}
