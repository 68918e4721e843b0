#pragma once

#include "app/features/work/session.h"
#include "app/ui/notice.h"

#include <QTimer>

namespace windfall {

// The one notice for what will not work in a project: what opening could not read, unknown blocks, damaged
// costumes and sounds, and what goes wrong while scripts run. Each thing is said once. It has no widgets,
// so it outlives them.
class ProjectNotices : public QObject {
    Q_OBJECT

public:
    explicit ProjectNotices(Session& session);

    // Has the bar show the notice for as long as it lives. Closing the bar ends the notice.
    void showIn(NoticeBar& bar);
    const QStringList& lines() const { return m_lines; }
    // Costumes and sounds are looked into a few at a time, between frames.
    bool isChecking() const { return m_timer.isActive(); }

Q_SIGNALS:
    void changed();

private:
    void beginCheck();
    void continueCheck();
    void followRun();
    void add(const QStringList& sentences, bool isFromRun);

    Session& m_session;
    QTimer m_timer;
    QList<Sprite> m_unchecked; // Each with one costume or sound.
    QStringList m_found;
    QStringList m_runProblems;
    QStringList m_lines;
    bool m_isLatestFromRun = false;
};

} // namespace windfall
