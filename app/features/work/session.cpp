#include "app/features/work/session.h"

#include "projects/bundled/library/library.h"

namespace windfall {

Session::Session() : m_document(newProject()), m_work(std::make_unique<Work>(m_document, Origin()))
{
    followWork();
}

void Session::start(const Project& project, std::unique_ptr<Work> work)
{
    Q_EMIT aboutToStart();
    const std::unique_ptr<Work> before = std::exchange(m_work, std::move(work));
    before->disconnect(this);
    m_work->show(project);
    followWork();
    Q_EMIT started();
    Q_EMIT statusChanged();
}

void Session::startProject(const Project& project, Origin origin)
{
    start(project, std::make_unique<Work>(m_document, std::move(origin)));
}

void Session::followWork()
{
    connect(m_work.get(), &Work::edited, this, &Session::edited);
    connect(m_work.get(), &Work::statusChanged, this, &Session::statusChanged);
}

} // namespace windfall
