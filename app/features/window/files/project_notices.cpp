#include "app/features/window/files/project_notices.h"

#include "projects/files/project_warnings.h"

#include "projects/lab/notebook_file.h"
#include <QElapsedTimer>

namespace windfall {

ProjectNotices::ProjectNotices(Session& session) : m_session(session)
{
    connect(&m_timer, &QTimer::timeout, this, &ProjectNotices::continueCheck);
    connect(&session, &Session::started, this, &ProjectNotices::beginCheck);
    connect(&session.document().player(), &Player::changed, this, &ProjectNotices::followRun);
}

void ProjectNotices::showIn(NoticeBar& bar)
{
    const auto refresh = [this, &bar] {
        const QString title = m_isLatestFromRun ? tr("Something went wrong in a script")
                                                : tr("Things to know about this project");
        if (m_lines.isEmpty())
            bar.hide();
        else
            bar.showNotice(NoticeKind::Warning, title, m_lines);
    };
    connect(this, &ProjectNotices::changed, &bar, refresh);
    connect(&bar, &NoticeBar::dismissed, this, [this] { m_lines.clear(); });
    refresh();
}

void ProjectNotices::beginCheck()
{
    const Project& project = m_session.document().project();
    m_lines.clear();
    Q_EMIT changed();
    m_found = m_session.work().origin().warnings
              + unsupportedBlocks(project, m_session.document().catalogue()) + missingAssets(project);
    if (const Result<Notebook> notebook = hasNotebook(project) ? notebookIn(project) : Notebook(); !notebook)
        m_found.append(notebook.error().message);
    m_unchecked.clear();
    for (const Sprite& sprite : project.sprites) {
        for (const Costume& costume : sprite.costumes)
            m_unchecked.append({.id = sprite.id, .name = sprite.name, .costumes = {costume}});
        for (const Sound& sound : sprite.sounds)
            m_unchecked.append({.id = sprite.id, .name = sprite.name, .sounds = {sound}});
    }
    constexpr int restMs = 20; // The first paint, and then each frame, has its turn.
    m_timer.start(restMs);
}

void ProjectNotices::continueCheck()
{
    constexpr int sliceMs = 8;
    QElapsedTimer slice;
    slice.start();
    while (!m_unchecked.isEmpty() && slice.elapsed() < sliceMs) {
        const Project part{.sprites = {m_unchecked.takeFirst()}};
        m_found += damagedAssets(part) + unheardSounds(part);
    }
    if (!m_unchecked.isEmpty())
        return;
    m_timer.stop();
    add(std::exchange(m_found, {}), false);
}

void ProjectNotices::followRun()
{
    const QStringList problems = m_session.document().player().runtime().problems();
    if (problems == m_runProblems)
        return;
    QStringList fresh = problems;
    fresh.removeIf([this](const QString& problem) { return m_runProblems.contains(problem); });
    m_runProblems = problems;
    add(fresh, true);
}

void ProjectNotices::add(const QStringList& sentences, bool isFromRun)
{
    if (sentences.isEmpty())
        return;
    m_lines = sentences + m_lines;
    m_lines.removeDuplicates();
    m_isLatestFromRun = isFromRun;
    Q_EMIT changed();
}

} // namespace windfall
