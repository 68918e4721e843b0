// A plain file server on loopback, with the site in a subfolder, as a school's web space would have it.
'use strict';

const {once} = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');

const ROOT = path.resolve(__dirname, '../../..');
const FOLDER = '/class/windfall/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

class WebSpace {
    site = path.join(ROOT, 'build/web');
    /** Other files, by their paths. A function answers by itself. */
    extras = new Map();
    asked = [];

    static async start() {
        const space = new WebSpace();
        space.server = http.createServer((request, response) => space.#answer(request, response)).listen(0, '127.0.0.1');
        await once(space.server, 'listening');
        space.port = space.server.address().port;
        space.address = `http://127.0.0.1:${space.port}${FOLDER}`;
        return space;
    }

    #answer(request, response) {
        const name = decodeURIComponent(new URL(request.url, this.address).pathname);
        this.asked.push(name);
        const extra = this.extras.get(name);
        if (typeof extra === 'function') return extra(response);
        const file = path.join(this.site, name.slice(FOLDER.length) || 'index.html');
        const bytes = extra ?? (name.startsWith(FOLDER) && fs.existsSync(file) && fs.readFileSync(file));
        if (!bytes) return response.writeHead(404).end();
        response.writeHead(200, {'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream'}).end(bytes);
    }

    stop() {
        this.server.close().closeAllConnections();
    }
}

module.exports = {FOLDER, ROOT, WebSpace};
