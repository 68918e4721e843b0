// Fetches the program and starts it. The C++ side of each part is the file of the same job in the folder above.

import {Claims} from './claims.js';
import {Clipboard} from './clipboard.js';
import {Cover} from './cover.js';
import {downloadProgram} from './downloads.js';
import {Files} from './files.js';
import {Frame} from './frame.js';
import {Keyboard} from './keyboard.js';
import {followLink} from './link.js';
import {Marking} from './marking.js';
import {runProgram} from './program.js';
import * as release from './release.js';
import {Sound} from './sound.js';
import {Store} from './store.js';
import {Supplies} from './supplies.js';
import {languageFor} from './texts.js';

const mostMegabytes = 2048;
const cover = new Cover();
const supplies = new Supplies();

/** @param {string[]} paths */
async function fetchCode(paths) {
    const allBytes = paths.reduce((sum, path) => sum + release.supplies[path].size, release.program.size);
    let bytes = 0;
    /** @param {number} count */
    const advance = count => cover.showProgress((bytes += count) / allBytes);
    const [code] = await Promise.all([downloadProgram(release.program, advance), supplies.fetch(paths, advance),
        supplies.takeKeptTranslations()]);
    return code;
}

/**
 * Not at once, so that a slow network brings the first picture first.
 * @param {string[]} paths
 */
async function prepareForOffline(paths) {
    await new Promise(resolve => setTimeout(resolve, 1500));
    await navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
    for (const path of paths) await supplies.fetch([path]).catch(() => undefined);
}

async function start() {
    const linking = followLink(release.largestFile);
    const store = await Store.open();
    const language = languageFor(new TextDecoder().decode(store.read('settings/interface/language')));
    cover.speak(language);
    if (!globalThis.DecompressionStream) return cover.showFault('oldBrowser');
    const fetched = await fetchCode(release.firstSupplies[language]).catch(() => undefined);
    if (!fetched) return cover.showFault('unreachable');
    const code = await WebAssembly.compileStreaming(fetched).catch(() => undefined);
    if (!code) return cover.showFault('oldBrowser');

    const screen = /** @type {HTMLElement} */ (document.getElementById('screen'));
    const frame = new Frame(screen, store, () => cover.showFault('stopped'));
    const claims = new Claims();
    const page = {
        claims, supplies, frame, store, clipboard: new Clipboard(release.largestFile), files: new Files(),
        keyboard: new Keyboard(), link: await linking, marking: new Marking(code), sound: new Sound()
    };
    await claims.whileOthersWait(() => runProgram(code, mostMegabytes, {
        page, qtContainerElements: [screen], onAbort: () => frame.stop()
    }));
    if (!frame.isStopped) cover.hide();
    await prepareForOffline(release.laterSupplies[language]);
}

start().catch(error => {
    cover.showFault('stopped');
    throw error;
});
