#include "sprites/model/scope.h"

namespace windfall {

std::optional<NameKind> nameKindOf(const Field& field)
{
    if (field.name == u"VARIABLE")
        return NameKind::Variable;
    if (field.name == u"LIST")
        return NameKind::List;
    if (field.name == u"BROADCAST_OPTION")
        return NameKind::Message;
    return std::nullopt;
}

bool isSameMessage(const QString& left, const QString& right)
{
    return left.toUpper() == right.toUpper();
}

QList<Name> namesOwnedBy(const Sprite& owner, NameKind kind, const QList<Message>& messages)
{
    QList<Name> names;
    const auto appendAll = [&](const auto& things) {
        names.reserve(things.size());
        for (const auto& thing : things)
            names.append({kind, thing.id, thing.name, owner.id});
    };
    if (kind == NameKind::Variable)
        appendAll(owner.variables);
    else if (kind == NameKind::List)
        appendAll(owner.lists);
    else if (owner.isStage)
        appendAll(messages);
    return names;
}

NamePool namesInUse(const Project& project, NameKind kind)
{
    NamePool pool;
    for (const Sprite& sprite : project.sprites) {
        for (const Name& name : namesOwnedBy(sprite, kind, project.messages))
            pool.add(name.text);
    }
    return pool;
}

void addName(Project& project, const Name& name)
{
    if (name.kind == NameKind::Variable)
        project.sprite(name.owner)->variables.append({.id = name.id, .name = name.text});
    else if (name.kind == NameKind::List)
        project.sprite(name.owner)->lists.append({.id = name.id, .name = name.text});
    else
        project.messages.append({name.id, name.text});
}

Scope::Scope(NameKind kind, const Sprite& sprite, const Sprite& stage, const QList<Message>& messages)
    : m_kind(kind), m_stage(stage.id)
{
    for (const Name& name : namesOwnedBy(stage, kind, messages))
        add(name);
    enter(sprite);
}

Scope::Scope(NameKind kind, const Sprite& sprite, const Project& project)
    : Scope(kind, sprite, project.stage(), project.messages)
{
}

void Scope::enter(const Sprite& sprite)
{
    m_own = {};
    if (sprite.id == m_stage)
        return;
    for (const Name& name : namesOwnedBy(sprite, m_kind))
        add(name);
}

void Scope::add(const Name& name)
{
    Table& table = name.owner == m_stage ? m_global : m_own;
    const int place = int(table.entries.size());
    table.entries.append({name, place});
    const auto addTo = [place](Index& index, const QString& key) {
        if (!index.contains(key))
            index.insert(key, place);
    };
    addTo(table.byId, name.id);
    addTo(table.byText, name.text);
    if (m_kind == NameKind::Message)
        addTo(table.byCapitals, name.text.toUpper());
}

const Scope::Entry* Scope::Table::find(const Index& index, const QString& key) const
{
    const int place = index.value(key, -1);
    return place < 0 ? nullptr : &entries[place];
}

const Scope::Entry* Scope::find(const Field& field) const
{
    const Entry* entry = field.id.isEmpty() ? nullptr : withId(field.id);
    return entry ? entry : named(field.value);
}

const Scope::Entry* Scope::withId(const QString& id) const
{
    const Entry* own = m_own.find(m_own.byId, id);
    return own ? own : m_global.find(m_global.byId, id);
}

const Scope::Entry* Scope::named(const QString& text) const
{
    const Entry* own = m_own.find(m_own.byText, text);
    return own ? own : globalNamed(text);
}

const Scope::Entry* Scope::globalNamed(const QString& text) const
{
    const Entry* exact = m_global.find(m_global.byText, text);
    return exact ? exact : m_global.find(m_global.byCapitals, text.toUpper());
}

} // namespace windfall
