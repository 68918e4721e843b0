#pragma once

#include "app/features/window/main_window.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QTemporaryDir>

namespace windfall {

// For tests of the whole window. Each test has a store and a folder for the user's files of its own.
class WindowFixture : public QObject {
protected:
    static constexpr int fileMenu = 0;
    static constexpr int classroomMenu = -3;
    static constexpr int settingsMenu = -2;
    static constexpr int helpMenu = -1;

    void startAfresh()
    {
        m_window.reset();
        m_folder.emplace();
        m_store.emplace();
    }

    // It ends the window before, unless that was moved away.
    void launch(const QString& project = {}) { follow({.pathOrExample = project}); }

    void follow(const Launch& link)
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(*m_store);
        document().player().useManualClock();
        m_window->resize(1280, 720);
        m_window->launch(link);
        gestures::reactivate(m_window.get());
    }

    void renameSprite(const QString& name)
    {
        gestures::retype(m_window->findChild<QLineEdit*>("spriteName"), name);
        gestures::press(Qt::Key_Return);
    }

    Document& document() { return m_window->session().document(); }
    bool hasSprite(const QString& name) { return document().project().spriteNamed(name); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<TemporaryStore> m_store;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace windfall
