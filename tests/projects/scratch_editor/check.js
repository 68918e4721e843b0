// Puts saved files through Scratch's validator, and then through its block editor in Chromium.
// Usage: check.js --kept FOLDER | --files FILE...    Standard input lists Windfall's own opcodes.
'use strict';

const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const {promisify} = require('node:util');

const {chromium} = require('playwright-core');
const parse = promisify(require('scratch-parser'));

const {savesIn} = require('./kept_archives');

/**
 * @typedef {import('./kept_archives').Save} Save
 * @typedef {{faults: string[], scripts: number, setAside: string[]}} Outcome `setAside` has an opcode a script.
 */

/**
 * @param {any} browser
 * @param {string[]} ownOpcodes
 * @returns {Promise<any>} A page with editor.js in it, which can reach nothing else.
 */
async function openEditor(browser, ownOpcodes) {
    const vmFolder = path.dirname(require.resolve('@scratch/scratch-vm'));
    const files = {
        '/': path.join(__dirname, 'editor.html'),
        '/editor.js': path.join(__dirname, 'editor.js'),
        '/scratch-blocks.js': require.resolve('scratch-blocks'),
        '/scratch-vm.js': path.join(vmFolder, '../web/scratch-vm.js')
    };
    const page = await browser.newPage();
    await page.route('**/*', route => {
        const file = files[new URL(route.request().url()).pathname];
        return file ? route.fulfill({path: file}) : route.abort();
    });
    await page.goto('http://scratch-editor.invalid/', {timeout: 0});
    await page.evaluate(opcodes => window.startEditor(opcodes), ownOpcodes);
    return page;
}

/**
 * @param {any} refusal
 * @returns {string}
 */
function describeRefusal(refusal) {
    const errors = refusal.sb3Errors?.map(({dataPath, message}) => `${dataPath} ${message}`);
    return `the validator refuses it: ${errors?.join('; ') ?? refusal}`;
}

/**
 * @param {any} page
 * @param {Save} save
 * @returns {Promise<Outcome>}
 */
async function check(page, {file, isSprite}) {
    let description;
    try {
        [description] = await parse(fs.readFileSync(file), isSprite);
    } catch (refusal) {
        return {faults: [describeRefusal(refusal)], scripts: 0, setAside: []};
    }
    return page.evaluate(json => window.showProject(json), JSON.stringify(description));
}

/** @returns {Promise<boolean>} Whether there was something to check, and all of it passed. */
async function main() {
    const [mode, ...paths] = process.argv.slice(2);
    const saves =
        mode === '--kept'
            ? savesIn(paths[0])
            : paths.map(file => ({file, origin: 'the command line', isSprite: file.endsWith('.sprite3')}));
    const ownOpcodes = fs.readFileSync(process.stdin.fd, 'utf8').split('\n');
    const browser = await chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
        args: ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND']
    });
    const page = await openEditor(browser, ownOpcodes);
    let failed = 0;
    let scripts = 0;
    const setAside = [];
    for (const save of saves) {
        const outcome = await check(page, save);
        for (const fault of outcome.faults) console.log(`${save.file}, from ${save.origin}: ${fault}`);
        failed += outcome.faults.length > 0 ? 1 : 0;
        scripts += outcome.scripts;
        setAside.push(...outcome.setAside);
    }
    await browser.close();
    if (setAside.length > 0) {
        const opcodes = [...new Set(setAside)].sort().join(' ');
        console.log(
            `Set aside ${setAside.length} scripts with blocks of other editors or extensions: ${opcodes}`
        );
    }
    console.log(`${saves.length - failed} of ${saves.length} files passed, with ${scripts} scripts.`);
    return saves.length > 0 && failed === 0;
}

main().then(hasPassed => process.exit(hasPassed ? 0 : 1));
