#pragma once

#include "blocks/script.h"

// Text that could not be read stays in its script as a block that does nothing. It has no row in the
// catalogue: like any unknown block it takes its shape from its place, and it may have a mouth.

namespace windfall {

// Scratch takes an opcode's first word for an extension, and refuses a file if it has none of that name.
constexpr QStringView unreadOpcode = u"procedures_unread";

constexpr QStringView unreadTextField = u"TEXT";
constexpr QStringView unreadLineField = u"LINE";
constexpr QStringView unreadReasonField = u"REASON";

inline bool isUnread(const Block& block)
{
    return block.opcode == unreadOpcode;
}

inline Block makeUnread(const QString& text, int line, const QString& reason)
{
    return {.id = newId(),
            .opcode = unreadOpcode.toString(),
            .fields = {{.name = unreadTextField.toString(), .value = text},
                       {.name = unreadLineField.toString(), .value = QString::number(line)},
                       {.name = unreadReasonField.toString(), .value = reason}}};
}

} // namespace windfall
