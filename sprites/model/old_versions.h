#pragma once

#include "sprites/model/project.h"

#include <memory>

namespace windfall {

// Counts the memory that old versions of a project keep alive beyond its present one, for the budgets of
// undo and rewind. What several versions share counts once. A version takes time in proportion to what
// is new in it.
class OldVersions {
public:
    using Version = std::shared_ptr<const Project>;

    explicit OldVersions(const Project& present);
    ~OldVersions();
    Q_DISABLE_COPY_MOVE(OldVersions)

    void setPresent(const Project& present);
    // It is counted until its last copy goes, which must be before this object does.
    Version keep(const Project& project);
    qint64 bytes() const;

private:
    class Tally;

    std::unique_ptr<Tally> m_ofAll;
    std::unique_ptr<Tally> m_ofPresent;
    Version m_present;
};

} // namespace windfall
