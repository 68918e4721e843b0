// Building, running, saving and opening, with a mouse and a keyboard.
'use strict';

const assert = require('node:assert/strict');
const {unzipSync, strFromU8} = require('fflate');
const {dragFallTogether, seeItLand} = require('./support/fall');
const {middleOf, until} = require('./support/tab');
const {LAPTOP, browserTest} = require('./support/visit');

const spritesIn = ({buffer}) => JSON.parse(strFromU8(unzipSync(buffer)['project.json'])).targets;
const namesOf = blocks => blocks.map(block => block.name);

/** A WAV file of one channel. */
function hum(seconds) {
    const rate = 48000;
    const values = Int16Array.from({length: rate * seconds}, (_, frame) => 8000 * Math.sin(frame / 20));
    const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
    return Buffer.concat([
        Buffer.from('RIFF'), words(36 + values.byteLength), Buffer.from('WAVEfmt '), words(16, 0x10001, rate, 2 * rate, 0x100002),
        Buffer.from('data'), words(values.byteLength), Buffer.from(values.buffer)
    ]);
}

browserTest('a fall is dragged together, and lands', LAPTOP, async visit => {
    const tab = await visit.open();
    await tab.click('New Project');
    await dragFallTogether(tab, {point: wanted => tab.clickAt(wanted), carry: (from, to) => tab.drag(from, to)});
    await tab.click({id: 'greenFlag'});
    await seeItLand(tab);
});

browserTest('a dialog that a menu has opened takes the keys, also after a click beside it', LAPTOP, async visit => {
    const tab = await visit.open();
    await tab.click('New Project');
    await tab.click('Add a sprite');
    await tab.choose('Choose a Sprite…');
    await tab.find('Search');
    await tab.page.keyboard.type('roc');
    await tab.clickAt({x: 20, y: 700});
    await tab.page.keyboard.type('ket');
    await tab.find({name: 'Search', value: 'rocket'});
});

browserTest('a project is downloaded under a name, and opens again by the picker and by a drop', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nchange y by (-17)');
    await tab.press('Control+S');
    const file = await tab.download('My <fall>');
    assert.equal(file.name, 'My _fall_.sb3');
    assert.equal(spritesIn(file).at(-1).name, 'Ball');

    const picking = await visit.open();
    await picking.pickFiles(() => picking.choose('File', 'Open…'), [file]);
    await picking.block(/change y by -17/);
    assert.equal(await picking.page.title(), 'My _fall_ – Windfall');

    const dropping = await visit.open();
    await dropping.drop(file, {x: 600, y: 400});
    await dropping.block(/change y by -17/);
});

browserTest('script text goes by the system\'s clipboard, by key and by menu', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball');
    const scripts = await tab.find({name: 'Scripts', role: 'List'});
    await tab.clickAt(middleOf(scripts));
    await tab.paste('repeat (3)\n  turn right (15) degrees\nend');
    const loop = await tab.block(/^repeat/);

    await tab.page.evaluate(() => navigator.clipboard.writeText(''));
    await tab.clickAt({x: loop.x + 15, y: loop.y + 15});
    await tab.press('Control+C');
    assert.match(await tab.page.evaluate(() => navigator.clipboard.readText()), /^repeat \(3\)\n +turn .*\(15\) degrees\nend/);

    await tab.page.evaluate(async () => {
        await navigator.clipboard.writeText('say [from elsewhere]');
        dispatchEvent(new Event('blur'));
    });
    await tab.clickAt({x: scripts.x + 200, y: scripts.y + 400}, {button: 'right'});
    await tab.choose('Paste');
    await tab.block(/say from elsewhere/);
});

browserTest('a copied script brings its definition, and the backpack outlasts the tab', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nwhen flag clicked\nhop\n\ndefine hop\nchange y by (17)\n//@ sprite Moon');
    const {x, y} = await tab.block(/^when/);
    await tab.drag({x: x + 15, y: y + 15}, middleOf(await tab.find({id: 'backpack'})));
    await tab.find(/in your backpack/);
    await tab.clickAt({x: x + 15, y: y + 15});
    await tab.press('Control+C');
    await tab.click({name: 'Moon', role: 'ListItem'});
    await tab.press('Control+V');
    await tab.block(/change y by 17/);

    const later = await visit.openText('//@ sprite Star');
    await later.click({id: 'backpack'});
    await later.click({name: /^when/, role: 'ListItem'});
    await later.block(/change y by 17/);
});

browserTest('a GIF is recorded, and the browser plays it at the speed of the run', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nwhen flag clicked\nforever\nchange x by (1)\nend');
    await tab.choose('File', 'Record a GIF');
    await tab.find({name: 'x', value: /^[6-9]\d$|^\d{3}$/});
    await tab.click({id: 'stopRecording'});
    await tab.click({id: 'saveGif', isEnabled: true});
    const {buffer} = await tab.download();
    const {frames, seconds, loops} = await tab.page.evaluate(async bytes => {
        const decoder = new globalThis.ImageDecoder({data: new Uint8Array(bytes), type: 'image/gif'});
        await decoder.tracks.ready;
        const {frameCount, repetitionCount} = decoder.tracks.selectedTrack;
        const {image} = await decoder.decode({frameIndex: frameCount - 1});
        return {frames: frameCount, seconds: (image.timestamp + image.duration) / 1e6, loops: repetitionCount === Infinity};
    }, [...buffer]);
    assert.ok(loops && frames >= 60);
    assert.ok(Math.abs(seconds - frames / 30) < 0.01, `${frames} frames take ${seconds} s`);
});

