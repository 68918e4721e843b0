#pragma once

#include "app/features/classroom/lesson_panel.h"
#include "app/features/classroom/marking/marking_window.h"
#include "app/features/window/main_window.h"
#include "app/features/window/workbench.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QLabel>
#include <QMenuBar>
#include <QTemporaryDir>

namespace windfall::gestures {

// A window, and what a teacher or a learner does in it. Marking happens in other processes, so it is waited
// for.
class ClassroomRig {
protected:
    static constexpr int patienceMs = 60'000;

    void launch()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(*m_store);
        m_window->resize(1280, 720);
        m_window->session().document().player().useManualClock();
        m_window->launch();
        activate(*m_window);
    }

    Document& document() { return m_window->session().document(); }
    Lesson& lesson() { return *m_window->classroom().lesson(); }
    EditorDriver editor() { return EditorDriver(m_window->workbench().codeEditor()); }

    void clickButton(const QString& name)
    {
        click(EditorDriver::shown<QAbstractButton>(name));
        reactivate(m_window.get());
    }

    void chooseFromClassroom(const QString& item)
    {
        auto* bar = m_window->findChild<QMenuBar*>();
        const QList<QAction*> menus = bar->actions();
        click(bar, bar->actionGeometry(*std::ranges::find(menus, "Classroom", &QAction::text)).center());
        chooseFromMenu(item);
        reactivate(m_window.get());
    }

    void beginFirstLesson()
    {
        launch();
        clickButton("exercises");
        clickButton("fall-steady");
    }

    void checkWork()
    {
        clickButton("checkWork");
        QTRY_VERIFY_WITH_TIMEOUT(!lesson().isChecking(), patienceMs);
        settle();
    }

    QString lessonText()
    {
        QString text;
        for (const QLabel* label : EditorDriver::shown<LessonPanel>()->findChildren<QLabel*>())
            text += label->isVisible() ? label->text() + u'\n' : QString();
        return text;
    }

    // Returns the loop, which does not look for the ground yet.
    BlockId buildEndlessFall()
    {
        EditorDriver user = editor();
        const BlockId flag = user.add("event_whenflagclicked", {40, 40});
        BlockId loop = user.add("control_repeat_until", user.below(flag));
        user.enter({user.add("motion_changeyby", user.inside({loop, "SUBSTACK"})), "DY"}, "-5");
        return loop;
    }

    void stopAtGround(const BlockId& loop)
    {
        EditorDriver user = editor();
        user.enter(
            {user.add("sensing_touchingobject", user.inside({loop, "CONDITION"})), "TOUCHINGOBJECTMENU"},
            "Ground");
    }

    // With the keyboard in the marking window.
    MarkingWindow& markFolder(const QString& folder)
    {
        chooseFromClassroom("Mark a Class…");
        MarkingWindow& window = *EditorDriver::shown<MarkingWindow>();
        activate(window);
        click(window, "markFolder");
        answerFileDialog(folder);
        awaitMarks(window);
        return window;
    }

    static void awaitMarks(const MarkingWindow& window)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!window.marking().isMarking(), patienceMs);
        settle();
    }

    void startAfresh()
    {
        m_window.reset();
        m_store.emplace();
        m_folder.emplace();
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<TemporaryStore> m_store;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace windfall::gestures
