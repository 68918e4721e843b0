#include "app/features/window/files/session.h"

#include "app/ui/theme.h"
#include "projects/bundled/library/library.h"
#include "projects/files/open_project.h"

#include <QFileInfo>

namespace windfall {

Session::Session() : m_document(newProject())
{
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        m_hasUnsavedChanges = !isClean;
        Q_EMIT statusChanged();
    });
}

Session::~Session()
{
    m_document.undoStack().disconnect(
        this); // It clears itself, and says so, after the other members are gone.
}

QString Session::name() const
{
    if (!m_origin.name.isEmpty())
        return m_origin.name;
    return m_origin.example ? m_origin.example->title.in(interfaceLanguage()) : tr("My project");
}

void Session::setName(const QString& name)
{
    m_origin.name = name;
    Q_EMIT statusChanged();
}

void Session::start(const Project& project, Origin origin)
{
    Q_EMIT aboutToStart();
    m_origin = std::move(origin);
    m_document.reset(m_origin.example ? withCommentsIn(interfaceLanguage(), project) : project);
    Q_EMIT started();
    Q_EMIT statusChanged();
}

Result<> Session::open(const QString& pathOrExample)
{
    const Result<OpenedProject> opened = openProjectOrExample(pathOrExample);
    if (!opened)
        return opened.error();
    Origin origin{.warnings = opened->warnings};
    if (const QFileInfo file(pathOrExample); file.isFile()) {
        origin.name = file.completeBaseName();
        // A file that lost something on the way in is not written over unasked.
        if (file.suffix().compare(u"sb3", Qt::CaseInsensitive) == 0 && opened->warnings.isEmpty())
            origin.path = file.absoluteFilePath();
    } else {
        origin.example = findExample(pathOrExample);
    }
    start(opened->project, std::move(origin));
    return {};
}

Result<> Session::saveTo(const QString& path)
{
    if (const Result<> saved = saveProject(m_document.snapshot(), path); !saved)
        return saved.error();
    m_origin.path = QFileInfo(path).absoluteFilePath();
    m_origin.name = QFileInfo(path).completeBaseName();
    m_document.undoStack().setClean();
    Q_EMIT statusChanged();
    return {};
}

} // namespace windfall
