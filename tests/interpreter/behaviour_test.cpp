// Runs the small projects in cases/. Each begins with "//# name", may have "//< input" in the format of
// `windfall run --input`, and ends with what real Scratch says in each of its first twelve frames:
// "//= frame: text | text".

#include "projects/files/text/project_text.h"
#include "projects/headless/headless_run.h"

#include <QDir>
#include <QTest>

using namespace windfall;

class BehaviourTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhatScratchSays_data();
    void saysWhatScratchSays();
};

void BehaviourTest::saysWhatScratchSays_data()
{
    QTest::addColumn<QStringList>("lines");
    const QFileInfoList files = QDir(":/cases").entryInfoList();
    QVERIFY(!files.isEmpty());
    for (const QFileInfo& info : files) {
        QFile file(info.filePath());
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        for (const QString& text : QString::fromUtf8(file.readAll()).split("//# ", Qt::SkipEmptyParts)) {
            const QStringList lines = text.split(u'\n');
            QTest::newRow(qPrintable(lines.first())) << lines.sliced(1);
        }
    }
}

void BehaviourTest::saysWhatScratchSays()
{
    QFETCH(QStringList, lines);
    QString script;
    QString input = "[]";
    QStringList expected;
    for (const QString& line : lines) {
        if (line.startsWith("//= "))
            expected.append(line.sliced(4));
        else if (line.startsWith("//< "))
            input = line.sliced(4);
        else
            script += line + u'\n';
    }
    const auto project = projectFromText(script);
    QVERIFY2(project, qPrintable(project ? QString() : project.error().message));
    QVERIFY(!expected.isEmpty());

    HeadlessRun run(*project, *readInputScript(input.toUtf8(), "input"));
    run.recordSpeech();
    QStringList said;
    for (int frame = 1; frame <= 12; ++frame) {
        run.runFrame();
        QStringList texts;
        for (const Speech& speech : run.takeSpeech())
            texts.append(speech.text);
        if (!texts.isEmpty())
            said.append(QString::number(frame) + ": " + texts.join(" | "));
    }
    QCOMPARE(said, expected);
}

QTEST_MAIN(BehaviourTest)
#include "behaviour_test.moc"
