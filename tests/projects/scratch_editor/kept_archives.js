// Finds, among the archives that keep_archives.cpp has kept, those that Windfall saved.
'use strict';

const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

/** @typedef {{file: string, origin: string, isSprite: boolean}} Save */

/**
 * @param {string} program
 * @param {string[]} offsets
 * @returns {Map<string, string>} The function at each offset.
 */
function functionsAt(program, offsets) {
    const lines = execFileSync('addr2line', ['--functions', '--demangle', '--exe', program, ...offsets], {
        encoding: 'utf8'
    }).split('\n');
    return new Map(offsets.map((offset, index) => [offset, lines[2 * index]]));
}

/**
 * A test that damages a file, or writes one by hand, packs it by itself. So a save is known by the function
 * that packed it, and not by anything in it.
 * @param {string} folder
 * @returns {Save[]}
 */
function savesIn(folder) {
    const archives = fs
        .readdirSync(folder)
        .filter(name => name.endsWith('.calls'))
        .map(name => {
            const [program, ...offsets] = fs.readFileSync(path.join(folder, name), 'utf8').split('\n');
            return {file: path.join(folder, name.replace(/calls$/, 'zip')), program, offsets};
        })
        .filter(({offsets}) => offsets.length > 0);
    return [...new Set(archives.map(({program}) => program))].sort().flatMap(program => {
        const own = archives.filter(archive => archive.program === program);
        const functions = functionsAt(program, [...new Set(own.flatMap(({offsets}) => offsets))]);
        return own.flatMap(({file, offsets}) => {
            const calls = offsets.map(offset => functions.get(offset)).join('\n');
            const writer = /^windfall::write(Project|Sprite)\(/m.exec(calls);
            return writer ? [{file, origin: path.basename(program), isSprite: writer[1] === 'Sprite'}] : [];
        });
    });
}

module.exports = {savesIn};
