#pragma once

#include "blocks/memory_room.h"

// How large a file may be. Past a limit it is refused, since opening a part of it would lose the rest
// at the next save. Large real projects have 15,000 blocks, inputs 36 deep, a list of 1,500,000 items
// and 14 MB of JSON.

namespace windfall::limits {

constexpr qsizetype megabyte = 1024 * 1024;

constexpr qsizetype fileBytes = byMemory(400, 150) * megabyte;
constexpr qsizetype unpackedBytes = byMemory(400, 200) * megabyte; // Of all that is read from one archive.
constexpr qsizetype archiveEntries = 100'000;
constexpr qsizetype jsonBytes = byMemory(100, 40) * megabyte; // So no text is longer than this either.
constexpr qsizetype jsonValues = byMemory(12'000'000, 5'000'000);
constexpr qsizetype jsonKeys = 1'000'000; // In one object.
// Script text takes far longer to read than JSON. Letters are those outside declarations.
constexpr qsizetype textBytes = byMemory(50, 20) * megabyte;
constexpr qsizetype textLines = 200'000;
constexpr qsizetype scriptLetters = 3'000'000;

// What `windfall run` writes as one state line.
constexpr qsizetype stateLineBytes = 400 * megabyte;
constexpr qsizetype speeches = 5'000'000;

// These count over the whole project.
constexpr qsizetype sprites = 5'000;
constexpr qsizetype blocks = 300'000;
constexpr qsizetype blockParts = 2'000'000; // Inputs, fields and parameters.
constexpr qsizetype things = 100'000; // Costumes, sounds, variables, lists, messages, comments, monitors.
constexpr qsizetype listItems = byMemory(5'000'000, 2'000'000);

constexpr int nesting = 500;         // Blocks inside blocks, which code may walk by recursion.
constexpr int partsPerBlock = 1'000; // So they may be searched one by one.

} // namespace windfall::limits
