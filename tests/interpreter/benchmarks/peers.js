// Times projects in Scratch or TurboWarp, in headless Chromium: peers.js ENGINE CHROMIUM PROJECT...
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
            for (const bundle of BUNDLES[engine]) await page.addScriptTag({path: path.join(process.env.NODE_PATH, bundle)});
            console.log(JSON.stringify(await page.evaluate(timeInPage, {engine, bytes: [...fs.readFileSync(project)]})));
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
