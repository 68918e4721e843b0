// windfall.js is written by Emscripten.

export default function makeProgram(options: object): Promise<{callMain(words: string[]): void}>;
