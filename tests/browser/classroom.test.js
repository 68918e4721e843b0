// Exercises and marking, held to what the desktop's program says.
'use strict';

const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {strToU8, zipSync} = require('fflate');
const {markInTab} = require('./support/marking');
const {middleOf} = require('./support/tab');
const {LAPTOP, browserTest} = require('./support/visit');
const {ROOT} = require('./support/web_space');

const FALL = 'when flag clicked\ngo to x: (0) y: (110)\nrepeat until <touching (Ground v)?>\nchange y by (-5)\nend';

async function doExercise(tab, script) {
    await tab.clickAt(middleOf(await tab.find({name: 'Scripts', role: 'List'})));
    await tab.paste(script);
    await tab.click({id: 'checkWork'});
}

async function handIn(tab) {
    await tab.choose('Classroom', 'Save to Hand In…');
    return (await tab.download()).buffer;
}

browserTest('an exercise is finished, and its progress outlasts a reload', LAPTOP, async visit => {
    const tab = await visit.openAlone('?exercise=fall-steady');
    await tab.click({id: 'checkWork'});
    await tab.click({id: 'showMe'});
    await tab.find(/check's own run/);
    await doExercise(tab, FALL);
    await tab.find({id: 'goOn'});

    await tab.reload();
    await tab.block(/change y by -5/);
    assert.deepEqual(await tab.all('Bring It Back'), []);
});

browserTest('the coach names a cause, and a worksheet is downloaded', LAPTOP, async visit => {
    const tab = await visit.openAlone('?exercise=fall-steady');
    await doExercise(tab, FALL.replace('Ground', 'mouse-pointer'));
    await tab.find(/Likely cause/);
    await tab.click({id: 'coach'});
    await tab.find({id: 'coachWords', name: /touching the mouse-pointer/});
    await tab.choose('Classroom', 'Save a Worksheet…');
    assert.match((await tab.download()).buffer.toString(), /Why do you think so/);
});

browserTest('a zip and a folder of a class get the desktop\'s marks', LAPTOP, async visit => {
    const tab = await visit.openAlone('?exercise=fall-steady');
    const starter = await handIn(tab);
    await doExercise(tab, FALL);
    await tab.find({id: 'goOn'});
    const files = {
        'ana 10.sb3': await handIn(tab), 'ana 2.sb3': starter, 'Émile.sb3': starter.subarray(0, 100),
        'zoë.txt': strToU8('//@ sprite Ground\n//@ sprite Player\ndefine spin :: warp\nforever\nend\n\nwhen flag clicked\nspin')
    };
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'windfall-'));
    try {
        for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), bytes);
        const expected = execFileSync(path.join(ROOT, 'build/windfall'), ['mark', 'fall-steady', folder, '--csv', '-']).toString();
        assert.match(expected, /ana 2.sb3,0,.*ana 10.sb3,4,.*Émile.*damaged.*zoë.*loop/s);

        await tab.choose('Classroom', 'Mark a Class…');
        const zip = {name: 'class.zip', buffer: Buffer.from(zipSync(files))};
        assert.equal(await markInTab(tab, 'markFiles', [zip]), expected);
        assert.equal(await markInTab(tab, 'markFolder', folder), expected);
    } finally {
        fs.rmSync(folder, {recursive: true});
    }
});

async function giveName(tab, name) {
    await tab.click({id: 'learnerName'});
    await tab.page.keyboard.type(name);
    await tab.click({id: 'addLearner', isEnabled: true});
    await tab.find({id: 'checkWork'});
}

browserTest('two learners share a browser, and a changed mark reaches the gradebook', LAPTOP, async visit => {
    const tab = await visit.open('?exercise=fall-steady');
    await giveName(tab, 'Ada Birch');
    await doExercise(tab, FALL);
    await tab.find({id: 'goOn'});
    const first = await handIn(tab);
    await tab.reload();
    await giveName(tab, 'Bo Eze');
    assert.deepEqual(await tab.blocks(), []);
    const zip = {name: 'class.zip', buffer: Buffer.from(zipSync({'fall.sb3': first, 'fall (1).sb3': await handIn(tab)}))};

    await tab.choose('Classroom', 'Mark a Class…');
    await markInTab(tab, 'markFiles', [zip]);
    await tab.click({id: 'nextLearner'});
    await tab.click({id: 'teachersMark'});
    await tab.page.keyboard.type('1');
    await tab.click({id: 'saveGradebook'});
    assert.match((await tab.download()).buffer.toString(), /Ada Birch,,4,4,fall.sb3.*Bo Eze,,1,4,/s);
});

browserTest('a teacher makes an exercise, and a learner opens it by a link', LAPTOP, async visit => {
    const tab = await visit.open('?example=gravity-direct');
    await tab.choose('Classroom', 'Make an Exercise from This Project');
    await tab.click({id: 'tryChecks'});
    await tab.find(/the model answer gets/);
    await tab.click({id: 'handOut'});
    await tab.click('Hand Out Anyway');
    const exercise = await tab.download('task');
    assert.equal(exercise.name, 'task.exercise');

    visit.space.extras.set('/tasks/task.exercise', exercise.buffer);
    const learner = await visit.openAlone('?open=/tasks/task.exercise');
    await learner.find({id: 'checkWork'});
});
