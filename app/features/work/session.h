#pragma once

#include "app/features/work/work.h"

namespace windfall {

// A window's document, and the one Work that it holds. It outlives the widgets that show it.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Document& document() { return m_document; }
    Work& work() const { return *m_work; }

    // These replace the work without asking: see FileCommands::confirmLeaving().
    void start(const Project& project, std::unique_ptr<Work> work);
    void startProject(const Project& project, Origin origin);

Q_SIGNALS:
    void aboutToStart();
    // There is another Work. The one before lasts until this has been sent, so its widgets can go first.
    void started();
    // Those of the present Work.
    void edited();
    void statusChanged();

private:
    void followWork();

    Document m_document;
    std::unique_ptr<Work> m_work;
};

} // namespace windfall