browserTest('an input method types Chinese, whose font comes only then', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball\nsay [hi]');
    const {supplies} = await tab.release();
    const chineseFonts = () => Object.keys(supplies).filter(path =>
        /Common|CJK/.test(path) && visit.space.asked.some(name => name.endsWith(supplies[path].url)));
    await tab.keptForOffline();
    assert.deepEqual(chineseFonts(), []);

    await tab.clickAt(middleOf(await tab.block(/^hi, in/)));
    const devTools = await visit.context.newCDPSession(tab.page);
    await devTools.send('Input.imeSetComposition', {text: 'ni', selectionStart: 2, selectionEnd: 2});
    await devTools.send('Input.insertText', {text: '鯨魚'});
    await tab.press('Enter');
    await tab.block(/say 鯨魚/);
    await until('the fonts', () => chineseFonts().length >= 2);
    assert.deepEqual(chineseFonts(), ['fonts/CommonTC-Bold.otf', 'fonts/CommonTC-Regular.otf']);
});

browserTest('a script that never ends leaves the page alive', LAPTOP, async visit => {
    const tab = await visit.openText('define spin :: warp\nforever\nchange [n v] by (1)\nend\n\nwhen flag clicked\nspin');
    await tab.press('Control+Enter');
    await tab.click({name: 'Costumes', role: 'PageTab'});
    await tab.find('Drawing');
    await tab.click({id: 'stopSign'});
});

browserTest('a run that outgrows the memory is stopped with a notice', LAPTOP, async visit => {
    const tab = await visit.openText('when flag clicked\nset [text v] to [x]\nforever\nset [text v] to (join (text) (text))');
    await tab.press('Control+Enter');
    await tab.find(/more than 16,777,216 letters/);
});

browserTest('blocks nested as deep as the limit open and run', LAPTOP, async visit => {
    const sum = `${'('.repeat(497)}(1)${' + (1))'.repeat(497)}`;
    const tab = await visit.openText(`//@ sprite Ball\nwhen flag clicked\nset size to ${sum} %\nset y to ((${sum}) / (6))`);
    await tab.press('Control+Enter');
    await tab.find({name: 'y', value: '83'});
    await tab.press('Control+S');
    assert.equal(spritesIn(await tab.download()).length, 2);
});

browserTest('a painted stroke and an imported WebP are saved with the project', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball');
    await tab.click({name: 'Costumes', role: 'PageTab'});
    await tab.click(/^Brush/);
    const canvas = await tab.find('Drawing');
    await tab.drag({x: canvas.x + 40, y: canvas.y + 40}, {x: canvas.x + 200, y: canvas.y + 90});
    await tab.find({id: 'undo', isEnabled: true});
    const webp = await tab.page.evaluate(async () => {
        const picture = new OffscreenCanvas(40, 30);
        picture.getContext('2d').fillRect(0, 0, 40, 30);
        return [...new Uint8Array(await (await picture.convertToBlob({type: 'image/webp'})).arrayBuffer())];
    });
    await tab.drop({name: 'box.webp', buffer: webp}, middleOf(canvas));
    await tab.find({name: 'box', role: 'ListItem'});

    await tab.press('Control+S');
    assert.deepEqual(namesOf(spritesIn(await tab.download()).at(-1).costumes).slice(1), ['box']);
});

browserTest('a sound too long for 32-bit sums is imported as an MP3, and edited', LAPTOP, async visit => {
    const tab = await visit.openText('//@ sprite Ball');
    await tab.click({name: 'Sounds', role: 'PageTab'});
    await tab.pickFiles(() => tab.click(/^Import a file/), [{name: 'hum.wav', buffer: hum(120)}]);
    await tab.click({name: 'Faster', isEnabled: true});
    await tab.find({name: /^1:\d\d$/, role: 'StaticText'});
});

browserTest('a sound is recorded, and is heard when it is played', {...LAPTOP, permissions: ['microphone']}, async visit => {
    await visit.context.addInitScript(() => {
        const {start} = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (when) {
            globalThis.loudest = Math.max(globalThis.loudest ?? 0, ...this.buffer.getChannelData(0));
            start.call(this, when);
        };
    });
    const tab = await visit.openText('//@ sprite Ball');
    await tab.click({name: 'Sounds', role: 'PageTab'});
    await tab.click('Record…');
    await tab.click({name: 'Record', role: 'Button'});
    await tab.find(/^Recording… 0:02/);
    await tab.click({name: 'Stop', id: /^(?!stopSign)/});
    await tab.click({name: /^Keep/, role: 'Button'});
    await tab.click({name: /^Play/, role: 'Button'});
    await until('the beep of Chromium\'s make-believe microphone', () => tab.page.evaluate(() => globalThis.loudest > 0.05));
});
