#include "app/cli/command_line.h"
#include "app/platform/disk.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;
using cli::ExitStatus;

namespace {

struct Outcome {
    ExitStatus status;
    QByteArray output;
    QString errors;

    QJsonValue line(int index = 0) const
    {
        return QJsonDocument::fromJson(output.split('\n').value(index)).object();
    }
};

Outcome windfallWith(const QString& arguments)
{
    QBuffer output;
    QBuffer errors;
    output.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    cli::Console console(output, errors);
    const ExitStatus status = cli::runCommandLine(arguments.split(u' '), console);
    return {status, output.data(), QString::fromUtf8(errors.data())};
}

const QByteArray fallText = R"(
//@ sprite Ball: y 10
when flag clicked
say [off we go]
repeat (3)
change y by (-2)
end
set [luck v] to (pick random (1) to (1000000))
)";

const QByteArray listenText = R"(
when [up arrow v] key pressed
change [ups v] by (1)

when flag clicked
ask [Who?] and wait
add (answer) to [heard v]
ask [Where?] and wait
add (join (answer) (mouse x)) to [heard v]
)";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase();
    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }
    void mistakesGetOneLineAndAStatus_data();
    void mistakesGetOneLineAndAStatus();
    void everyCommandHasHelp();
    void manPageHasEveryCommandAndOption();
    void onlyAProjectOrNothingOpensTheEditor();
    void runEndsWithTheScripts();
    void traceHasALineForEachFrame();
    void seedDecidesRandomNumbers();
    void inputIsPlayed_data();
    void inputIsPlayed();
    void badInputIsExplained_data();
    void badInputIsExplained();
    void screenshotShowsTheStage();
    void gifLoopsAtTheRunsSpeed();
    void convertedProjectRunsAlike();
    void listedExampleRunsByName();
    void runWaitsForItsInput();
    void cutOffRunSaysSo();
    void forgottenNameReplacesNoWork_data();
    void forgottenNameReplacesNoWork();
    void earlierResultIsReplaced();
    void damagedProjectIsNotConvertedOverItself();
    void editedExerciseIsNotReplaced();
    void tablesSuitASpreadsheetWithDecimalCommas();
    void olderEncodingMustBeNamed();
    void adviceIsAResult();

private:
    QTemporaryDir m_folder;
};

void CommandLineTest::initTestCase()
{
    QVERIFY(QDir::setCurrent(m_folder.path()));
    QVERIFY(saveFile("fall.txt", fallText));
    QVERIFY(saveFile("listen.txt", listenText));
    QVERIFY(saveFile("photo.sb3", "\xFF\xD8\xFF\xE0"));
}

void CommandLineTest::mistakesGetOneLineAndAStatus_data()
{
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("cause");
    QTest::newRow("rnu fall.txt") << 2 << "no command, file or example called \"rnu\"";
    QTest::newRow("--fast") << 2 << "no option \"--fast\"";
    QTest::newRow("run") << 2 << "missing";
    QTest::newRow("run fall.txt extra") << 2 << "\"extra\"";
    QTest::newRow("run fall.txt --frame 3") << 2 << "frame";
    QTest::newRow("run fall.txt --frames") << 2 << "--frames";
    QTest::newRow("run fall.txt --frames -1") << 2 << "whole number";
    QTest::newRow("run fall.txt --frames 1 --frames 2") << 2 << "twice";
    QTest::newRow("run fall.txt --seed x") << 2 << "whole number";
    QTest::newRow("run fall.txt --trace --state") << 2 << "--trace needs a value";
    QTest::newRow("run fall.txt --trace ./fall.txt") << 2 << "overwritten";
    QTest::newRow("convert fall.txt fall.pdf") << 2 << ".sb3 or .txt";
    QTest::newRow("run fall.txt --decimal-comma") << 2 << "needs --csv";
    QTest::newRow("run fall.txt --encoding runes") << 2 << "runes";
    QTest::newRow("examples all") << 2 << "\"all\"";
    QTest::newRow("gone.sb3") << 1 << "no file called \"gone.sb3\"";
    QTest::newRow("run gravity-none") << 1 << "no file or example";
    QTest::newRow("run two\nlines.sb3") << 1 << "two lines.sb3";
    QTest::newRow("run photo.sb3") << 1 << "not a Scratch project";
    QTest::newRow("run fall.txt --input gone.json") << 1 << "gone.json";
    QTest::newRow("run fall.txt --trace nowhere/trace") << 1 << "folder is not there";
    QTest::newRow("convert fall.txt nowhere/fall.sb3") << 1 << "folder is not there";
}

