#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/gallery/gallery.h"
#include "app/features/window/top_bar.h"
#include "app/features/window/workbench.h"
#include "tests/support/window_fixture.h"

using namespace windfall;

// What a link can ask for, and what a browser's store needs of the window.
class LaunchTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }

    void anExerciseOpensAsItsLesson()
    {
        follow({.exercise = "fall-faster"});
        QVERIFY(m_window->classroom().lesson());
        QCOMPARE(m_window->classroom().lesson()->id(), "fall-faster");
    }

    void whatCannotBeOpenedIsNamedOverTheGallery()
    {
        const std::pair<Launch, QString> links[] = {
            {{.example = "no-such", .isForPlaying = true}, "There is no example called &quot;no-such&quot;."},
            {{.exercise = "../library"}, "There is no exercise called &quot;../library&quot;."},
            {{.readFile = [] { return Result<UserFile>(Error{"It is not there."}); }}, "It is not there."}};
        for (const auto& [link, message] : links) {
            follow(link);
            QVERIFY2(gestures::messageText().contains(message), qPrintable(gestures::messageText()));
            QVERIFY(m_window->findChild<Gallery*>()->isVisible());
        }
    }

    void aLinkForPlayingShowsTheStageUnderALargeFlag()
    {
        const UserFile file{.name = "walk.txt", .bytes = "when flag clicked\nforever\nchange x by (1)"};
        follow({.readFile = [file] { return Result<UserFile>(file); }, .isForPlaying = true});
        QVERIFY(!m_window->topBar().isVisible());
        QVERIFY(!document().player().runtime().isRunning());

        gestures::click(*m_window, "bigFlag");
        QVERIFY(document().player().runtime().isRunning());
        QVERIFY(!m_window->findChild<QWidget*>("bigFlag"));
    }

    void aLessonIsKeptAgainWhenAWriteTurnsOutToHaveFailed()
    {
        follow({.exercise = "fall-faster"});
        document().edit("Rename", [](Project& project) { project.sprites.last().name = "Kept"; });
        m_window->restoring().keepEverything();
        for (const Store::Entry& entry : m_store->list("exercises"))
            m_store->remove(entry.key);

        m_store->onLateFailure();
        follow({.exercise = "fall-faster"});
        QVERIFY(hasSprite("Kept"));
    }
};

QTEST_MAIN(LaunchTest)
#include "launch_test.moc"
