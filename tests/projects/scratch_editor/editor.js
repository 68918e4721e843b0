// Scratch's virtual machine and block editor, joined as scratch-gui joins them. Runs in the page.
import * as Blocks from './scratch-blocks.js';

const vm = new (window.VirtualMachine.default ?? window.VirtualMachine)();
const opcodesOfWindfall = new Set();
const xmlThatShows = new Set(); // Tests save the same sprite many times over.
let workspace;

/** scratch-blocks leaves these to scratch-gui, which fills their menus with the project's names. */
function defineBlocksOfTheProject() {
    const menu = name => ({type: 'field_dropdown', name, options: [['', '']]});
    const menus = {
        sound_sounds_menu: 'SOUND_MENU',
        looks_costume: 'COSTUME',
        looks_backdrops: 'BACKDROP',
        motion_pointtowards_menu: 'TOWARDS',
        motion_goto_menu: 'TO',
        motion_glideto_menu: 'TO',
        sensing_of_object_menu: 'OBJECT',
        sensing_distancetomenu: 'DISTANCETOMENU',
        sensing_touchingobjectmenu: 'TOUCHINGOBJECTMENU',
        control_create_clone_of_menu: 'CLONE_OPTION'
    };
    Blocks.defineBlocksWithJsonArray([
        ...Object.entries(menus).map(([type, name]) => ({
            type,
            message0: '%1',
            args0: [menu(name)],
            output: 'String'
        })),
        {
            type: 'event_whenbackdropswitchesto',
            message0: '%1',
            args0: [menu('BACKDROP')],
            extensions: ['shape_hat']
        },
        {
            type: 'sensing_of',
            message0: '%1 %2',
            args0: [menu('PROPERTY'), {type: 'input_value', name: 'OBJECT'}],
            output: null
        }
    ]);
}

/** @param {{menus: any[], blocks: any[]}} extension */
function defineExtension({menus, blocks}) {
    Blocks.defineBlocksWithJsonArray([...menus, ...blocks].flatMap(({json}) => json ?? []));
}

/** @param {string[]} ownOpcodes */
window.startEditor = async ownOpcodes => {
    for (const opcode of ownOpcodes) opcodesOfWindfall.add(opcode);
    Blocks.ScratchMsgs.setLocale('en');
    const colours = {colourPrimary: '#4c97ff', colourSecondary: '#4c97ff', colourTertiary: '#4c97ff'};
    const theme = new Blocks.Theme('plain', {textField: colours});
    workspace = Blocks.inject(document.getElementById('workspace'), {theme, comments: true, sounds: false});
    Blocks.Events.disable();
    defineBlocksOfTheProject();
    vm.on('EXTENSION_ADDED', defineExtension);
    for (const extension of ['pen', 'music', 'makeymakey'])
        await vm.extensionManager.loadExtensionURL(extension);
};

/**
 * Whether a block is of another editor or extension, and so can only have been handed to Windfall, which must
 * keep it. Scratch's editor could not show it whoever had saved it.
 * @param {any} block
 * @returns {boolean}
 */
function isForeign({opcode, mutation}) {
    if (opcode === 'procedures_call') return mutation?.return !== undefined;
    return opcode !== undefined && !Blocks.Blocks[opcode] && !opcodesOfWindfall.has(opcode);
}

/**
 * Takes the scripts that have a foreign block out of a target's JSON.
 * @param {any} target
 * @returns {string[]} One such opcode for each.
 */
function setForeignScriptsAside(target) {
    const topOf = id => {
        while (target.blocks[id].parent) id = target.blocks[id].parent;
        return id;
    };
    const blocks = Object.entries(target.blocks);
    const tops = new Map(
        blocks.filter(([, block]) => isForeign(block)).map(([id, {opcode}]) => [topOf(id), opcode])
    );
    if (tops.size > 0) target.blocks = Object.fromEntries(blocks.filter(([id]) => !tops.has(topOf(id))));
    return [...tops.values()];
}

/**
 * @param {any} target The virtual machine's.
 * @returns {string | undefined} Why the editor does not show all its blocks, each joined to its own.
 */
function faultInShowing(target) {
    let xml = '';
    vm.once('workspaceUpdate', update => (xml = update.xml));
    vm.editingTarget = target;
    vm.emitWorkspaceUpdate();
    // Shadows and variable reporters get new ids at each load.
    const xmlWithoutIds = xml.replace(/(<(?:block|shadow)\s+)id="[^"]*"/g, '$1');
    if (xmlThatShows.has(xmlWithoutIds)) return undefined;
    // This editor would try again as HTML, but older ones and TurboWarp stop at the mistake.
    const dom = new DOMParser().parseFromString(xml, 'text/xml');
    const mistake = dom.querySelector('parsererror div');
    if (mistake) return `its XML is ill-formed: ${mistake.textContent.trim()}`;
    Blocks.clearWorkspaceAndLoadFromXml(dom.documentElement, workspace);

    for (const block of Object.values(target.blocks._blocks)) {
        const shown = workspace.getBlockById(block.id);
        if (!block.shadow && !shown) return `a ${block.opcode} is hidden`;
        if (shown && (shown.getParent()?.id ?? null) !== block.parent)
            return `a ${block.opcode} has come loose`;
        const emptied = Object.values(block.inputs).find(
            input => input.block && shown?.getInput(input.name) && !shown.getInputTargetBlock(input.name)
        );
        if (emptied) return `${emptied.name} of a ${block.opcode} is empty`;
    }
    xmlThatShows.add(xmlWithoutIds);
    return undefined;
}

/**
 * @param {string} json Of a project or a sprite, from the validator.
 * @returns {Promise<{faults: string[], scripts: number, setAside: string[]}>}
 */
window.showProject = async json => {
    const saved = JSON.parse(json);
    const stage = {isStage: true, name: 'Stage', blocks: {}, costumes: saved.costumes};
    const project = saved.targets ? saved : {projectVersion: 3, targets: [stage, saved]};
    const outcome = {faults: [], scripts: 0, setAside: project.targets.flatMap(setForeignScriptsAside)};
    const monitors = (project.monitors ?? []).filter(monitor => !isForeign(monitor));
    if (monitors.filter(({visible, x}) => visible && typeof x !== 'number').length > 1)
        outcome.faults.push('its monitors have no positions, so they lie on one another');
    try {
        await vm.deserializeProject({...project, monitors}, null);
    } catch (error) {
        return {...outcome, faults: [`it does not load: ${error.message ?? error}`]};
    }
    for (const target of vm.runtime.targets) {
        outcome.scripts += target.blocks.getScripts().length;
        try {
            const fault = faultInShowing(target);
            if (fault) outcome.faults.push(`in ${target.getName()}, ${fault}`);
        } catch (error) {
            outcome.faults.push(
                `in ${target.getName()}, the editor gives up: ${(error.cause ?? error).message}`
            );
        }
    }
    return outcome;
};
