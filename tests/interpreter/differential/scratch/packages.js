// Loads Scratch's packages. Their bundles for Node look for a style sheet that they do not ship, so this
// takes their sources and does the little that their bundler would have done.
'use strict';

const Module = require('node:module');
const path = require('node:path');

const plainRequire = Module.prototype.require;

/**
 * @this {Module}
 * @param {string} request
 * @returns {any}
 */
function bundlersRequire(request) {
    if (request === '@scratch/scratch-svg-renderer') return {}; // Random projects have only bitmaps.
    return plainRequire.call(this, request.replace('!ify-loader!', ''));
}

/**
 * @param {string} name
 * @returns {any}
 */
function requireSources(name) {
    return require(path.join(require.resolve(name), '../../../src'));
}

Module.prototype.require = bundlersRequire;

module.exports = {
    VirtualMachine: requireSources('@scratch/scratch-vm'),
    Renderer: requireSources('@scratch/scratch-render'),
    Storage: require('@scratch/scratch-storage').ScratchStorage
};
