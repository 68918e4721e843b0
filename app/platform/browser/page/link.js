// What the address asks for: ?example=NAME, ?exercise=NAME or ?open=PATH, and &play.

/**
 * @param {string} path
 * @param {number} mostBytes
 * @returns {Promise<import('./files.js').PageFile>}
 */
async function fetchFromThisSite(path, mostBytes) {
    let name = path;
    try {
        const address = new URL(path, location.href);
        if (address.origin !== location.origin || address.protocol !== location.protocol) return {name, fault: 'elsewhere'};
        name = decodeURIComponent(address.pathname.replace(/.*\//, ''));
        // A redirection could lead to another host.
        const response = await fetch(address, {redirect: 'error', cache: 'no-cache'});
        if (!response.ok) return {name, fault: 'missing'};
        if (Number(response.headers.get('Content-Length')) > mostBytes) return {name, fault: 'large'};
        const bytes = new Uint8Array(await response.clone().arrayBuffer());
        const cache = await globalThis.caches?.open('windfall-links').catch(() => undefined);
        cache?.put(address, response).catch(() => undefined);
        return {name, fault: '', bytes};
    } catch {
        const kept = await globalThis.caches?.match(path, {cacheName: 'windfall-links'}).catch(() => undefined);
        return kept ? {name, fault: '', bytes: new Uint8Array(await kept.arrayBuffer())} : {name, fault: 'unreachable'};
    }
}

/** @param {number} mostBytes */
export async function followLink(mostBytes) {
    const asked = new URLSearchParams(location.search);
    const path = asked.get('open');
    return {
        example: asked.get('example') ?? '',
        exercise: asked.get('exercise') ?? '',
        file: path ? await fetchFromThisSite(path, mostBytes) : null,
        isForPlaying: asked.has('play')
    };
}
