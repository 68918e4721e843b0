#include "projects/files/disk.h"

#include <QDirIterator>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <windows.h>

// It needs windows.h before it.
#include <shellapi.h>

using namespace windfall;

namespace {

const QString portable = WINDFALL_PACKAGES "/portable";
const QString installed = qEnvironmentVariable("ProgramFiles") + "/Windfall";

struct Outcome {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

// Without the path to the libraries that the tests themselves use, so that one missing from a package shows.
Outcome start(const QString& program, const QStringList& arguments, const QString& folder = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", qEnvironmentVariable("SystemRoot") + "\\system32");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(200'000))
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Outcome windfallWith(const QString& arguments, const QString& folder = {})
{
    return start(portable + "/windfall.exe", arguments.split(u' '), folder);
}

int runInstaller(const char* action, const QString& installer)
{
    return start("msiexec",
                 {action, QDir::toNativeSeparators(QFileInfo(installer).absoluteFilePath()), "/qn"})
        .status;
}

QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files.append(QDir(folder).relativeFilePath(entries.next()));
    files.sort();
    return files;
}

QString registered(const QString& key)
{
    return QSettings(R"(HKEY_LOCAL_MACHINE\Software\Classes)", QSettings::NativeFormat)
        .value(key + "/.")
        .toString();
}

WORD subsystemOf(const QString& program)
{
    const QByteArray bytes = *readFile(program);
    const auto* start = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.data());
    return reinterpret_cast<const IMAGE_NT_HEADERS64*>(bytes.data() + start->e_lfanew)
        ->OptionalHeader.Subsystem;
}

} // namespace

// The portable folder and the installer, as a school gets them.
class PackageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void programsHaveAnIconAndAVersion()
    {
        for (const char* name : {"/windfall.exe", "/windfall-editor.exe"}) {
            const std::wstring path = QDir::toNativeSeparators(portable + name).toStdWString();
            QCOMPARE(ExtractIconExW(path.c_str(), -1, nullptr, nullptr, 0), 1U);
            QVERIFY(GetFileVersionInfoSizeW(path.c_str(), nullptr) > 0);
        }
        QCOMPARE(subsystemOf(portable + "/windfall.exe"), IMAGE_SUBSYSTEM_WINDOWS_CUI);
        QCOMPARE(subsystemOf(portable + "/windfall-editor.exe"), IMAGE_SUBSYSTEM_WINDOWS_GUI);
    }

    void statusSaysWhoIsAtFault()
    {
        QCOMPARE(windfallWith("--version").output, "windfall " WINDFALL_VERSION "\n");
        QCOMPARE(windfallWith("examples").status, 0);
        QCOMPARE(windfallWith("run --nonsense").status, 2);
        const Outcome missing = windfallWith("run 重力-ß-🍎.sb3");
        QCOMPARE(missing.status, 1);
        QVERIFY2(missing.errors.contains("重力-ß-🍎.sb3"), missing.errors);
    }

    void standardOutputHasTheBytesOfTheFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(windfallWith("run gravity-velocity --frames 9 --screenshot 圖.png", folder.path()).status,
                 0);
        QCOMPARE(windfallWith("run gravity-velocity --frames 9 --screenshot -").output,
                 *readFile(folder.filePath("圖.png")));
    }

    void starStandsForTheFilesOfAClass()
    {
        const QTemporaryDir folder;
        for (const QString name : {"小明.sb3", "Zoë.sb3"})
            QCOMPARE(windfallWith("convert gravity-velocity " + name, folder.path()).status, 0);
        const Outcome marked = windfallWith("mark fall-faster *.sb3", folder.path());
        QCOMPARE(marked.status, 0);
        QVERIFY2(marked.output.contains("小明.sb3") && marked.output.contains("Zoë.sb3"), marked.output);
    }

    void installerComesAndGoesAndLeavesOthersAlone()
    {
        const QString installer = WINDFALL_PACKAGES "/windfall-" WINDFALL_VERSION ".msi";
        // Wine makes it in the user's own Start menu, even for an installation for everyone.
        const QString entry =
            QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/Windfall.lnk";
        QSettings(R"(HKEY_LOCAL_MACHINE\Software\Classes)", QSettings::NativeFormat)
            .setValue(".sb2/.", "Scratch");

        QCOMPARE(runInstaller("/i", installer), 0);
        QCOMPARE(filesUnder(installed), filesUnder(portable));
        QCOMPARE(QFileInfo(QFile::symLinkTarget(entry)), QFileInfo(installed + "/windfall-editor.exe"));
        QCOMPARE(registered(".sb2"), "Scratch");
        for (const char* ending : {".sb3", ".exercise"})
            QVERIFY(registered(registered(ending) + "/shell/open/command")
                        .endsWith("windfall-editor.exe\" \"%1\""));
        QCOMPARE(
            start(installed + "/windfall.exe", {"convert", "gravity-velocity", "mine.sb3"}, installed).status,
            0);

        QCOMPARE(runInstaller("/x", installer), 0);
        QCOMPARE(filesUnder(installed), QStringList{"mine.sb3"});
        QCOMPARE(QFile::symLinkTarget(entry), "");
        QCOMPARE(registered(".sb3"), "");
        QCOMPARE(registered(".sb2"), "Scratch");
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "package_test.moc"
