#pragma once

#include "app/features/window/files/session.h"
#include "app/ui/notice.h"

#include <QTimer>

namespace windfall {

// The one notice for what will not work in a project: what opening could not read, unknown blocks, damaged
// costumes and sounds, and what goes wrong while scripts run. Each thing is said once.
class ProjectNotices : public NoticeBar {
    Q_OBJECT

public:
    explicit ProjectNotices(Session& session, QWidget* parent = nullptr);

    // Costumes and sounds are looked into a few at a time, between frames.
    bool isChecking() const { return m_timer.isActive(); }

private:
    void beginCheck();
    void continueCheck();
    void followRun();
    void add(const QString& title, const QStringList& sentences);

    Session& m_session;
    QTimer m_timer;
    QList<Sprite> m_unchecked; // Each with one costume or sound.
    QStringList m_found;
    QStringList m_runProblems;
};

} // namespace windfall
