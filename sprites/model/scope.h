#pragma once

#include "sprites/model/name_pool.h"
#include "sprites/model/project.h"

// Which variable, list or message a name means.

namespace windfall {

enum class NameKind { Variable, List, Message };

struct Name {
    NameKind kind = NameKind::Variable;
    QString id;
    QString text;
    SpriteId owner; // The stage owns what is for all sprites, messages included.

    bool operator==(const Name&) const = default;
};

// None if the field names no variable, list or message.
std::optional<NameKind> nameKindOf(const Field& field);
// Messages that differ only in case start the same scripts.
bool isSameMessage(const QString& left, const QString& right);

// In the project's order. `messages` count as the stage's.
QList<Name> namesOwnedBy(const Sprite& owner, NameKind kind, const QList<Message>& messages = {});
// Those of the stage and of every sprite. One that is for all sprites must differ from them all.
NamePool namesInUse(const Project& project, NameKind kind);
void addName(Project& project, const Name& name);

// The variables, the lists or the messages that one sprite's scripts can name. As in Scratch, the sprite's
// own come before the stage's, and of two with one name the first counts.
// A look-up takes constant time. It gives null or else an entry that is good until the scope changes.
class Scope {
public:
    struct Entry {
        Name name;
        int index = 0; // Among its owner's.
    };

    Scope(NameKind kind, const Sprite& sprite, const Sprite& stage, const QList<Message>& messages = {});
    Scope(NameKind kind, const Sprite& sprite, const Project& project);

    // Becomes the scope of another sprite of the same project, without going through the stage's again.
    void enter(const Sprite& sprite);
    void add(const Name& name);

    // What a running block uses: the one with the field's id, or else with its name.
    const Entry* find(const Field& field) const;
    const Entry* withId(const QString& id) const;
    // Failing that very spelling, a message may have other capitals.
    const Entry* named(const QString& text) const;
    const Entry* globalNamed(const QString& text) const;

private:
    using Index = QHash<QString, int>;
    struct Table {
        QList<Entry> entries;
        Index byId;
        Index byText;
        Index byCapitals; // Of messages only.

        const Entry* find(const Index& index, const QString& key) const;
    };

    NameKind m_kind;
    SpriteId m_stage;
    Table m_own;
    Table m_global;
};

} // namespace windfall
