// What an address can ask for, and what the page says when it cannot have it.
'use strict';

const assert = require('node:assert/strict');
const {until} = require('./support/tab');
const {LAPTOP, browserTest} = require('./support/visit');
const {FOLDER, WebSpace} = require('./support/web_space');

browserTest('with &play the stage fills a small frame, and starts at a click', {viewport: {width: 500, height: 430}}, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nwhen flag clicked\nask [Ready?] and wait', '&play');
    const stage = await tab.find('Stage');
    assert.ok(stage.width > 470 && stage.y + stage.height <= 430);
    assert.deepEqual(await tab.all({role: 'MenuBar'}), []);
    await tab.click({id: 'bigFlag'});
    await tab.find({role: 'EditableText'});
});

browserTest('a link never opens a file of another host, not even by way of its own', LAPTOP, async visit => {
    const other = await WebSpace.start();
    try {
        visit.space.extras.set('/moved.sb3', response => response.writeHead(302, {Location: `${other.address}a.sb3`}).end());
        for (const path of [`${other.address}a.sb3`, `//127.0.0.1:${other.port}/a.sb3`, 'data:,say [hi]'])
            await (await visit.open(`?open=${encodeURIComponent(path)}`)).find(/leads to another website/);
        await (await visit.open('?open=/moved.sb3')).find(/could not be fetched/);
        assert.deepEqual(other.asked, []);
    } finally {
        other.stop();
    }
});

browserTest('a wrong link says what is wrong with it', LAPTOP, async visit => {
    await (await visit.open('?open=tasks/no such.sb3')).find(/no file called "no such.sb3"/);
    await (await visit.open('?example=nope')).find(/no example called "nope"/);
});

browserTest('a Chinese browser gets Chinese, within the same limit on the first download', {...LAPTOP, locale: 'zh-CN'}, async visit => {
    const tab = await visit.open();
    await tab.find('文件');
    const {supplies, firstSupplies, program} = await tab.release();
    const bytes = firstSupplies.zh_CN.reduce((sum, path) => sum + supplies[path].size, program.size);
    assert.ok(bytes < 11.8e6, `${bytes} bytes`);
});

browserTest('an Arabic browser gets a mirrored window, and no other language before it', {...LAPTOP, locale: 'ar-EG'}, async visit => {
    const tab = await visit.open();
    assert.ok((await tab.find('ملف')).x > LAPTOP.viewport.width / 2);
    const {firstSupplies} = await tab.release();
    const translationsFor = language => firstSupplies[language].filter(path => path.startsWith('translations/'));
    assert.deepEqual(translationsFor('ar'), ['translations/qtbase_ar.qm', 'translations/windfall_ar.qm']);
    assert.deepEqual(translationsFor('en'), []);
});

browserTest('a program that cannot be fetched gives a message, and another try', LAPTOP, async visit => {
    const page = await visit.context.newPage();
    await page.route(`**${FOLDER}files/*`, route => route.abort());
    await page.goto(visit.space.address);
    await page.getByText('could not be fetched').waitFor();
    await page.unrouteAll();
    await page.getByRole('button', {name: 'Start Again'}).click();
    await until('the gallery', () => page.locator('canvas').count());
});

browserTest('About leads to the licences', LAPTOP, async visit => {
    const tab = await visit.open();
    await tab.choose('Help', 'About Windfall');
    const [licences] = await Promise.all([visit.context.waitForEvent('page'), tab.click('Read the Licences')]);
    for (const name of [/^qt6-base/, /^libsndfile/, /^fonts-noto-cjk/]) await licences.getByRole('heading', {name}).waitFor();
});
