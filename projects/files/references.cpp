#include "projects/files/references.h"

#include "sprites/model/mentions.h"

namespace windfall {
namespace {

constexpr NameKind everyNameKind[] = {NameKind::Variable, NameKind::List, NameKind::Message};

// Mends the fields that name things of one kind.
class ReferenceMender {
public:
    // Whether a message that is lost may turn out to be one with other capitals.
    enum class Case { Kept, Mended };

    ReferenceMender(Project& project, NameKind kind, Case messageCase)
        : m_project(project), m_kind(kind), m_messageCase(messageCase),
          m_scope(kind, project.stage(), project), m_names(namesInUse(project, kind))
    {
    }

    void mend(Sprite& sprite)
    {
        m_scope.enter(sprite);
        m_madeForName.clear();
        changeFields(
            sprite.scripts, [this](const Field& field) { return needsMending(field); },
            [this](Field& field) {
                const Name name = findOrMake(field);
                field = {field.name, name.text, name.id};
            });
    }

private:
    bool needsMending(const Field& field) const
    {
        if (nameKindOf(field) != m_kind)
            return false;
        const Scope::Entry* entry = m_scope.withId(field.id);
        return !entry || entry->name.text != field.value || field.isNumber;
    }

    Name findOrMake(const Field& field)
    {
        if (const Scope::Entry* entry = m_scope.withId(field.id))
            return entry->name;
        if (m_madeForId.contains(field.id))
            return m_madeForId.value(field.id);
        // With no id at all, the sprite's own is surely the one that is meant.
        const Scope::Entry* named =
            field.id.isEmpty() ? m_scope.named(field.value) : m_scope.globalNamed(field.value);
        if (named && (named->name.text == field.value || m_messageCase == Case::Mended))
            return named->name;
        return m_madeForName.contains(field.value) ? m_madeForName.value(field.value) : make(field);
    }

    Name make(const Field& field)
    {
        const bool keepsId = !field.id.isEmpty() && !isIdOfData(field.id);
        Name made{m_kind, keepsId ? field.id : newId(), m_names.take(field.value), m_project.stage().id};
        addName(m_project, made);
        m_scope.add(made);
        m_madeForName.insert(field.value, made);
        if (!field.id.isEmpty())
            m_madeForId.insert(field.id, made);
        return made;
    }

    // A lost id is often that of another sprite's own variable.
    bool isIdOfData(const QString& id)
    {
        if (!m_dataIds) {
            m_dataIds.emplace();
            for (const Sprite& sprite : std::as_const(m_project.sprites)) {
                for (const Variable& variable : sprite.variables)
                    m_dataIds->insert(variable.id);
                for (const List& list : sprite.lists)
                    m_dataIds->insert(list.id);
            }
        }
        return m_dataIds->contains(id);
    }

    Project& m_project;
    NameKind m_kind;
    Case m_messageCase;
    Scope m_scope;
    NamePool m_names;
    std::optional<QSet<QString>> m_dataIds;
    // A new one may get another name and id than were asked for.
    QHash<QString, Name> m_madeForName;
    QHash<QString, Name> m_madeForId;
};

// Returns the new names by the old.
template <typename Thing>
QHash<QString, QString> renameClashes(Project& project, NameKind kind, QList<Thing> Sprite::*things)
{
    Sprite& sprite = project.sprites.last();
    const Scope scope(kind, sprite, project);
    NamePool names;
    for (const Thing& thing : sprite.*things + project.stage().*things)
        names.add(thing.name);
    QHash<QString, QString> newNames;
    for (Thing& thing : sprite.*things) {
        if (!scope.globalNamed(thing.name))
            continue;
        const QString old = std::exchange(thing.name, names.take(sprite.name + ": " + thing.name));
        newNames.insert(old, thing.name);
    }
    return newNames;
}

} // namespace

void mendReferences(Project& project)
{
    for (const NameKind kind : everyNameKind) {
        ReferenceMender mender(project, kind, ReferenceMender::Case::Kept);
        for (Sprite& sprite : project.sprites)
            mender.mend(sprite);
    }
}

void mendReferencesOfNewSprite(Project& project)
{
    Sprite& sprite = project.sprites.last();
    const auto mend = [&] {
        for (const NameKind kind : everyNameKind)
            ReferenceMender(project, kind, ReferenceMender::Case::Mended).mend(sprite);
    };
    // Blocks without an id must find their variables before these are renamed, and show the names after.
    mend();
    renameReadVariables(sprite.scripts, sprite,
                        renameClashes(project, NameKind::Variable, &Sprite::variables));
    renameClashes(project, NameKind::List, &Sprite::lists);
    mend();
}

} // namespace windfall
