'use strict';

const {until} = require('./tab');

/** In the marking window, which must be open. Gives the table that it saves. */
async function markInTab(tab, button, files) {
    await tab.pickFiles(() => tab.click({id: button}), files);
    await tab.find({id: 'cancelMarking'});
    await until('the marks', async () => (await tab.all({id: 'cancelMarking'})).length === 0);
    await tab.click({id: 'saveCsv'});
    return (await tab.download()).buffer.toString();
}

module.exports = {markInTab};
