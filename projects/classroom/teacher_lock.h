#pragma once

#include "projects/restore/store.h"

namespace windfall {

// A password that keeps learners out of the teacher's commands on a shared login. It is a closed door and
// not a safe: whoever can read the login's files can read the model answers in them.
class TeacherLock {
public:
    explicit TeacherLock(Store& store) : m_store(store) {}

    bool isSet() const;
    bool opensWith(const QString& password) const;
    // An empty one takes the lock off.
    Result<> setPassword(const QString& password);

private:
    QByteArray stored() const;

    Store& m_store;
};

} // namespace windfall
