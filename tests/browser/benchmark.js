// Times the site in a Chromium whose processor is slowed four times. Fails if a target is missed.
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const {Tab} = require('./support/tab');
const {LAPTOP, Visit, launchChromium} = require('./support/visit');
const {ROOT} = require('./support/web_space');

const SLOWDOWN = 4;
const MOST_SECONDS_TO_GALLERY = 5;
const LEAST_FRAMES_A_SECOND = 29.5;
const SECONDS_OF_PLAY = 6;

function countPictures() {
    const {putImageData} = CanvasRenderingContext2D.prototype;
    let isCounted = false;
    globalThis.pictures = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
        putImageData.apply(this, parts);
        if (isCounted) return;
        isCounted = true;
        queueMicrotask(() => isCounted = false);
        globalThis.pictures++;
        globalThis.firstPictureMs ??= performance.now();
    };
}

async function openSlowed(visit, link) {
    const page = await visit.context.newPage();
    await (await visit.context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', {rate: SLOWDOWN});
    await page.goto(visit.space.address + link);
    return new Tab(page).ready();
}

async function timeSecondVisit(visit) {
    const first = await visit.open();
    await first.keptForOffline();
    await first.page.close();
    const {page} = await openSlowed(visit, '');
    const seconds = await page.evaluate(() => globalThis.firstPictureMs / 1000);
    await page.close();
    return seconds;
}

// Keys keep the games moving. The run is paused before it is asked for its frames, since asking takes time.
async function timeExample(visit, example) {
    const tab = await openSlowed(visit, `?example=${example}`);
    const {page} = tab;
    await tab.press('Control+L');
    const pause = await tab.find({id: 'pause'});
    await page.mouse.move(pause.x + 10, pause.y + 10);
    const play = async seconds => {
        await tab.press('Control+Enter');
        for (let second = 0; second < seconds; second++) {
            const keys = ['ArrowUp', 'Space', second % 2 ? 'ArrowLeft' : 'ArrowRight'];
            for (const key of keys) await page.keyboard.down(key);
            await page.waitForTimeout(1000);
            for (const key of keys) await page.keyboard.up(key);
        }
    };
    await play(2); // The browser optimises the code that it sees running.
    await page.evaluate(() => {
        const mark = () => setTimeout(() => globalThis.marks.push([performance.now(), globalThis.pictures]));
        globalThis.marks = [];
        addEventListener('keydown', event => event.key === 'Enter' && mark(), true);
        addEventListener('pointerup', mark, true);
    });
    await play(SECONDS_OF_PLAY);
    await page.mouse.down();
    await page.mouse.up();
    const frames = Number((await tab.find({id: 'timeline'})).value);
    const [[startMs, startPictures], [endMs, endPictures]] = await page.evaluate(() => globalThis.marks);
    await page.close();
    const seconds = (endMs - startMs) / 1000;
    return {frames: frames / seconds, pictures: (endPictures - startPictures) / seconds};
}

async function main(examples) {
    const browser = await launchChromium();
    const visit = await Visit.start(browser, LAPTOP);
    await visit.context.addInitScript(countPictures);
    const seconds = await timeSecondVisit(visit);
    console.log(`A second visit shows the gallery after ${seconds.toFixed(1)} s.`);
    let isMet = seconds <= MOST_SECONDS_TO_GALLERY;
    for (const example of examples) {
        const {frames, pictures} = await timeExample(visit, example);
        console.log(`${example.padEnd(24)} ${frames.toFixed(1)} frames and ${pictures.toFixed(1)} pictures a second`);
        isMet &&= frames >= LEAST_FRAMES_A_SECOND;
    }
    await visit.end();
    await browser.close();
    process.exitCode = isMet ? 0 : 1;
}

const all = fs.readdirSync(path.join(ROOT, 'tests/projects/examples/traces')).map(file => path.parse(file).name);
main(process.argv.length > 2 ? process.argv.slice(2) : all);
