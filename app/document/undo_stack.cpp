#include "app/document/undo_stack.h"

#include "app/document/document.h"
#include "sprites/model/same_ids.h"

#include <QAction>

namespace windfall {
namespace {

// The World leaves alone what is the same on both sides of an edit.
void leaveOutUnchangedLists(Project& before, Project& after)
{
    forEachSameId(before.sprites, after.sprites, [&](qsizetype oldSprite, qsizetype newSprite) {
        const QList<List> was = before.sprites.at(oldSprite).lists;
        const QList<List> now = after.sprites.at(newSprite).lists;
        forEachSameId(was, now, [&](qsizetype oldList, qsizetype newList) {
            if (was[oldList].items.isEmpty() || was[oldList].items != now[newList].items)
                return;
            before.sprites[oldSprite].lists[oldList].items = {};
            after.sprites[newSprite].lists[newList].items = {};
        });
    });
}

template <typename Declaration, typename Content>
void takeContentsOfLeavers(QList<Declaration>& from, const QList<Declaration>& to,
                           const QList<Declaration>& present, Content Declaration::*content)
{
    const std::vector<qsizetype> placesAfter = placesOfSameIds(from, to);
    forEachSameId(from, present, [&](qsizetype index, qsizetype now) {
        if (placesAfter[size_t(index)] < 0)
            from[index].*content = present[now].*content;
    });
}

// What an undo or redo takes out of the project is to come back as it left, with all that it has got since
// it was made.
Project withLeaversAsTheyStand(Project from, const Project& to, const Project& present)
{
    const std::vector<qsizetype> placesAfter = placesOfSameIds(from.sprites, to.sprites);
    forEachSameId(from.sprites, present.sprites, [&](qsizetype index, qsizetype now) {
        Sprite& sprite = from.sprites[index];
        const Sprite& standing = present.sprites[now];
        const qsizetype place = placesAfter[size_t(index)];
        const Sprite staying = place < 0 ? Sprite{.id = {}} : to.sprites[place];
        if (place < 0)
            sprite.pose = standing.pose;
        takeContentsOfLeavers(sprite.variables, staying.variables, standing.variables, &Variable::value);
        takeContentsOfLeavers(sprite.lists, staying.lists, standing.lists, &List::items);
    });
    return from;
}

QAction* makeStepAction(UndoStack& stack, QObject* parent, const QString& prefix, void (UndoStack::*take)(),
                        bool (UndoStack::*canTake)() const, QString (UndoStack::*title)() const)
{
    auto* action = new QAction(parent);
    action->setData(prefix);
    const auto follow = [=, &stack] {
        action->setEnabled((stack.*canTake)());
        action->setText((prefix + u' ' + (stack.*title)()).trimmed());
    };
    follow();
    QObject::connect(&stack, &UndoStack::changed, action, follow);
    QObject::connect(action, &QAction::triggered, &stack, take);
    return action;
}

} // namespace

UndoStack::UndoStack(Document& document) : m_document(document), m_versions(document.project()) {}

QString UndoStack::undoText() const
{
    return canUndo() ? m_steps[size_t(m_index - 1)].title : QString();
}

QString UndoStack::redoText() const
{
    return canRedo() ? m_steps[size_t(m_index)].title : QString();
}

void UndoStack::push(const QString& title, Project before, Project after, const QString& mergeKey)
{
    leaveOutUnchangedLists(before, after);
    const Change change{m_versions.keep(before), m_versions.keep(after)};
    const SpriteId editedIn = m_document.currentSpriteId();
    m_steps.resize(size_t(m_index));
    if (m_cleanIndex > m_index)
        m_cleanIndex = -1;
    if (!joinsLastStep(mergeKey)) {
        m_steps.push_back({m_macro ? m_macro->title : title, m_macro ? QString() : mergeKey, editedIn});
        ++m_index;
    }
    if (m_macro)
        m_macro->hasStep = true;

    // If scripts ran in between, the changes stay apart: their work must not be undone with the edit.
    std::vector<Change>& changes = m_steps.back().changes;
    if (!changes.empty() && *changes.back().after == before)
        changes.back().after = change.after;
    else
        changes.push_back(change);
    play({.editedIn = editedIn, .changes = {change}});
    trim();
    announce();
}

bool UndoStack::joinsLastStep(const QString& mergeKey) const
{
    if (m_steps.empty() || isClean())
        return false;
    if (m_macro)
        return m_macro->hasStep;
    // The newest step is never dropped, so it must not grow without end.
    return !mergeKey.isEmpty() && m_steps.back().mergeKey == mergeKey
           && m_steps.back().editedIn == m_document.currentSpriteId() && bytesUsed() <= m_budget;
}

void UndoStack::undo()
{
    if (!canUndo())
        return;
    Step& step = m_steps[size_t(--m_index)];
    const Project present = m_document.snapshot();
    Step backwards{.editedIn = step.editedIn};
    for (auto change = step.changes.rbegin(); change != step.changes.rend(); ++change) {
        change->after = m_versions.keep(withLeaversAsTheyStand(*change->after, *change->before, present));
        backwards.changes.push_back({change->after, change->before});
    }
    const QString title = step.title;
    play(backwards);
    announce();
    Q_EMIT stepped(title, true, present);
}

void UndoStack::redo()
{
    if (!canRedo())
        return;
    Step& step = m_steps[size_t(m_index++)];
    const Project present = m_document.snapshot();
    for (Change& change : step.changes)
        change.before = m_versions.keep(withLeaversAsTheyStand(*change.before, *change.after, present));
    const Step forwards = step;
    play(forwards);
    announce();
    Q_EMIT stepped(forwards.title, false, present);
}

// The step must be a copy, since a view that hears of a change may answer with an edit of its own.
void UndoStack::play(const Step& step)
{
    for (const Change& change : step.changes)
        m_document.show(*change.before, *change.after, step.editedIn);
    m_versions.setPresent(m_document.project());
}

void UndoStack::setIndex(int index)
{
    while (m_index > index && canUndo())
        undo();
    while (m_index < index && canRedo())
        redo();
}

void UndoStack::beginMacro(const QString& title)
{
    Q_ASSERT(!m_macro);
    m_macro = Macro{title};
}

void UndoStack::endMacro()
{
    m_macro.reset();
}

void UndoStack::clear()
{
    m_steps.clear();
    m_versions.setPresent(m_document.project());
    m_index = 0;
    setClean();
}

void UndoStack::setClean()
{
    m_cleanIndex = m_index;
    announce();
}

void UndoStack::setBudget(qint64 bytes)
{
    m_budget = bytes;
    trim();
    announce();
}

void UndoStack::trim()
{
    while (m_index > 1 && bytesUsed() > m_budget) {
        m_steps.pop_front();
        --m_index;
        --m_cleanIndex;
    }
}

void UndoStack::announce()
{
    Q_EMIT changed();
    if (std::exchange(m_wasClean, isClean()) != isClean())
        Q_EMIT cleanChanged(isClean());
}

QAction* UndoStack::createUndoAction(QObject* parent, const QString& prefix)
{
    return makeStepAction(*this, parent, prefix, &UndoStack::undo, &UndoStack::canUndo, &UndoStack::undoText);
}

QAction* UndoStack::createRedoAction(QObject* parent, const QString& prefix)
{
    return makeStepAction(*this, parent, prefix, &UndoStack::redo, &UndoStack::canRedo, &UndoStack::redoText);
}

} // namespace windfall
