#pragma once

#include "blocks/value.h"

#include <QJsonObject>
#include <QPointF>
#include <QSizeF>

#include <functional>
#include <optional>

// The script model: a tree of plain values, so it cannot hold a cycle or a dangling link. QList shares
// its data until written, so a copy is cheap and an edit copies only the path to what it changes.
// Undo and rewind rest on that. Read through const references, which never unshare.

namespace windfall {

using BlockId = QString;

// A fresh id for a block, sprite, variable, list, message, comment or parameter.
QString newId();

// A choice made in a block's own drop-down, or the content of a shadow.
struct Field {
    QString name;
    QString value;
    QString id;            // Of the variable, list or message that `value` names.
    bool isNumber = false; // The file held a number, not text, and some blocks can tell.

    bool operator==(const Field&) const = default;
};

// The number, text, colour or menu that a slot shows while no reporter covers it.
struct Shadow {
    QString opcode; // "math_number", "text", "motion_goto_menu", ...
    Field field;

    bool operator==(const Shadow&) const = default;
};

struct Block;
using Stack = QList<Block>;

// A slot, which holds at most one block, or the mouth of a C-block, which holds a stack.
struct Input {
    QString name;
    std::optional<Shadow> shadow;
    Stack blocks;

    bool operator==(const Input&) const;
};

struct Parameter {
    QString id;   // Also the name of the input that passes it in a call.
    QString name; // Empty in a call.
    Value fallback = QString();

    bool operator==(const Parameter&) const = default;
};

// A custom block's signature, carried by its definition and by each call.
struct Procedure {
    QString code; // "jump %s times if %b"
    QList<Parameter> parameters;
    bool warp = false; // Runs without screen refresh.

    bool operator==(const Procedure&) const = default;
};

struct Comment {
    QString id;
    QString text;
    QPointF position; // In the workspace, also when it belongs to a block.
    QSizeF size = {200, 200};
    bool minimized = false;

    bool operator==(const Comment&) const = default;
};

struct Block {
    BlockId id; // Unique within a sprite.
    QString opcode;
    QList<Field> fields;
    QList<Input> inputs;                // In the order in which they are evaluated. Empty ones may be absent.
    std::optional<Procedure> procedure; // For "procedures_definition" and "procedures_call".
    std::optional<Comment> comment;
    QJsonObject mutation;  // Of a block that we do not know, kept for the save.
    bool isShadow = false; // A shadow too elaborate for `Shadow`, kept for the save.

    const Field* field(QStringView name) const;
    const Input* input(QStringView name) const;
    // Empty if there is no such field.
    QString fieldValue(QStringView name) const;
    // These add the field or input if it is absent.
    Field& ensureField(const QString& name);
    Input& ensureInput(const QString& name);

    bool operator==(const Block&) const = default;
};

// A stack that stands free in the workspace. It is never empty, and is known by its top block's id.
struct Script {
    QPointF position;
    Stack blocks;

    const BlockId& id() const { return blocks.first().id; }
    bool operator==(const Script&) const = default;
};

// In the order in which their hats start.
using Scripts = QList<Script>;

// Visits each block, then what is inside it, then the blocks below it.
void forEachBlock(const Stack& stack, const std::function<void(const Block&)>& visit);
void forEachBlock(const Scripts& scripts, const std::function<void(const Block&)>& visit);

// Changes the blocks that `matches` picks. Stacks without any stay shared with their copies.
void changeBlocks(Stack& stack, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change);
void changeBlocks(Scripts& scripts, const std::function<bool(const Block&)>& matches,
                  const std::function<void(Block&)>& change);

const Block* findBlock(const Stack& stack, const BlockId& id);
const Block* findBlock(const Scripts& scripts, const BlockId& id);

// A duplicate in which every block and comment has a fresh id.
Stack withNewIds(Stack stack);

} // namespace windfall
