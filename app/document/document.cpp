#include "app/document/document.h"

#include "sprites/drawing/picture.h"

namespace windfall {
namespace {

SpriteId firstSpriteOf(const Project& project)
{
    return project.sprites[project.sprites.size() > 1 ? 1 : 0].id;
}

QSet<const Picture*> picturesOf(const Project& project)
{
    QSet<const Picture*> pictures;
    for (const Sprite& sprite : project.sprites) {
        for (const Costume& costume : sprite.costumes)
            pictures.insert(&costume.picture());
    }
    return pictures;
}

} // namespace

Document::Document(const Project& project, QObject* parent)
    : QObject(parent), m_player(project), m_undoStack(*this), m_currentSprite(firstSpriteOf(project))
{
}

void Document::reset(const Project& project)
{
    m_currentSprite = firstSpriteOf(project);
    m_player.load(project, m_primitives);
    m_undoStack.clear();
    m_enclosure = std::identity();
    Q_EMIT replaced();
    m_player.announce();
}

void Document::setBlockSet(const Catalogue& catalogue, std::shared_ptr<const Primitives> primitives)
{
    m_catalogue = &catalogue;
    m_primitives = std::move(primitives);
}

void Document::clickStack(const Stack& stack)
{
    const QString& opcode = stack.first().opcode;
    if (m_catalogue->find(opcode) && !Catalogue::standard().find(opcode))
        Q_EMIT addedBlocksClicked(stack);
    else
        m_player.post(StackClick{m_currentSprite, stack});
}

void Document::setCurrentSprite(const SpriteId& id)
{
    if (id == m_currentSprite || !project().sprite(id))
        return;
    m_currentSprite = id;
    Q_EMIT currentSpriteChanged();
}

void Document::edit(const QString& title, const std::function<void(Project&)>& change,
                    const QString& mergeKey)
{
    Project before = snapshot();
    Project after = before;
    change(after);
    if (after != before)
        m_undoStack.push(title, std::move(before), std::move(after), mergeKey);
}

void Document::editSprite(const QString& title, const std::function<void(Sprite&)>& change,
                          const QString& mergeKey)
{
    edit(
        title, [&](Project& project) { change(*project.sprite(m_currentSprite)); }, mergeKey);
}

void Document::recordDrag(const SpriteId& sprite, QPointF from, int fromLayer)
{
    Project after = snapshot();
    Project before = after;
    if (Sprite* moved = before.sprite(sprite)) {
        moved->pose.x = from.x();
        moved->pose.y = from.y();
        for (Sprite& other : before.sprites)
            other.layer += int(other.layer >= fromLayer && other.layer < moved->layer);
        moved->layer = std::min(moved->layer, fromLayer);
    }
    if (after != before)
        m_undoStack.push(tr("Move Sprite"), std::move(before), std::move(after), {});
}

void Document::show(const Project& from, const Project& to, const SpriteId& editedIn)
{
    const Project before = project();
    const SpriteId shown = m_currentSprite;
    if (to.sprite(editedIn))
        m_currentSprite = editedIn;
    else if (!to.sprite(shown))
        m_currentSprite = to.sprites[std::min<qsizetype>(before.indexOf(shown), to.sprites.size() - 1)].id;
    m_player.applyEdit(from, to);
    // Undo and rewind keep a replaced costume's file, which their budgets count, and not its pixels.
    for (const Picture* replaced : picturesOf(before) - picturesOf(to))
        replaced->forgetPixels();
    if (m_currentSprite != shown)
        Q_EMIT currentSpriteChanged();
    Q_EMIT changed(before);
    m_player.announce();
}

} // namespace windfall
