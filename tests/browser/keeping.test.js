// No work is lost: to a reload, a crash, another tab, a full disk, a dead network or a new release.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {middleOf, until} = require('./support/tab');
const {LAPTOP, PLAIN_HOST, browserTest} = require('./support/visit');

function nameField(tab, wanted) {
    return tab.find({id: 'spriteName', ...wanted});
}

async function renameSprite(tab, name) {
    await tab.clickAt(middleOf(await nameField(tab)));
    await tab.press('Control+A');
    await tab.page.keyboard.type(name);
    await tab.press('Enter');
}

async function bringBack(tab, name) {
    await tab.click('Bring It Back');
    await tab.find({id: 'spriteName', value: name});
}

browserTest('a reload at once offers the work back, with what was still being typed', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nchange y by (-5)');
    await renameSprite(tab, 'Comet');
    await tab.clickAt(middleOf(await tab.block(/^-5, in/)));
    await tab.page.keyboard.type('-8');
    await tab.reload();
    await bringBack(tab, 'Comet');
    await tab.block(/change y by -8/);
});

browserTest('a tab that crashes has kept its work by itself', LAPTOP, async visit => {
    const tab = await visit.open('?example=gravity-direct');
    const watcher = await visit.context.newPage();
    await watcher.goto(`${visit.space.address}licences.html`);
    await watcher.evaluate(() => new BroadcastChannel('windfall-store').onmessage = () => globalThis.isWritten = true);
    await renameSprite(tab, 'Comet');
    await until('a restore point', () => watcher.evaluate(() => globalThis.isWritten));
    const devTools = await visit.context.newCDPSession(tab.page);
    await Promise.all([tab.page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => undefined)]);
    await bringBack(await visit.open(), 'Comet');
});

browserTest('when the memory runs out, the page says so and the work comes back', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nwhen flag clicked\nset [t v] to [x]\nforever\nset [t v] to (join (t) (t))\nadd (t) to [l v]');
    await renameSprite(tab, 'Comet');
    await tab.choose('File', 'Restore Points…');
    await tab.click({id: 'closePoints'});
    await tab.page.evaluate(() => void (WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError('No more');
    }));
    await tab.click({id: 'greenFlag'});
    await tab.page.getByText('Windfall had to stop').waitFor();
    await Promise.all([tab.page.waitForEvent('load'), tab.page.getByRole('button', {name: 'Start Again'}).click()]);
    visit.faults.length = 0;
    await bringBack(await tab.ready(), 'Comet');
});

for (const host of ['127.0.0.1', PLAIN_HOST]) {
    browserTest(`two tabs leave each other's work alone, at ${host}`, LAPTOP, async visit => {
        const link = `${visit.space.address.replace('127.0.0.1', host)}?exercise=fall-steady`;
        const first = await visit.openAlone(link);
        await renameSprite(first, 'Comet');
        const second = await visit.open(link);
        await second.find(/open in another window/);
        await second.click('OK');

        await first.page.close({runBeforeUnload: true});
        await until('the first tab to close', () => first.page.isClosed());
        await second.reload();
        await nameField(second, {value: 'Comet'});
    });
}

browserTest('work that is open in one tab is not offered to another as lost', LAPTOP, async visit => {
    const first = await visit.open('?example=gravity-direct');
    await renameSprite(first, 'Comet');
    await first.choose('File', 'Restore Points…');
    await first.find({id: 'openPoint', isEnabled: true});
    const second = await visit.open();
    assert.deepEqual(await second.all('Bring It Back'), []);
    await second.choose('File', 'Restore Points…');
    await second.find({id: 'openPoint', isEnabled: true});
});

browserTest('where storage is refused, the learner is told to download the work', LAPTOP, async visit => {
    await visit.context.addInitScript(() => indexedDB.open = () => {
        throw new DOMException('No', 'SecurityError');
    });
    const tab = await visit.open('?example=gravity-direct');
    await renameSprite(tab, 'Comet');
    await tab.find(/does not let Windfall keep anything.*download your work/s);
});

browserTest('where storage is full, likewise', LAPTOP, async visit => {
    const tab = await visit.open('?exercise=fall-steady');
    const devTools = await visit.context.newCDPSession(tab.page);
    await devTools.send('Storage.overrideQuotaForOrigin', {origin: new URL(visit.space.address).origin, quotaSize: 1});
    await tab.click({id: 'withoutName'});
    await renameSprite(tab, 'Comet');
    await tab.find(/no more room for Windfall.*download your work/s);
    await until('the title to say so', async () => (await tab.page.title()).includes('*'));
});

browserTest('after one visit it runs, checks and draws its fonts offline, and can be installed', LAPTOP, async visit => {
    const first = await visit.open();
    await first.keptForOffline();
    const devTools = await visit.context.newCDPSession(first.page);
    const {installabilityErrors} = await devTools.send('Page.getInstallabilityErrors');
    assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== 'in-incognito'), []);
    await first.page.close();
    visit.space.stop();

    const tab = await visit.openAlone('?exercise=fall-steady');
    await tab.click({id: 'checkWork'});
    await tab.find({id: 'hint'});
    await tab.choose('Settings', 'Language', '繁體中文');
    await tab.find('檔案');
    await tab.clickAt(middleOf(await tab.find({role: 'List', name: '程式'})));
    await tab.paste('say [鯨魚]');
    await tab.find(/有些文字無法顯示/);
});

browserTest('a new release replaces the old one, and the work is still there', LAPTOP, async visit => {
    const tab = await visit.openAlone('?exercise=fall-steady');
    await tab.keptForOffline();
    await renameSprite(tab, 'Comet');

    const site = fs.mkdtempSync(path.join(os.tmpdir(), 'windfall-'));
    const [before, after] = [fs.readdirSync(visit.space.site).find(name => name.startsWith('release-')), 'release-0123456789ab'];
    fs.cpSync(visit.space.site, site, {recursive: true});
    fs.renameSync(path.join(site, before), path.join(site, after));
    for (const file of ['index.html', 'manifest.json', 'service-worker.js'].map(name => path.join(site, name)))
        fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(before, after));
    visit.space.site = site;
    await tab.reload();
    await until('the new release to be kept', () => tab.page.evaluate(async after =>
        Boolean(await caches.match(`${after}/start.js`)) && !(await navigator.serviceWorker.ready).installing, after));
    visit.space.stop();
    fs.rmSync(site, {recursive: true});

    await tab.reload();
    assert.match(await tab.page.locator('script').getAttribute('src'), new RegExp(after));
    await nameField(tab, {value: 'Comet'});
});
