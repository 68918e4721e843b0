// Windfall in one tab, worked with real mouse, key and touch events. Controls are found by what they are called.
/* global listWindfallControls */
'use strict';

const fs = require('node:fs');

const PATIENCE_MS = 40000;

const middleOf = ({x, y, width, height}) => ({x: x + width / 2, y: y + height / 2});
const fits = (wanted, value) => wanted instanceof RegExp ? wanted.test(value) : wanted === value;
const between = (from, to, share) => ({x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share});

/** Asks again and again, until the answer is something. */
async function until(what, ask) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await new Promise(go => setTimeout(go, 50))) {
        const answer = await ask();
        if (answer) return answer;
    }
    throw new Error(`It never came: ${what}`);
}

class Tab {
    constructor(page) {
        this.page = page;
    }

    async ready() {
        await this.page.locator('canvas').first().waitFor({timeout: PATIENCE_MS});
        await this.page.locator('#cover').waitFor({state: 'hidden'});
        await this.settle();
        return this;
    }

    async reload() {
        await this.page.reload();
        await this.ready();
    }

    /** What the site's release.js exports. */
    release() {
        return this.page.evaluate(async () => ({...await import(document.querySelector('script').src.replace('start', 'release'))}));
    }

    async keptForOffline() {
        const {supplies, laterSupplies} = await this.release();
        await until('all to be kept', () => this.page.evaluate(async last =>
            navigator.serviceWorker.controller?.state === 'activated' && Boolean(await caches.match(last)), supplies[laterSupplies.en.at(-1)].url));
    }

    settle() {
        return this.page.evaluate(async () => {
            for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        });
    }

    /** `wanted` is a name, or any of `id`, `role`, `name` and `value`. Each may be a pattern. */
    async all(wanted = {}) {
        const parts = Object.entries(wanted.constructor === Object ? wanted : {name: wanted});
        const controls = await this.page.evaluate(() => {
            const list = [];
            listWindfallControls(list);
            return list;
        });
        return controls.filter(control => parts.every(([part, value]) => fits(value, control[part])));
    }

    find(wanted) {
        return until(require('node:util').inspect(wanted), async () => (await this.all(wanted)).at(-1));
    }

    async click(wanted, options) {
        // What has only just come may not have been laid out yet.
        await this.find(wanted);
        await this.settle();
        await this.clickAt(middleOf(await this.find(wanted)), options);
    }

    async clickAt({x, y}, options) {
        await this.page.mouse.click(x, y, options);
        await this.settle();
    }

    async choose(...path) {
        for (const name of path) await this.click({role: 'MenuItem', name});
    }

    async press(keys) {
        await this.page.keyboard.press(keys);
        await this.settle();
    }

    async drag(from, to) {
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down();
        await this.page.mouse.move(from.x + 30, from.y, {steps: 3});
        await this.page.mouse.move(to.x, to.y, {steps: 6});
        await this.page.mouse.up();
        await this.settle();
    }

    /** `points` are all the fingers that are down afterwards. */
    async touch(type, ...points) {
        this.devTools ??= await this.page.context().newCDPSession(this.page);
        await this.devTools.send('Input.dispatchTouchEvent', {type, touchPoints: points.map((point, id) => ({...point, id}))});
        await this.settle();
    }

    async tap(wanted) {
        await this.tapAt(middleOf(await this.find(wanted)));
    }

    async tapAt(point) {
        await this.touch('touchStart', point);
        await this.touch('touchEnd');
    }

    async swipe(from, to) {
        await this.touch('touchStart', from);
        for (const share of [0.1, 0.3, 0.6, 1]) await this.touch('touchMove', between(from, to, share));
        await this.touch('touchEnd');
    }

    /** The blocks of the scripts, or of the palette, from the top. */
    async blocks(view = 'Scripts') {
        const controls = await this.all();
        const after = controls.slice(controls.findIndex(({name, role}) => name === view && role === 'List') + 1);
        return after.slice(0, after.findIndex(({role}) => role !== 'ListItem'));
    }

    block(name, view) {
        return until(name, async () => (await this.blocks(view)).find(block => fits(name, block.name)));
    }

    async paste(text) {
        await this.page.evaluate(text => navigator.clipboard.writeText(text), text);
        await this.press('Control+V');
    }

    /** Clicks the control that opens the picker. A file is a path, or has a name and a buffer. */
    async pickFiles(open, files) {
        const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()]);
        await chooser.setFiles(typeof files === 'string' ? files : files.map(file => ({mimeType: '', ...file})));
    }

    /** Answers the question for a name, which must be on its way. */
    async download(name) {
        await this.find('Download');
        if (name) await this.page.keyboard.type(name);
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.press('Enter')]);
        return {name: download.suggestedFilename(), buffer: fs.readFileSync(await download.path())};
    }

    async drop({name, buffer}, {x, y}) {
        await this.page.evaluate(({name, bytes, x, y}) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
            document.elementFromPoint(x, y).dispatchEvent(new DragEvent('drop', {dataTransfer, clientX: x, clientY: y, bubbles: true}));
        }, {name, bytes: [...buffer], x, y});
    }
}

module.exports = {Tab, middleOf, until};
