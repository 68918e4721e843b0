#pragma once

#include "app/document/document.h"
#include "projects/bundled/examples/examples.h"

namespace windfall {

// Where a project came from.
struct Origin {
    QString name; // For the title and for a first save. Empty for a project that has none yet.
    QString path; // The .sb3 that Save writes to. Empty if it has to ask.
    std::optional<Example> example;
    QStringList warnings; // From opening it.
};

// The document that a window has open, with its file. It outlives the widgets that show it.
class Session : public QObject {
    Q_OBJECT

public:
    Session();
    ~Session() override;

    Document& document() { return m_document; }
    const Origin& origin() const { return m_origin; }
    // In the interface's language, and never empty.
    QString name() const;
    void setName(const QString& name);
    bool hasUnsavedChanges() const { return m_hasUnsavedChanges; }

    // Replaces the project without asking: see FileCommands::confirmLeaving().
    void start(const Project& project, Origin origin);
    // These two leave everything as it was if they fail.
    Result<> open(const QString& pathOrExample);
    Result<> saveTo(const QString& path);

Q_SIGNALS:
    void aboutToStart();
    // Another project is in the document.
    void started();
    // The name, the path, or whether there are unsaved changes.
    void statusChanged();

private:
    Document m_document;
    Origin m_origin;
    bool m_hasUnsavedChanges = false;
};

} // namespace windfall
