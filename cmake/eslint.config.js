// The scripts run in Node, and hand functions to a page in a browser.
'use strict';

const globals = require('globals');
const {configs} = require('@eslint/js');

module.exports = [
    configs.recommended,
    {languageOptions: {sourceType: 'commonjs', globals: {...globals.node, ...globals.browser}}},
    {files: ['**/scratch_editor/editor.js'], languageOptions: {sourceType: 'module'}}
];
