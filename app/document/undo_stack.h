#pragma once

#include "blocks/memory_room.h"
#include "sprites/model/old_versions.h"

#include <QObject>

#include <deque>

class QAction;

namespace windfall {

class Document;

// A Document's edits, to be undone and redone. It answers to QUndoStack's names, but is bounded in bytes:
// that class can drop its oldest steps only by their number.
// A step keeps the project from before and after, which costs what the edit touched, since the two share the
// rest. It leaves out the items of the lists that it did not change, which scripts may be rewriting.
class UndoStack : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 usualBudget = byMemory(256, 128) << 20;

    explicit UndoStack(Document& document);

    int count() const { return int(m_steps.size()); }
    int index() const { return m_index; } // How many steps can be undone.
    bool canUndo() const { return m_index > 0; }
    bool canRedo() const { return m_index < count(); }
    QString undoText() const;
    QString redoText() const;

    void undo();
    void redo();
    void setIndex(int index);
    // The edits between these two become one step.
    void beginMacro(const QString& title);
    void endMacro();

    // Clean is where setClean() was last called. Once that is out of undo's reach, nowhere is.
    bool isClean() const { return m_cleanIndex == m_index; }
    void setClean();

    // What the steps keep alive beyond the present project. Past the budget the oldest steps are dropped,
    // but never the newest.
    qint64 bytesUsed() const { return m_versions.bytes(); }
    void setBudget(qint64 bytes);

    // Each reads `prefix` and its step's title, and is enabled while there is such a step.
    QAction* createUndoAction(QObject* parent, const QString& prefix);
    QAction* createRedoAction(QObject* parent, const QString& prefix);

Q_SIGNALS:
    void changed();
    void cleanChanged(bool isClean);
    // After an undo or a redo. `before` is the project as it was shown until then.
    void stepped(const QString& title, bool isUndo, const windfall::Project& before);

private:
    struct Change {
        OldVersions::Version before;
        OldVersions::Version after;
    };
    struct Step {
        QString title;
        QString mergeKey;
        SpriteId editedIn;
        std::vector<Change> changes;
    };
    struct Macro {
        QString title;
        bool hasStep = false;
    };

    friend class Document;
    void push(const QString& title, Project before, Project after, const QString& mergeKey);
    void clear();

    bool joinsLastStep(const QString& mergeKey) const;
    void play(const Step& step);
    void trim();
    void announce();

    Document& m_document;
    OldVersions m_versions;
    std::deque<Step> m_steps;
    std::optional<Macro> m_macro;
    qint64 m_budget = usualBudget;
    int m_index = 0;
    int m_cleanIndex = 0; // Negative: nowhere.
    bool m_wasClean = true;
};

} // namespace windfall
