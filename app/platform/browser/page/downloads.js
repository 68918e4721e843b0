// The site's large files. Each is named after its content, and so can be kept for good.

/** @typedef {{url: string, size: number}} Download */

export const cacheName = `windfall-files ${new URL('..', import.meta.url).pathname}`;

/** @param {Download} file */
export const addressOf = file => new URL(`../${file.url}`, import.meta.url).href;

// A page on plain http has no cache, and a browser may refuse it one.
const openCache = async () => globalThis.caches?.open(cacheName).catch(() => undefined);

/**
 * Undefined if no visit has fetched it yet.
 * @param {Download} file
 */
export async function keptDownload(file) {
    const kept = await (await openCache())?.match(addressOf(file));
    return kept && new Uint8Array(await kept.arrayBuffer());
}

/**
 * @param {Download} file
 * @param {(count: number) => void} [onBytes]
 * @returns {Promise<Uint8Array>}
 */
export async function download(file, onBytes) {
    const kept = await keptDownload(file);
    if (kept) {
        onBytes?.(file.size);
        return kept;
    }
    const response = await fetch(addressOf(file));
    if (!response.ok || !response.body) throw new Error(`${file.url} is not on the site`);
    const bytes = new Uint8Array(file.size);
    let count = 0;
    for (let reader = response.body.getReader(), piece; !(piece = await reader.read()).done;) {
        bytes.set(piece.value, count);
        count += piece.value.length;
        onBytes?.(piece.value.length);
    }
    if (count !== file.size) throw new Error(`${file.url} is cut short`);
    await (await openCache())?.put(addressOf(file), new Response(bytes)).catch(() => undefined);
    return bytes;
}

/**
 * The program, as compileStreaming() takes it. It is kept unpacked too, which saves a slow computer a second.
 * @param {Download} file
 * @param {(count: number) => void} onBytes
 */
export async function downloadProgram(file, onBytes) {
    const cache = await openCache();
    const address = `${addressOf(file)}?unpacked`;
    const kept = await cache?.match(address);
    if (kept) {
        onBytes(file.size);
        return kept;
    }
    const unpacked = new Blob([await download(file, onBytes)]).stream().pipeThrough(new DecompressionStream('gzip'));
    const response = new Response(unpacked, {headers: {'Content-Type': 'application/wasm'}});
    cache?.put(address, response.clone()).catch(() => undefined);
    return response;
}

/**
 * For the rare file that is needed before it has come. Only text can be waited for in a page.
 * @param {Download} file
 * @returns {Uint8Array} Empty after a failure.
 */
export function downloadAndWait(file) {
    const request = new XMLHttpRequest();
    request.open('GET', addressOf(file), false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    try {
        request.send();
    } catch {
        return new Uint8Array();
    }
    const text = request.responseText;
    return new Uint8Array(text.length === file.size ? file.size : 0).map((_, index) => text.charCodeAt(index));
}
