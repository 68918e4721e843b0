// The scripts run in a page, or in Node, where they hand functions to a page.
'use strict';

const globals = require('globals');
const {configs} = require('@eslint/js');

module.exports = [
    {files: ['**/run-in-node']},
    configs.recommended,
    {languageOptions: {sourceType: 'commonjs', globals: {...globals.node, ...globals.browser}}},
    {files: ['**/scratch_editor/editor.js', '**/browser/page/*.js'], languageOptions: {sourceType: 'module'}},
    {files: ['**/recorder-worklet.js'], languageOptions: {globals: {AudioWorkletProcessor: false, registerProcessor: false}}}
];
