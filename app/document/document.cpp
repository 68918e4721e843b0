#include "app/document/document.h"

namespace windfall {
namespace {

SpriteId firstSpriteOf(const Project& project)
{
    return project.sprites[project.sprites.size() > 1 ? 1 : 0].id;
}

} // namespace

class Document::EditCommand final : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& title, Project before, Project after, QString mergeKey)
        : QUndoCommand(title), m_document(document), m_editedIn(document.currentSpriteId()),
          m_mergeKey(std::move(mergeKey))
    {
        m_steps.push_back({std::move(before), std::move(after)});
    }

    void redo() override
    {
        for (const Step& step : m_steps)
            m_document.show(step.before, step.after, m_editedIn);
    }
    void undo() override
    {
        for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step)
            m_document.show(step->after, step->before, m_editedIn);
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& later = static_cast<const EditCommand&>(*command);
        if (later.m_mergeKey != m_mergeKey || later.m_editedIn != m_editedIn)
            return false;
        // If scripts ran in between, the steps stay apart: their work must not be undone with the edit.
        const Step& next = later.m_steps.front();
        if (m_steps.back().after == next.before)
            m_steps.back().after = next.after;
        else
            m_steps.push_back(next);
        return true;
    }

private:
    struct Step {
        Project before;
        Project after;
    };

    Document& m_document;
    SpriteId m_editedIn;
    QString m_mergeKey;
    std::vector<Step> m_steps;
};

Document::Document(const Project& project, QObject* parent)
    : QObject(parent), m_player(project), m_currentSprite(firstSpriteOf(project))
{
    constexpr int mostUndoSteps = 5000;
    m_undoStack.setUndoLimit(mostUndoSteps);
}

void Document::reset(const Project& project)
{
    m_currentSprite = firstSpriteOf(project);
    m_player.load(project, m_primitives);
    m_undoStack.clear();
    Q_EMIT replaced();
    m_player.announce();
}

void Document::setBlockSet(const Catalogue& catalogue, std::shared_ptr<const Primitives> primitives)
{
    m_catalogue = &catalogue;
    m_primitives = std::move(primitives);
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
        m_undoStack.push(new EditCommand(*this, title, std::move(before), std::move(after), mergeKey));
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
        m_undoStack.push(new EditCommand(*this, tr("Move Sprite"), std::move(before), std::move(after), {}));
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
    if (m_currentSprite != shown)
        Q_EMIT currentSpriteChanged();
    Q_EMIT changed(before);
    m_player.announce();
}

} // namespace windfall
