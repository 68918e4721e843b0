#include "app/features/work/work.h"

#include "blocks/language/interface_language.h"
#include "projects/files/project_file.h"

#include <QFileInfo>

namespace windfall {

Work::Work(Document& document, Origin origin, QString id)
    : m_document(document), m_origin(std::move(origin)), m_id(std::move(id))
{
    connect(&document, &Document::changed, this, &Work::edited);
    connect(&document, &Document::enclosureEdited, this, &Work::markUnsaved);
    connect(&document.undoStack(), &UndoStack::cleanChanged, this, &Work::statusChanged);
}

QString Work::name() const
{
    if (!m_origin.name.isEmpty())
        return m_origin.name;
    return m_origin.example ? m_origin.example->title.in(interfaceLanguage()) : tr("My project");
}

Work::FileKind Work::fileKind() const
{
    return {.title = tr("Save the Project"), .type = {tr("Projects"), {"sb3"}}, .suggestedName = name()};
}

Work::Packer Work::packer(const QString&) const
{
    return [project = m_document.snapshot(), enclose = m_document.enclosure()] {
        return writeProject(enclose(project));
    };
}

void Work::markSaved(const UserFile& file, const QString& id)
{
    m_id = id;
    m_origin.name = QFileInfo(file.name).completeBaseName();
    m_origin.file = KnownFile::of(file);
    m_origin.isUnsaved = false;
    m_document.undoStack().setClean();
    Q_EMIT statusChanged();
}

void Work::show(const Project& project)
{
    m_document.setBlockSet(Catalogue::standard(), nullptr);
    m_document.reset(project);
}

bool Work::matchesFile() const
{
    return !m_origin.isUnsaved && m_document.undoStack().isClean();
}

void Work::markUnsaved()
{
    m_origin.isUnsaved = true;
    Q_EMIT edited();
    Q_EMIT statusChanged();
}

} // namespace windfall
