#pragma once

#include "blocks/result.h"
#include "sprites/model/project.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>
#include <optional>

namespace windfall {

// What the readers of one file share: its warnings, and how much of each limit it has used.
// After a refusal every allow() says no, so the readers soon come to an end by themselves.
class Loading {
    Q_DECLARE_TR_FUNCTIONS(Loading)

public:
    // See projects/files/limits.h. `BlockText` is the JSON of the blocks, of which shared ones are read
    // twice.
    enum class Limit { UnpackedBytes, BlockText, Sprites, Blocks, BlockParts, Things, ListItems, Count };

    [[nodiscard]] bool allow(Limit limit, qsizetype amount = 1);
    // A script's top blocks are at depth 1.
    [[nodiscard]] bool allowBlock(int depth);
    [[nodiscard]] bool allowBlockParts(qsizetype partsOfOneBlock);
    qsizetype left(Limit limit) const;

    void refuse(const QString& reason);
    const std::optional<Error>& refusal() const { return m_refusal; }

    // Each warning is given once.
    void warn(const QString& warning);
    const QStringList& warnings() const { return m_warnings; }

    // The fields of blocks that are in no script. Scratch still makes the variables that they name.
    void addStrayFields(const SpriteId& sprite, const QList<Field>& fields)
    {
        m_strayFields[sprite] += fields;
    }
    QList<Field> strayFields(const SpriteId& sprite) const { return m_strayFields.value(sprite); }

private:
    static QString reasonFor(Limit limit);

    std::array<qsizetype, size_t(Limit::Count)> m_used = {};
    std::optional<Error> m_refusal;
    QStringList m_warnings;
    QHash<SpriteId, QList<Field>> m_strayFields;
};

} // namespace windfall
