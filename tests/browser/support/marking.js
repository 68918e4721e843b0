'use strict';

/** In the marking window, which must be open. Gives the table that it saves. */
async function markInTab(tab, button, files) {
    await tab.pickFiles(() => tab.click({id: button}), files);
    await tab.find({id: 'cancelMarking'});
    await tab.click({id: 'saveCsv', isEnabled: true});
    return (await tab.download()).buffer.toString();
}

module.exports = {markInTab};
