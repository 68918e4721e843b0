// Times projects in headless Chromium: peers.js ENGINE CHROMIUM PROJECT...
// ENGINE is scratch, turbowarp, or the path of windfall_in_page.mjs.
// Prints one JSON line for each: {"seconds": ..., "result": "..."}.
/* global Scaffolding, ScratchRender, ScratchStorage, VirtualMachine */
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const {chromium} = require('playwright-core');

const PAGE = 'http://localhost/benchmark';
/** @type {Record<string, string[]>} */
const BUNDLES = {
    scratch: ['vm', 'render', 'storage'].map(part => `@scratch/scratch-${part}/dist/web/scratch-${part}.js`),
    turbowarp: ['@turbowarp/packager/dist/scaffolding/scaffolding-full.js']
};

/**
 * Runs in the page. Loading and compiling are not timed, frames follow each other at once, and the
 * screen is never drawn.
 * @param {{engine: string, bytes: number[]}} job
 * @returns {Promise<{seconds: number, result: string}>}
 */
async function timeInPage({engine, bytes}) {
    let vm;
    if (engine === 'turbowarp') {
        const player = new Scaffolding.Scaffolding();
        player.setup();
        player.appendTo(document.body);
        vm = player.vm;
    } else {
        vm = new VirtualMachine();
        vm.attachStorage(new ScratchStorage.ScratchStorage());
        vm.attachRenderer(new ScratchRender(document.body.appendChild(document.createElement('canvas'))));
    }
    const {runtime} = vm;
    await vm.loadProject(Uint8Array.from(bytes).buffer);
    const isDecoding = () => runtime.renderer._allSkins.some(skin => skin && skin._svgImageLoaded === false);
    while (isDecoding()) await new Promise(requestAnimationFrame);
    runtime.renderer.draw();
    runtime.renderer.draw = () => {};
    runtime.currentStepTime = 1000 / 30;
    runtime.precompile?.();

    const startMs = performance.now();
    vm.greenFlag();
    do runtime._step(); while (runtime.threads.length > 0);
    const seconds = (performance.now() - startMs) / 1000;
    return {seconds, result: String(runtime.getTargetForStage().lookupVariableByNameAndType('result').value)};
}

/**
 * Runs in the page. It is the time of `windfall run`, less that of one which only loads the project.
 * @param {{program: string, bytes: number[]}} job
 * @returns {Promise<{seconds: number, result: string}>}
 */
async function timeWindfallInPage({program, bytes}) {
    const windfall = await (await import(program)).default();
    windfall.FS.writeFile('project.sb3', Uint8Array.from(bytes));
    const secondsOf = (/** @type {string[]} */ words) => {
        const startMs = performance.now();
        windfall.callMain(['run', 'project.sb3', '--state', 'state.json', ...words]);
        return (performance.now() - startMs) / 1000;
    };
    secondsOf(['--frames', '0']); // The browser compiles what it meets for the first time.
    const loading = secondsOf(['--frames', '0']);
    const seconds = secondsOf([]) - loading;
    const state = JSON.parse(windfall.FS.readFile('state.json', {encoding: 'utf8'}));
    return {seconds, result: state.targets[0].variables.result};
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} engine
 * @param {number[]} bytes
 * @returns {Promise<{seconds: number, result: string}>}
 */
async function timeIn(page, engine, bytes) {
    if (engine in BUNDLES) {
        for (const bundle of BUNDLES[engine]) await page.addScriptTag({path: path.join(process.env.NODE_PATH, bundle)});
        return page.evaluate(timeInPage, {engine, bytes});
    }
    for (const file of [engine, engine.replace(/mjs$/, 'wasm')]) {
        await page.route(new URL(path.basename(file), PAGE).href, route => route.fulfill({path: file}));
    }
    return page.evaluate(timeWindfallInPage, {program: new URL(path.basename(engine), PAGE).href, bytes});
}

/** @returns {Promise<void>} */
async function main() {
    const [engine, executablePath, ...projects] = process.argv.slice(2);
    const browser = await chromium.launch({
        executablePath,
        args: ['--disable-background-networking', '--disable-component-update', '--enable-unsafe-swiftshader']
    });
    try {
        for (const project of projects) {
            const page = await browser.newPage({viewport: {width: 480, height: 360}});
            await page.route('**', route => (route.request().url() === PAGE ?
                route.fulfill({contentType: 'text/html', body: '<body style="margin: 0; height: 360px">'}) :
                route.abort()));
            await page.goto(PAGE);
            console.log(JSON.stringify(await timeIn(page, engine, [...fs.readFileSync(project)])));
            await page.close();
        }
    } finally {
        await browser.close();
    }
}

main().catch(error => {
    console.error(error.message);
    process.exitCode = 1;
});
