// The script of a steady fall, made from the palette in a new project.
'use strict';

const assert = require('node:assert/strict');
const {middleOf, until} = require('./tab');

// Clear of the corner that a pointed block lacks.
const gripOf = block => ({x: block.x + 26, y: block.y + 12});

/** `hand` can `point` at a place and `carry` from one to another, by mouse or by finger. */
async function dragFallTogether(tab, hand) {
    const add = async (category, name, place) => {
        await hand.point(middleOf(await tab.find(category)));
        await hand.carry(gripOf(await tab.block(name, 'Blocks to choose from')), gripOf(place));
    };
    const type = async (field, text) => {
        await hand.point(middleOf(await tab.block(field)));
        await tab.page.keyboard.type(text);
        await tab.press('Enter');
    };
    const scripts = await tab.find({name: 'Scripts', role: 'List'});
    await add('Events', /^when .*flag.* clicked/, {x: scripts.x + 60, y: scripts.y + 80});
    const hat = await tab.block(/^when/);
    await add('Control', /^repeat until/, {x: hat.x, y: hat.y + hat.height});
    await add('Sensing', /^touching mouse/, await tab.block(/^empty slot/));
    await add('Motion', /^change y by/, await tab.block(/^inside/));
    await type(/^10, in/, '-5');
    await type(/^mouse-pointer, in/, 'Ground');
    await tab.block(/^repeat until \(touching Ground/);
}

async function seeItLand(tab) {
    let before;
    const rest = await until('a sprite at rest', async () => {
        await tab.page.waitForTimeout(500);
        const [last, {value}] = [before, await tab.find({name: 'y', role: 'EditableText'})];
        before = value;
        return value === last && Number(value) < 0 && value;
    });
    // The edge of the stage would hold it lower than the ground does.
    assert.ok(Number(rest) > -140, `It rests at ${rest}`);
}

module.exports = {dragFallTogether, seeItLand};
