// Files come by the picker or a drop, and leave as downloads.

/** @typedef {{name: string, fault: string, bytes?: Uint8Array, changedAt?: number}} PageFile It has its bytes unless it has a fault. */

/**
 * @param {File[]} files
 * @param {number} mostBytes For each, and for all together.
 * @returns {Promise<PageFile[]>}
 */
export function readFiles(files, mostBytes) {
    let room = mostBytes;
    return Promise.all(files.map(async file => {
        const name = file.webkitRelativePath || file.name;
        if (file.size > mostBytes) return {name, fault: 'large'};
        if ((room -= file.size) < 0) return {name, fault: 'many'};
        const changedAt = Math.floor(file.lastModified / 1000);
        return file.arrayBuffer().then(buffer => ({name, fault: '', changedAt, bytes: new Uint8Array(buffer)}),
            () => ({name, fault: 'unreadable'}));
    }));
}

export class Files {
    /** @type {HTMLInputElement | undefined} Safari forgets an input that nothing refers to. */
    input;

    /**
     * @param {'one' | 'several' | 'folder'} kind
     * @param {string} endings With spaces between.
     * @param {number} mostBytes
     * @param {(files: PageFile[]) => void} onPicked
     */
    pick(kind, endings, mostBytes, onPicked) {
        const input = this.input = document.createElement('input');
        Object.assign(input, {type: 'file', multiple: kind === 'several', webkitdirectory: kind === 'folder'});
        // A tablet greys out every file whose ending it does not know.
        if (endings && !matchMedia('(pointer: coarse)').matches) input.accept = `.${endings.replaceAll(' ', ',.')}`;
        input.onchange = () => readFiles([...input.files ?? []], mostBytes).then(onPicked);
        input.click();
    }

    /**
     * @param {number} mostBytes
     * @param {(drop: {x: number, y: number, files: PageFile[]}) => void} onDrop
     */
    onDrop(mostBytes, onDrop) {
        /** @param {DragEvent} event */
        const keepFromQt = event => {
            event.preventDefault();
            event.stopPropagation();
        };
        window.addEventListener('dragover', keepFromQt, true);
        window.addEventListener('drop', async event => {
            keepFromQt(event);
            const files = await readFiles([...event.dataTransfer?.files ?? []], mostBytes);
            onDrop({x: Math.round(event.pageX), y: Math.round(event.pageY), files});
        }, true);
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
        Object.assign(document.createElement('a'), {href, download: name}).click();
        // Safari reads it only after it has asked the user.
        setTimeout(() => URL.revokeObjectURL(href), 10 * 60 * 1000);
    }
}
