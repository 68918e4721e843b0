// A tablet, with fingers alone.
'use strict';

const assert = require('node:assert/strict');
const {dragFallTogether, seeItLand} = require('./support/fall');
const {middleOf, until} = require('./support/tab');
const {TABLET, browserTest} = require('./support/visit');

const STAGE = {name: 'Stage', role: 'Client'};
const isKeyboardOpen = tab => tab.page.evaluate(() => document.activeElement.inputMode === 'text');

browserTest('a fall is dragged together by finger, and lands', TABLET, async visit => {
    const tab = await visit.open();
    await tab.tap('New Project');
    await dragFallTogether(tab, {point: place => tab.tapAt(place), carry: (from, to) => tab.swipe(from, to)});
    await tab.tap({id: 'greenFlag'});
    await seeItLand(tab);
});

browserTest('the on-screen keyboard opens only for text', TABLET, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nchange y by (-5)');
    for (const control of [{id: 'greenFlag'}, STAGE, 'Control']) {
        await tab.tap(control);
        assert.equal(await isKeyboardOpen(tab), false);
    }
    await tab.tapAt(middleOf(await tab.block(/^-5, in/)));
    assert.equal(await isKeyboardOpen(tab), true);
    await tab.page.keyboard.insertText('12');
    await tab.tap(STAGE);
    assert.equal(await isKeyboardOpen(tab), false);
    await tab.block(/change y by 12/);
});

browserTest('a hold opens a menu, two fingers zoom, and a swipe scrolls', TABLET, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nchange y by (-5)');
    const block = await tab.block(/^change y/);
    const grip = {x: block.x + 15, y: block.y + 15};
    await tab.touch('touchStart', grip);
    await tab.find('Duplicate');
    await tab.touch('touchEnd');
    await tab.tap('Duplicate');
    await until('a second block', async () => (await tab.blocks()).filter(({name}) => /^change y/.test(name)).length === 2);

    await tab.touch('touchStart', grip, {x: grip.x + 50, y: grip.y});
    await tab.touch('touchMove', grip, {x: grip.x + 100, y: grip.y});
    await tab.touch('touchEnd');
    assert.ok(Math.abs((await tab.block(/^change y/)).width / block.width - 2) < 0.05);

    await tab.tap({id: 'home'});
    const card = await tab.find('No walls');
    await tab.swipe({x: 500, y: 600}, {x: 500, y: 300});
    await until('the gallery to move', async () => (await tab.find(card.name)).y < card.y - 100);
});

browserTest('a game has buttons for just its keys, and two can be held', TABLET, async visit => {
    const tab = await visit.openText(
        '//@ sprite Ball\nwhen [space v] key pressed\nif <key (left arrow v) pressed?> then\nset y to (77)');
    const pad = await tab.find('Keys');
    const [left, space] = [pad.x + 20, pad.x + pad.width - 20].map(x => ({x, y: pad.y + 20}));
    await tab.touch('touchStart', left);
    await tab.touch('touchStart', left, space);
    await tab.find({name: 'y', value: '77'});
    await tab.touch('touchEnd');

    await tab.choose('Examples', 'Gallery');
    await tab.tap('New Project');
    await tab.find('Stage');
    assert.deepEqual(await tab.all('Keys'), []);
});

browserTest('a finger paints', TABLET, async visit => {
    const tab = await visit.openText('//@ sprite Ball');
    await tab.tap({name: 'Costumes', role: 'PageTab'});
    await tab.tap(/^Brush/);
    const canvas = await tab.find('Drawing');
    await tab.swipe({x: canvas.x + 30, y: canvas.y + 30}, {x: canvas.x + 150, y: canvas.y + 90});
    await tab.find({id: 'undo', isEnabled: true});
});
