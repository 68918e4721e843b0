#pragma once

#include "app/features/window/main_window.h"
#include "app/features/window/run_editor.h"
#include "app/platform/desktop/folder_store.h"
#include "app/platform/disk.h"
#include "projects/bundled/library/library.h"
#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/gestures.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace windfall {

// A test of how the editor dies is its own victim. Started again, it is the editor: it renames the sprite
// "Old" to "Kept", has a restore point made, and meets its fate.
struct Victim {
    static constexpr QLatin1String argument{"--victim"};
    // Noise cannot be packed, so the project's file is about this long.
    static constexpr qsizetype noiseBytes = 300'000;

    Victim()
    {
        for (QWidget* widget : QApplication::topLevelWidgets())
            window = window ? window : qobject_cast<MainWindow*>(widget);
        gestures::reactivate(window);
        rename("Kept");
        window->restoring().keepEverything();
    }

    void rename(const QString& name) const
    {
        gestures::retype(window->findChild<QLineEdit*>("spriteName"), name);
    }

    static bool isWanted(int argc, char** argv) { return argc == 3 && QLatin1String(argv[1]) == argument; }

    static int run(char** argv, void (*meetFate)())
    {
        static const auto fate = meetFate;
        qAddPreRoutine([] { QMetaObject::invokeMethod(qApp, fate, Qt::QueuedConnection); });
        return runEditor(1, argv, {.pathOrExample = QString::fromLocal8Bit(argv[2])});
    }

    // The sprite's name in the user's file and in the work that is offered back, or what went wrong.
    static QStringList spritesLeft(const QTemporaryDir& home, const QString& storeFolder,
                                   const QList<std::pair<QString, QString>>& variables,
                                   const std::function<bool(const QProcess&)>& hasMetFate)
    {
        const Project original = heavyProject();
        must(saveFile(home.filePath("game.sb3"), must(writeProject(original))));

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const auto& [name, value] : variables)
            environment.insert(name, value);
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationFilePath(), {argument, home.filePath("game.sb3")});
        if (!editor.waitForFinished(120'000) || !hasMetFate(editor))
            return {"It did not meet its fate", QString::number(editor.exitCode())};

        const auto spriteIn = [&](const Result<OpenedProject>& opened) {
            const bool isWhole = opened && opened->warnings.isEmpty()
                                 && opened->project.sprites.last().sounds == original.sprites.last().sounds;
            return isWhole ? opened->project.sprites.last().name : "It is damaged";
        };
        FolderStore store(storeFolder, {});
        QStringList sprites = {spriteIn(openProjectOrExample(home.filePath("game.sb3")))};
        for (const RestorePoint& point : RestoreStore(store).lostWork())
            sprites.append(spriteIn(readProject(must(store.read(point.key)), point.key)));
        return sprites;
    }

    static Project heavyProject()
    {
        QList<quint32> noise(noiseBytes / 4);
        QRandomGenerator(1).fillRange(noise.data(), noise.size());
        const QByteArray bytes(reinterpret_cast<const char*>(noise.data()), noiseBytes);
        Project project = newProject();
        project.sprites.removeLast();
        project.sprites.last().name = "Old";
        project.sprites.last().sounds = {{.name = "noise", .asset = Asset::fromBytes(bytes, "wav")}};
        return project;
    }

    MainWindow* window = nullptr;
};

} // namespace windfall
