#pragma once

#include "sprites/model/name_pool.h"
#include "sprites/model/project.h"

namespace windfall::sb2 {

// Scratch 2 knows variables, lists and messages by name alone. This gives them ids.
class Names {
public:
    // The stage comes first. Names are then looked up from within this sprite.
    void enter(const QString& spriteName, bool isStage);

    // `fieldName` is "VARIABLE" or "LIST".
    QString declare(const QString& fieldName, const QString& name);
    // Gives an id to a field that names a variable, list or message, and leaves any other as it is.
    void identify(Field& field);

    // Those that were identified.
    QList<Message> messages() const;

private:
    QString m_owner;
    QSet<QString> m_globals;
    QSet<QString> m_locals;
    QStringList m_messageNames;
};

} // namespace windfall::sb2
