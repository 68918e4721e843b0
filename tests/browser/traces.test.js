// The browser's build computes what the desktop's does.
'use strict';

const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {test} = require('node:test');
const {ROOT} = require('./support/web_space');

const examples = fs.readdirSync(path.join(ROOT, 'tests/projects/examples/traces')).map(file => path.parse(file).name);

function traceOf(program, example) {
    const words = ['run', example, '--frames', '120', '--input', path.join(__dirname, 'keys.json'), '--trace', '-'];
    return execFileSync(program, words, {encoding: 'utf8', maxBuffer: 1 << 30});
}

for (const example of examples) {
    test(`${example} has the desktop's trace`, () => {
        // The last bit of a sine differs between systems.
        const NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/;
        const [expected, actual] = [path.join(ROOT, 'build/windfall'), path.join(__dirname, 'run-in-node')]
            .map(program => traceOf(program, example).split(NUMBER));
        assert.equal(actual.length, expected.length);
        const parting = expected.findIndex((piece, index) => piece !== actual[index] &&
            !(Math.abs(piece - actual[index]) <= 1e-6 * Math.max(1, Math.abs(piece))));
        assert.equal(parting, -1, `${actual[parting]} for ${expected[parting]}`);
    });
}