void CommandLineTest::mistakesGetOneLineAndAStatus()
{
    QFETCH(int, status);
    QFETCH(QString, cause);
    const Outcome outcome = windfallWith(QTest::currentDataTag());
    QCOMPARE(int(outcome.status), status);
    QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    QCOMPARE(outcome.errors.count(u'\n'), 1);
    QCOMPARE(outcome.output, "");
    QCOMPARE(*readFile("fall.txt"), fallText);
}

void CommandLineTest::everyCommandHasHelp()
{
    for (const QByteArray command : {"run", "convert", "examples", "exercises", "mark"}) {
        QVERIFY(windfallWith("--help").output.contains("windfall " + command));
        const Outcome help = windfallWith(command + " --help");
        QCOMPARE(help.status, ExitStatus::Done);
        QVERIFY(help.output.startsWith("Usage: windfall " + command));
    }
    QVERIFY(windfallWith("run --help").output.contains("--screenshot FILE"));
    QCoreApplication::setApplicationVersion("1.2.3");
    QCOMPARE(windfallWith("--version").output, "windfall 1.2.3\n");
}

void CommandLineTest::manPageHasEveryCommandAndOption()
{
    const QString page = QString::fromUtf8(*readFile(MAN_PAGE)).remove(u'\\');
    const auto wordsAfter = [](const QString& start, const QString& text) {
        QStringList words;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("(?m)^" + start + "([a-z][a-z-]*)").globalMatch(text))
            words.append(match.captured(1));
        return words;
    };
    const QStringList commands = wordsAfter("  windfall ", windfallWith("--help").output);
    QCOMPARE(wordsAfter(".SS ", page), commands);
    QVERIFY(!commands.isEmpty());
    for (const QString& command : commands) {
        const QString section = page.section(".SS " + command + u'\n', 1).section("\n.S", 0, 0);
        QCOMPARE(wordsAfter(".BI? --", section),
                 wordsAfter("  --", windfallWith(command + " --help").output));
    }
}

void CommandLineTest::onlyAProjectOrNothingOpensTheEditor()
{
    QVERIFY(cli::wantsEditor({}));
    QVERIFY(cli::wantsEditor({"fall.txt"}));
    QVERIFY(cli::wantsEditor({"gravity-velocity"}));
    QVERIFY(!cli::wantsEditor({"examples"}));
    QVERIFY(!cli::wantsEditor({"--help"}));
    QVERIFY(!cli::wantsEditor({"run", "fall.txt"}));
}

void CommandLineTest::runEndsWithTheScripts()
{
    const Outcome outcome = windfallWith("run fall.txt --state -");
    QCOMPARE(outcome.status, ExitStatus::Done);
    QCOMPARE(outcome.errors, "");
    QCOMPARE(outcome.line()["frame"], 4);
    QCOMPARE(outcome.line()["targets"][1]["y"], 4);
    QCOMPARE(outcome.line()["said"][0]["text"], "off we go");
}

void CommandLineTest::traceHasALineForEachFrame()
{
    const Outcome outcome = windfallWith("run fall.txt --frames 6 --trace - --state last.json");
    QCOMPARE(outcome.output.count('\n'), 6);
    QCOMPARE(outcome.line(0)["said"][0]["target"], "Ball");
    QCOMPARE(outcome.line(1)["said"], QJsonArray());
    QCOMPARE(outcome.line(1)["targets"][1]["y"], 6);
    const QJsonDocument last = QJsonDocument::fromJson(*readFile("last.json"));
    QCOMPARE(last["targets"], outcome.line(5)["targets"]);
    QCOMPARE(last["said"], outcome.line(0)["said"]);
}

void CommandLineTest::seedDecidesRandomNumbers()
{
    const auto luck = [](const QString& options) {
        return windfallWith("run fall.txt --state -" + options).line()["targets"][0]["variables"]["luck"];
    };
    QCOMPARE(luck({}), "627074");
    QCOMPARE(luck(" --seed 1"), "627074");
    QVERIFY(luck(" --seed 2") != "627074");
}

