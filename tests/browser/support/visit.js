// A browser and a web space for each test. A test also fails on any uncaught error, and on a request to another host.
'use strict';

const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const path = require('node:path');
const {after, test} = require('node:test');
const {chromium} = require('playwright-core');
const {Tab} = require('./tab');
const {ROOT, WebSpace} = require('./web_space');

const LAPTOP = {viewport: {width: 1366, height: 768}};
const TABLET = {viewport: {width: 1024, height: 768}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
// Under this name the web space is not a secure place, as a school's own server may not be.
const PLAIN_HOST = 'school.test';

function launchChromium() {
    return chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
        args: ['--disable-gpu', '--disable-quic', '--use-fake-device-for-media-stream',
            `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`]
    });
}

class Visit {
    faults = [];

    static async start(browser, options) {
        const visit = new Visit();
        visit.space = await WebSpace.start();
        visit.context = await browser.newContext({locale: 'en-US', permissions: ['clipboard-read', 'clipboard-write'], ...options});
        visit.context.on('weberror', error => visit.faults.push(error.error().stack));
        visit.context.on('request', request => {
            const {protocol, port} = new URL(request.url());
            if (protocol.startsWith('http') && port !== String(visit.space.port)) visit.faults.push(request.url());
        });
        return visit;
    }

    async open(link = '') {
        const page = await this.context.newPage();
        await page.goto(new URL(link, this.space.address).href);
        return new Tab(page).ready();
    }

    /** For a link to an exercise, on a computer that nobody shares. */
    async openAlone(link) {
        const tab = await this.open(link);
        await tab.click({id: 'onlyMe'});
        await tab.click({id: 'withoutName'});
        return tab;
    }

    /** Opens a project that is given as text. */
    openText(text, rest = '') {
        this.space.extras.set('/class/project.txt', text);
        return this.open(`?open=../project.txt${rest}`);
    }

    async end() {
        await this.context.close();
        this.space.stop();
    }
}

let launching;

function browserTest(name, options, body) {
    if (!launching) {
        launching = launchChromium();
        after(async () => (await launching).close());
    }
    test(name, async () => {
        const visit = await Visit.start(await launching, options);
        try {
            await body(visit);
            assert.deepEqual(visit.faults, []);
        } catch (error) {
            const picture = path.join(ROOT, 'build/browser-failures', `${name.replace(/\W+/g, '-')}.png`);
            await visit.context.pages().at(-1)?.screenshot({path: picture, timeout: 5000}).catch(() => undefined);
            throw error;
        } finally {
            await visit.end();
        }
    });
}

module.exports = {LAPTOP, PLAIN_HOST, TABLET, Visit, browserTest, launchChromium};
