// Keeps the site for when the network is gone. It never touches the learner's work, which is in IndexedDB.

/** @type {{folder: string, files: string[], downloads: string[]}} Filled in by packaging/web/make_site.py. */
const release = JSON.parse('@CONTENTS@');
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL('.', location.href);
const shellPrefix = `windfall-shell ${site.pathname} `;
const shellCache = shellPrefix + release.folder;
const filesCache = `windfall-files ${site.pathname}`; // See downloads.js.
const patienceMs = 3000;

async function install() {
    const shell = await caches.open(shellCache);
    await shell.addAll(release.files.map(file => new Request(file, {cache: 'no-cache'})));
    // The program itself, unless a page has fetched it. Pages see to the fonts and translations.
    const files = await caches.open(filesCache);
    if (!await files.match(release.downloads[0])) await files.add(release.downloads[0]);
    await worker.skipWaiting();
}

// The scripts of the release before stay, for a tab that is still open with it.
async function activate() {
    const older = (await caches.keys()).filter(name => name.startsWith(shellPrefix) && name !== shellCache);
    await Promise.all(older.slice(0, -1).map(name => caches.delete(name)));
    const files = await caches.open(filesCache);
    const wanted = release.downloads.map(file => new URL(file, site).href);
    const unwanted = (await files.keys()).filter(({url}) => !wanted.includes(url.split('?')[0]));
    await Promise.all(unwanted.map(file => files.delete(file)));
    await worker.clients.claim();
}

/**
 * From the site if it answers soon, so that a new release is used at once.
 * @param {Request} request
 * @param {string} name
 */
async function answerWithPage(request, name) {
    const kept = await caches.match(name, {cacheName: shellCache});
    const fetching = fetch(request, {cache: 'no-cache'});
    if (!kept) return fetching;
    const fresh = fetching.then(response => response.status < 400 ? response : kept, () => kept);
    return Promise.race([fresh, new Promise(resolve => setTimeout(() => resolve(kept), patienceMs))]);
}

/** @param {Request} request Of a file that never changes. */
async function answerWithFile(request) {
    const kept = await caches.match(request.url);
    if (kept) return kept;
    const response = await fetch(request);
    if (response.ok && request.url.startsWith(`${site}files/`)) {
        const copy = response.clone();
        caches.open(filesCache).then(cache => cache.put(request.url, copy)).catch(() => undefined);
    }
    return response;
}

worker.addEventListener('install', event => event.waitUntil(install()));
worker.addEventListener('activate', event => event.waitUntil(activate()));
worker.addEventListener('fetch', event => {
    const address = new URL(event.request.url);
    if (!address.href.startsWith(site.href) || event.request.method !== 'GET') return;
    const name = address.pathname.slice(site.pathname.length).replace(/^index\.html$/, '') || './';
    if (/^(release-[0-9a-f]{12}|files)\/.*\.(js|css|svg|png|bin)$/.test(name))
        event.respondWith(answerWithFile(event.request));
    else if (release.files.includes(name)) event.respondWith(answerWithPage(event.request, name));
});