void CommandLineTest::inputIsPlayed_data()
{
    QTest::addColumn<QString>("input");
    QTest::newRow("as documented") << R"([{"frame": 1, "answer": "Ada"}, {"frame": 1, "answer": "7"},
        {"frame": 2, "key": "up arrow", "down": true}, {"frame": 2, "mouse": [-120, 40]}])";
    QTest::newRow("as typed") << "\uFEFF"
                                 R"([{"frame": "2", "key": "ArrowUp", "down": "True", "comment": "jump"},
        {"frame": 2.0, "mouse": ["-120", 40], "down": null}, {"frame": 1, "answer": "Ada"}, {"frame": 1, "answer": 7}])";
}

void CommandLineTest::inputIsPlayed()
{
    QFETCH(QString, input);
    QVERIFY(saveFile("input.json", input.toUtf8()));
    const QJsonValue stage = windfallWith("run listen.txt --input input.json --state -").line()["targets"][0];
    QCOMPARE(stage["variables"]["ups"], "1");
    QCOMPARE(stage["lists"]["heard"], QJsonArray({"Ada", "7-120"}));
}

void CommandLineTest::badInputIsExplained_data()
{
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* name, const QByteArray& input, const QString& cause) {
        QTest::newRow(name) << input << cause;
    };
    row("no list", R"({"frame": 1})", "list of events");
    row("frame 0", R"([{"frame": 1, "answer": ""}, {"frame": 0, "answer": ""}])", "Event 2");
    row("half a frame", R"([{"frame": 1.5, "answer": ""}])", "whole number");
    row("unknown key", R"([{"frame": 1, "key": "jump", "down": true}])", "no key \"jump\"");
    row("no direction", R"([{"frame": 1, "key": "a"}])", "true or false");
    row("misspelt", R"([{"frame": 1, "mouse": [0, 0], "dwon": true}])", "\"dwon\"");
    row("decimal comma", R"([{"frame": 1, "mouse": [1,5, 2]}])", "two numbers");
    row("two in one", R"([{"frame": 1, "mouse": [0, 0], "answer": "x"}])", "just one");
    row("Latin-1", "[{\"frame\": 1, \"answer\": \"Zo\xEB\"}]", "UTF-8");
}

void CommandLineTest::badInputIsExplained()
{
    QFETCH(QByteArray, input);
    QFETCH(QString, cause);
    QVERIFY(saveFile("input.json", input));
    const Outcome outcome = windfallWith("run listen.txt --input input.json");
    QCOMPARE(outcome.status, ExitStatus::BadInput);
    QVERIFY2(outcome.errors.contains("input.json") && outcome.errors.contains(cause),
             qPrintable(outcome.errors));
}

void CommandLineTest::screenshotShowsTheStage()
{
    const QImage picture = QImage::fromData(windfallWith("run fall.txt --screenshot -").output, "png");
    QCOMPARE(picture.size(), QSize(480, 360));
    QVERIFY(picture.pixel(240, 180) != picture.pixel(5, 355));
}

void CommandLineTest::gifLoopsAtTheRunsSpeed()
{
    QCOMPARE(windfallWith("run fall.txt --frames 31 --gif fall.gif --screenshot last.png").status,
             ExitStatus::Done);
    QImageReader reader("fall.gif");
    QCOMPARE(reader.loopCount(), -1);
    QList<int> delays;
    QImage frame;
    for (QImage next; reader.read(&next); frame = next)
        delays.append(reader.nextImageDelay());
    QCOMPARE(delays, (QList{30, 40, 960})); // The ball stops in the third frame.
    for (const QPoint point : {QPoint(240, 176), QPoint(240, 153), QPoint(5, 355)})
        QCOMPARE_LE(std::abs(qGreen(frame.pixel(point)) - qGreen(QImage("last.png").pixel(point))), 2);
    // A soft sky gets no bands, and no trail where a sprite has passed.
    windfallWith("run gravity-direct --frames 60 --gif sky.gif --screenshot sky.png");
    QImageReader sky("sky.gif");
    for (QImage next; sky.read(&next);)
        frame = next;
    const QImage exact("sky.png");
    for (int y = 0; y < 50; ++y) {
        for (const int x : {10, 240})
            QCOMPARE_LE(std::abs(qRed(frame.pixel(x, y)) - qRed(exact.pixel(x, y))), 4);
    }
    QCOMPARE(QImage::fromData(windfallWith("run fall.txt --frames 0 --gif -").output).size(),
             QSize(480, 360));
    QCOMPARE(windfallWith("run fall.txt --gif listen.txt").status, ExitStatus::BadCommand);
}

