#pragma once

#include "app/document/document.h"
#include "app/platform/file_picker.h"
#include "projects/bundled/examples/examples.h"
#include "projects/restore/known_file.h"

#include <chrono>

namespace windfall {

// Where some work came from.
struct Origin {
    QString name;   // For the title and for a first save. Empty for a project that has none yet.
    KnownFile file; // What Save writes to. Without a place, it has to ask.
    bool isUnsaved = false;
    std::optional<Example> example;
    QStringList warnings; // From opening it.
};

// What a window has open: a plain project, or else a Lesson or a Draft. It knows what its file must hold and
// whether it does. FileCommands saves every kind, and WorkKeeper keeps every kind.
class Work : public QObject {
    Q_OBJECT

public:
    enum class Status {
        Safe,
        Unsaved, // Closing it would lose changes.
        Stale,   // It keeps itself, but the file that was handed in lacks some changes.
    };
    struct FileKind {
        QString title; // Of the dialog that saves it.
        FileType type;
        QString suggestedName;
        bool isSecret =
            false; // It is a teacher's, and stays out of learners' recent files and restore points.
    };
    // Makes the bytes of the work as it was when the packer was made. Another thread may call it.
    using Packer = std::function<Result<QByteArray>()>;

    // Session::start() gives the document the project.
    Work(Document& document, Origin origin, QString id = {});

    const Origin& origin() const { return m_origin; }
    const KnownFile& file() const { return m_origin.file; }
    // In the interface's language, and never empty.
    virtual QString name() const;
    // That of its exercise, which a learner's progress is kept under. A plain project has none.
    const QString& id() const { return m_id; }
    virtual Status status() const { return matchesFile() ? Status::Safe : Status::Unsaved; }

    virtual FileKind fileKind() const;
    // For a second file that is to live beside the first.
    virtual QString idForCopy() const { return m_id; }
    virtual Packer packer(const QString& id) const;
    // The bytes of packer(id) are in this file.
    virtual void markSaved(const UserFile& file, const QString& id);

    // The longest that a change may wait to be kept, unless the store is in more of a hurry.
    virtual std::chrono::seconds keepingDelay() const { return std::chrono::seconds::max(); }
    // Keeps what this kind keeps besides restore points.
    virtual void keep() {}
    // What keep() has kept may be gone, so the next call keeps it again.
    virtual void doubtKeeping() {}

Q_SIGNALS:
    // There is something new to keep.
    void edited();
    // The name, the file or the status.
    void statusChanged();

protected:
    friend class Session;

    Document& document() const { return m_document; }
    // Gives the document this project, with the blocks that this kind offers.
    virtual void show(const Project& project);
    // Whether nothing has changed since it was opened or saved.
    bool matchesFile() const;
    // For a change that the undo stack does not know of, or is about to forget.
    void markUnsaved();

private:
    Document& m_document;
    Origin m_origin;
    QString m_id;
};

} // namespace windfall
