// release.js is written by packaging/web/make_site.py.

import {Download} from './downloads.js';
import {Language} from './texts.js';

/** The WebAssembly, packed by gzip. */
export const program: Download;
export const supplies: Record<string, Download>;
/** Those that the first picture needs. */
export const firstSupplies: Record<Language, string[]>;
/** Those that are fetched afterwards, so that they are there offline. */
export const laterSupplies: Record<Language, string[]>;
/** In bytes, as projects/files/limits.h has it. */
export const largestFile: number;