void CommandLineTest::convertedProjectRunsAlike()
{
    QCOMPARE(windfallWith("convert fall.txt 落下.SB3").status, ExitStatus::Done);
    QCOMPARE(windfallWith("run 落下.SB3 --trace -").output, windfallWith("run fall.txt --trace -").output);
    QVERIFY(windfallWith("convert 落下.SB3 -").output.contains("change y by (-2)"));
}

void CommandLineTest::listedExampleRunsByName()
{
    const QByteArray name = windfallWith("examples").output.split(' ').first();
    const Outcome outcome = windfallWith("run " + name + " --frames 2 --state -");
    QCOMPARE(outcome.errors, "");
    QCOMPARE(outcome.line()["frame"], 2);
}

void CommandLineTest::runWaitsForItsInput()
{
    QVERIFY(saveFile("keys.txt", "when [space v] key pressed\nrepeat (3)\nchange y by (5)\nend"));
    QVERIFY(saveFile("input.json", R"([{"frame": 10, "key": "space", "down": true}])"));
    const Outcome outcome = windfallWith("run keys.txt --input input.json --state -");
    QCOMPARE(outcome.errors, "");
    QCOMPARE(outcome.line()["frame"], 13);
    QCOMPARE(outcome.line()["targets"][1]["y"], 15);
}

void CommandLineTest::cutOffRunSaysSo()
{
    const Outcome outcome = windfallWith("run listen.txt --state -");
    QCOMPARE(outcome.status, ExitStatus::Done);
    QCOMPARE(outcome.line()["frame"], 9000);
    QVERIFY2(outcome.errors.contains("cut off after 9000 frames"), qPrintable(outcome.errors));
    QCOMPARE(windfallWith("run listen.txt --frames 9000").errors, "");
}

void CommandLineTest::forgottenNameReplacesNoWork_data()
{
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("work");
    for (const char* command : {"mark jump-once --csv %1 fall.txt", "mark jump-once --html %1 fall.txt",
                                "run --trace %1 fall.txt", "run --state %1 fall.txt",
                                "run --screenshot %1 fall.txt", "run --csv %1 fall.txt --watch Ball.y"}) {
        for (const char* work : {"ada.sb3", "ada", "ada.csv", "ada.txt", "project.json"})
            QTest::addRow("%s", qPrintable(QString(command).arg(work))) << command << work;
    }
    QTest::newRow("a project that is called text") << "convert fall.txt %1"
                                                   << "ada.sb3.txt";
}

void CommandLineTest::forgottenNameReplacesNoWork()
{
    QFETCH(QString, command);
    QFETCH(QString, work);
    QCOMPARE(windfallWith("convert fall.txt packed.sb3").status, ExitStatus::Done);
    const QByteArray bytes = work == "ada.txt"        ? fallText
                             : work == "project.json" ? R"({"targets": []})"
                                                      : *readFile("packed.sb3");
    QVERIFY(saveFile(work, bytes));
    const Outcome outcome = windfallWith(command.arg(work));
    QCOMPARE(outcome.status, ExitStatus::BadCommand);
    QVERIFY2(outcome.errors.contains(work + "\" holds other work"), qPrintable(outcome.errors));
    QCOMPARE(*readFile(work), bytes);
}

void CommandLineTest::earlierResultIsReplaced()
{
    for (const char* frames : {"1", "3"}) {
        const Outcome outcome = windfallWith(QString("run fall.txt --trace a.out --state b.out --screenshot "
                                                     "c.out --csv d.out --watch Ball.y --frames ")
                                             + frames);
        QCOMPARE(outcome.errors, "");
    }
    QCOMPARE(readFile("a.out")->count('\n'), 3);
    QCOMPARE(readFile("d.out")->count('\n'), 4);
}

