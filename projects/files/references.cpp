#include "projects/files/references.h"

#include "sprites/model/name_pool.h"

namespace windfall {
namespace {

// The variables, the lists or the messages of one owner.
struct ReferenceScope {
    QHash<QString, QString> namesById;
    QHash<QString, QString> idsByName; // Of two with one name, the first.

    template <typename Thing>
    static ReferenceScope of(const QList<Thing>& things)
    {
        ReferenceScope scope;
        for (const Thing& thing : things)
            scope.add(thing.id, thing.name);
        return scope;
    }

    void add(const QString& id, const QString& name)
    {
        namesById.insert(id, name);
        if (!idsByName.contains(name))
            idsByName.insert(name, id);
    }
};

// Mends the fields called `fieldName`, which lead to things of one kind.
template <typename Thing>
class ReferenceMender {
public:
    ReferenceMender(QStringView fieldName, QList<Thing>& globals)
        : m_fieldName(fieldName), m_globals(globals), m_globalScope(ReferenceScope::of(globals))
    {
        reserveNames(globals);
    }

    void reserveNames(const QList<Thing>& things)
    {
        for (const Thing& thing : things)
            m_names.add(thing.name);
    }

    void mend(Scripts& scripts, const QList<Thing>& locals)
    {
        m_localScope = ReferenceScope::of(locals);
        m_madeForName.clear();
        changeBlocks(
            scripts, [this](const Block& block) { return needsMending(block); },
            [this](Block& block) { mend(block); });
    }

private:
    std::optional<QString> nameOf(const QString& id) const
    {
        for (const ReferenceScope* scope : {&m_localScope, &m_globalScope}) {
            if (const auto found = scope->namesById.constFind(id); found != scope->namesById.cend())
                return *found;
        }
        return std::nullopt;
    }

    bool needsMending(const Field& field) const
    {
        return field.name == m_fieldName && (field.isNumber || nameOf(field.id) != field.value);
    }

    bool needsMending(const Block& block) const
    {
        return std::ranges::any_of(block.fields, [this](const Field& field) { return needsMending(field); })
               || std::ranges::any_of(block.inputs, [this](const Input& input) {
                      return input.shadow && needsMending(input.shadow->field);
                  });
    }

    void mend(Block& block)
    {
        for (Field& field : block.fields)
            mend(field);
        for (Input& input : block.inputs) {
            if (input.shadow)
                mend(input.shadow->field);
        }
    }

    void mend(Field& field)
    {
        if (!needsMending(field))
            return;
        if (!nameOf(field.id))
            field.id = findOrMake(field);
        field.value = *nameOf(field.id);
        field.isNumber = false;
    }

    QString findOrMake(const Field& field)
    {
        // With no id at all, the sprite's own is surely the one that is meant.
        if (field.id.isEmpty() && m_localScope.idsByName.contains(field.value))
            return m_localScope.idsByName.value(field.value);
        if (m_madeForName.contains(field.value))
            return m_madeForName.value(field.value);
        if (m_globalScope.idsByName.contains(field.value))
            return m_globalScope.idsByName.value(field.value);

        const Thing made{.id = field.id.isEmpty() ? newId() : field.id, .name = m_names.take(field.value)};
        m_globals.append(made);
        m_globalScope.add(made.id, made.name);
        m_madeForName.insert(field.value, made.id);
        return made.id;
    }

    QStringView m_fieldName;
    QList<Thing>& m_globals;
    ReferenceScope m_globalScope;
    ReferenceScope m_localScope;
    NamePool m_names;
    QHash<QString, QString> m_madeForName; // A new one may get another name than was asked for.
};

template <typename Thing>
void mendReferencesTo(QList<Thing> Sprite::*things, QStringView fieldName, Project& project,
                      qsizetype firstSprite)
{
    ReferenceMender<Thing> mender(fieldName, project.sprites.first().*things);
    for (const Sprite& sprite : std::as_const(project.sprites))
        mender.reserveNames(sprite.*things);
    for (qsizetype index = firstSprite; index < project.sprites.size(); ++index) {
        Sprite& sprite = project.sprites[index];
        mender.mend(sprite.scripts, sprite.isStage ? QList<Thing>() : sprite.*things);
    }
}

template <typename Thing>
void renameClashes(QList<Thing>& locals, const QList<Thing>& globals, const QString& spriteName)
{
    const ReferenceScope globalScope = ReferenceScope::of(globals);
    NamePool names;
    for (const Thing& thing : locals + globals)
        names.add(thing.name);
    for (Thing& thing : locals) {
        if (globalScope.idsByName.contains(thing.name))
            thing.name = names.take(spriteName + ": " + thing.name);
    }
}

} // namespace

void mendReferences(Project& project, qsizetype firstSprite)
{
    mendReferencesTo(&Sprite::variables, u"VARIABLE", project, firstSprite);
    mendReferencesTo(&Sprite::lists, u"LIST", project, firstSprite);
    ReferenceMender<Message> messages(u"BROADCAST_OPTION", project.messages);
    for (qsizetype index = firstSprite; index < project.sprites.size(); ++index)
        messages.mend(project.sprites[index].scripts, {});
}

void renameClashingVariables(Project& project, qsizetype sprite)
{
    Sprite& added = project.sprites[sprite];
    renameClashes(added.variables, project.stage().variables, added.name);
    renameClashes(added.lists, project.stage().lists, added.name);
    mendReferences(project, sprite);
}

} // namespace windfall