void CommandLineTest::damagedProjectIsNotConvertedOverItself()
{
    QCOMPARE(windfallWith("convert gravity-velocity whole.sb3").status, ExitStatus::Done);
    QCOMPARE(windfallWith("convert whole.sb3 whole.sb3").status, ExitStatus::Done);
    const QByteArray cut = readFile("whole.sb3")->chopped(5000);
    QVERIFY(saveFile("damaged.sb3", cut));
    const Outcome outcome = windfallWith("convert damaged.sb3 ./damaged.sb3");
    QCOMPARE(outcome.status, ExitStatus::BadInput);
    QVERIFY2(outcome.errors.contains("not replaced"), qPrintable(outcome.errors));
    QCOMPARE(*readFile("damaged.sb3"), cut);
    QCOMPARE(windfallWith("convert damaged.sb3 mended.sb3").status, ExitStatus::Done);
}

void CommandLineTest::editedExerciseIsNotReplaced()
{
    const QList<std::function<void(Exercise&)>> edits = {
        [](Exercise& exercise) { exercise.title = "Mine"; },
        [](Exercise& exercise) { exercise.checker.scripts.removeLast(); },
        [](Exercise& exercise) { exercise.starter.sprites.last().pose.x += 1; },
        [](Exercise& exercise) {
            exercise.answer->sprites[0].costumes = exercise.answer->sprites[1].costumes;
        }};
    for (const auto& edit : edits) {
        QFile::remove("mine.exercise");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(windfallWith("exercises jump-once mine.exercise").errors, "");
        Exercise mine = *readExercise(*readFile("mine.exercise"), {});
        edit(mine);
        const QByteArray edited = *writeExercise(mine);
        QVERIFY(saveFile("mine.exercise", edited));
        QCOMPARE(windfallWith("exercises jump-once mine.exercise").status, ExitStatus::BadInput);
        QCOMPARE(*readFile("mine.exercise"), edited);
    }
}

void CommandLineTest::tablesSuitASpreadsheetWithDecimalCommas()
{
    const QByteArray table =
        windfallWith("run fall.txt --frames 3 --csv - --watch Ball.y --scale 10 --decimal-comma").output;
    QVERIFY2(table.startsWith("\uFEFFframe;time (s);Ball.y (m)\r\n") && table.endsWith("3;0,1;0,4\r\n"),
             table.constData());
}

void CommandLineTest::olderEncodingMustBeNamed()
{
    QVERIFY(saveFile("latin.txt", "when flag clicked\nsay [Zo\xEB]"));
    const Outcome refused = windfallWith("convert latin.txt -");
    QCOMPARE(refused.status, ExitStatus::BadInput);
    QVERIFY2(refused.errors.contains("UTF-8"), qPrintable(refused.errors));
    QVERIFY(windfallWith("convert latin.txt - --encoding ISO-8859-1").output.contains("say [Zoë]"));
    QCOMPARE(windfallWith("run latin.txt --encoding ISO-8859-1 --state -").line()["said"][0]["text"], "Zoë");
}

void CommandLineTest::adviceIsAResult()
{
    QVERIFY(saveFile(
        "ratio.txt",
        "//@ sprite Ball\nwhen flag clicked\nwait until <key (q v) pressed?>\nchange y by ((1) / (mass))"));
    QCOMPARE(windfallWith("advise ratio.txt").output, "");
    QVERIFY(saveFile("q.json", R"([{"frame": 20, "key": "q", "down": true}])"));
    QCOMPARE(windfallWith("advise ratio.txt --input q.json --frames 10").output, "");
    const Outcome outcome = windfallWith("advise ratio.txt --input q.json --json");
    QCOMPARE(outcome.status, ExitStatus::Done);
    QCOMPARE(outcome.line().toObject().keys(), (QStringList{"block", "frame", "kind", "message", "sprite"}));
    QCOMPARE(outcome.line()["kind"], "not-a-number");
    QCOMPARE(outcome.line()["sprite"], "Ball");
    QCOMPARE(outcome.line()["frame"], 20);
}

QTEST_MAIN(CommandLineTest)
#include "command_line_test.moc"
