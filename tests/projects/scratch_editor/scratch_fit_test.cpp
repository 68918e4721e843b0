#include "blocks/notation/unread.h"
#include "blocks/notation/writer.h"
#include "projects/files/text/project_text.h"
#include "projects/headless/state_line.h"
#include "tests/support/dice.h"
#include "tests/support/file_fixtures.h"

#include <QJsonArray>
#include <QTest>

// What a save does for the sake of Scratch's block editor. `./dev scratch-check` opens it all in that editor.

using namespace windfall;
using namespace windfall::fixtures;

namespace {

Project pasted(const QString& text)
{
    const Result<ProjectReading> reading = readProjectText(text);
    if (!reading)
        qFatal("%s", qPrintable(reading.error().message));
    return reading->project;
}

Project reopened(const Project& project)
{
    return opened(*writeProject(project)).project;
}

QString scriptText(const Project& project)
{
    const Sprite& sprite = project.sprites.last();
    return writeScripts(sprite.scripts, BlockLanguage::english(), Catalogue::standard(), sprite.comments)
        .simplified();
}

QByteArray outcome(const Project& project)
{
    HeadlessRun run(project);
    run.recordSpeech();
    run.runFrames(4);
    return *stateLine(run.runtime(), run.takeSpeech());
}

QJsonObject savedBlocks(const Project& project)
{
    return savedJson(project).value("targets")[1]["blocks"].toObject();
}

// The opcode of what the first block of this kind has in its slot.
QString savedInSlot(const Project& project, const QString& opcode)
{
    const QJsonObject blocks = savedBlocks(project);
    for (const QJsonValue block : blocks) {
        if (block["opcode"] == opcode)
            return blocks[block["inputs"].toObject().begin()->toArray().at(1).toString()]["opcode"]
                .toString();
    }
    return {};
}

// By the production "Char" of XML 1.0.
bool isXmlText(const QString& text)
{
    return text.isValidUtf16() && std::ranges::all_of(text.toUcs4(), [](uint letter) {
               return letter == '\t' || letter == '\n' || letter == '\r'
                      || (letter >= ' ' && letter != 0xFFFE && letter != 0xFFFF);
           });
}

// Lines that a learner might paste, sound and unsound. Each # becomes a word that is in the text only once.
QString nonsense(Dice& dice, QStringList& words)
{
    static const QStringList lines = {"when flag clicked",
                                      "when flag clicked",
                                      "say %",
                                      "say %",
                                      "change x by %",
                                      "set [n v] to %",
                                      "add % to [xs v]",
                                      "broadcast %",
                                      "set pen color to %",
                                      "hop % %",
                                      "if % then",
                                      "if % then",
                                      "repeat (2)",
                                      "forever",
                                      "else",
                                      "end",
                                      "end",
                                      "",
                                      "stop [all v]",
                                      "stop (other scripts in stage v :: name)",
                                      "delete this clone",
                                      "fly # %",
                                      "# is some prose.",
                                      "hide // #",
                                      "fly // #",
                                      "%",
                                      "say [#] ]",
                                      "...",
                                      "define %# (size)",
                                      "define (% + %)",
                                      "jump # :: custom",
                                      "event_whenflagclicked :: grey raw",
                                      "operator_join STRING1: % :: grey raw",
                                      "looks_say WHAT: % MESSAGE: % MOOD: [# v] :: grey raw",
                                      "looks_show :: grey raw shadow",
                                      "looks_hide :: grey raw cstart",
                                      "control_delete_this_clone :: grey raw",
                                      "control_if SUBSTACK: % :: grey raw",
                                      "procedures_call :: grey raw",
                                      "procedures_definition :: grey raw"};
    static const QStringList values = {"(3)",
                                       "[#]",
                                       "[0]",
                                       "<>",
                                       "(n)",
                                       "(xs :: list)",
                                       "(x position)",
                                       "<mouse down?>",
                                       "<not %>",
                                       "<% and %>",
                                       "(join % %)",
                                       "(item % of [xs v])",
                                       "(fly # %)",
                                       "<is # %>",
                                       "(move % steps)",
                                       "(jump % :: custom)",
                                       "(looks_think MESSAGE: % :: grey raw)",
                                       "(event_whenflagclicked :: grey raw)",
                                       "(control_stop STOP_OPTION: [# v] :: grey raw)",
                                       "[# & <b> \"]"};
    QString text = "define hop (height) <far>\nsay (height)\n\nwhen flag clicked\nset [n v] to (0)\n";
    for (int count = dice.between(3, 14); count > 0; --count)
        text += dice.pick(lines) + u'\n';
    static const QRegularExpression slot("%(?!#)");
    for (qsizetype at = 0; (at = text.indexOf(slot)) >= 0;)
        text.replace(at, 1, dice.pick(values));
    for (qsizetype at = 0; (at = text.indexOf(u'#')) >= 0;)
        text.replace(at, 1, words.emplace_back(QStringLiteral("w%1w").arg(words.size())));
    return text;
}

} // namespace

class ScratchFitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatScratchRefusesBecomesAComment_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("saved");
        const auto row = [](const char* name, const QString& text, const QString& saved) {
            QTest::newRow(name) << "when flag clicked\n" + text << "when @greenFlag clicked " + saved;
        };
        row("unread lines", "fly (3)\nswim // far\nhide // why", R"(hide // fly (3)\nswim // far\nwhy)");
        row("an unread last line", "hide\nfly (3)", "hide // fly (3)");
        row("an unread line alone in a mouth", "forever\nfly (3)\nend", "forever // fly (3) end");
        row("an unread C-block", "repaet (2)\nhide\nend", "if <> then // repaet (2) hide end");
        row("an unread reporter", "say (fly (3))", "say <> // (fly (3))");
        row("a reporter in a stack", "motion_xposition :: raw\nhide", "hide // (x position)");
        row("a hat in mid-stack", "control_start_as_clone :: raw\nhide", "hide // when I start as a clone");
        row("a stack block in a slot", "say (looks_hide :: raw)", "say <> // hide");
        row("a call in a slot", "say (hop (1) :: custom)", "say <> // (hop (1) :: custom)");
        row("a block in a slot that is not there", "looks_hide A: (x position) :: raw",
            "hide // (x position)");
        row("blocks under a cap", "control_delete_this_clone :: raw\nsay [on]",
            "if <not <>> then delete this clone end say [on]");
        row("the stage's old way to stop", "stop (other scripts in stage v :: name)\nhide",
            "stop [other scripts in sprite v] hide");
        QTest::newRow("a script of prose") << "Hello there\n\n\nhide"
                                           << "// Hello there hide";
        QTest::newRow("a name that starts like a slot") << "define %d"
                                                        << R"(define %d :: code=\\%d)";
    }
    void whatScratchRefusesBecomesAComment()
    {
        QFETCH(QString, text);
        const Project project = pasted(text);
        QTEST(scriptText(reopened(project)), "saved");
        QCOMPARE(outcome(reopened(project)), outcome(project));
    }

    void slotThatIsNotThereHidesNoOther()
    {
        const Project project = reopened(pasted("looks_say A: [a] MESSAGE: [b] :: raw"));
        QCOMPARE(outline(project.sprites[1]), "looks_say(MESSAGE=b A=a)");
    }

    void inputOfACallGetsASlotOrBecomesAComment()
    {
        Project project = pasted("define hop (height)\n\n\nhop (timer)");
        Block& call = project.sprites[1].scripts[1].blocks[0];
        call.procedure->parameters[0].id = "another";
        QCOMPARE(scriptText(reopened(project)), "define hop (height) hop (timer)");
        call.procedure->code = "leap";
        QCOMPARE(reopened(project).sprites[1].scripts[1].blocks[0].comment->text, "(timer)");
    }

    void booleanSlotsHoldOnlyBooleans_data()
    {
        QTest::addColumn<QString>("condition");
        for (const char* condition : {"[yes]", "[FALSE]", "(0)", "[0.0]", "(x position)", "(direction)",
                                      "((0) / (0))", "(join [] [])"})
            QTest::newRow(condition) << condition;
    }
    void booleanSlotsHoldOnlyBooleans()
    {
        QFETCH(QString, condition);
        const Project project = pasted("when flag clicked\nif " + condition + " then\nsay [true]\nend");
        QCOMPARE(savedInSlot(project, "control_if"), "operator_not");
        QCOMPARE(scriptText(reopened(project)), scriptText(project));

        // With a comment on them the blocks that stand in stay, and so run as they would in Scratch.
        QJsonObject json = savedJson(project);
        QJsonArray targets = json["targets"].toArray();
        QJsonObject sprite = targets[1].toObject();
        QJsonObject comments;
        for (const QString& id : sprite["blocks"].toObject().keys())
            comments.insert("on " + id, QJsonObject{{"blockId", id}});
        sprite["comments"] = comments;
        targets[1] = sprite;
        json["targets"] = targets;
        const Project asInScratch = opened(QJsonDocument(json).toJson()).project;
        QVERIFY(outline(asInScratch.sprites[1]).contains("operator_contains"));
        QCOMPARE(outcome(asInScratch), outcome(project));
    }

    void whatScratchTakesInABooleanSlotStays()
    {
        QCOMPARE(savedInSlot(pasted("wait until (item (1) of [xs v])"), "control_wait_until"),
                 "data_itemoflist");
        QCOMPARE(savedInSlot(pasted("wait until (robot_mood :: raw)"), "control_wait_until"), "robot_mood");
    }

    void turboWarpsCustomReportersStay()
    {
        const Project project =
            opened(sb3WithBlocks(
                       "'a':{'opcode':'control_wait_until','topLevel':true,'inputs':{'CONDITION':[2,'b']}},"
                       "'b':{'opcode':'procedures_call','mutation':{'proccode':'ok','return':'2'}}"))
                .project;
        QVERIFY(reopened(project).sprites[1].scripts == project.sprites[1].scripts);
    }

    void lettersThatXmlForbidsAreReplacedThroughout_data()
    {
        QTest::addColumn<QChar>("letter");
        for (const char16_t unit : {u'\1', u'\b', u'\v', u'\f', u'\x1F', u'\xD83D', u'\xFFFF'})
            QTest::addRow("U+%04X", unit) << QChar(unit);
    }
    void lettersThatXmlForbidsAreReplacedThroughout()
    {
        QFETCH(QChar, letter);
        const QString word = QStringLiteral("a\\u{%1}b").arg(int(letter.unicode()), 0, 16);
        Project project = pasted(QStringLiteral("define %1 (p%1)\nsay <(p%1) = (%1)> // %1\n\n"
                                                "when I receive [%1 v]\n%1 [%1]\n\n"
                                                "when flag clicked\nadd (1) to [%1s v]\nbroadcast (%1 v)")
                                     .arg(word));
        const QString text = QString(u'a') + letter + u'b';
        project.sprites[0].variables[0].value = text;
        project.sprites[1].costumes[0].setName(text);
        QVERIFY(!isXmlText(text));

        const Project after = reopened(project);
        const QString name = after.stage().variables[0].name;
        QVERIFY(isXmlText(name) && name.size() == text.size());
        QCOMPARE(after.messages[0].name, name);
        QCOMPARE(after.sprites[1].costumes[0].name(), name);
        QCOMPARE(after.sprites[1].scripts[0].blocks[0].procedure->code, name + " %s");
        QCOMPARE(after.sprites[1].scripts[0].blocks[1].comment->text, name);
        QVERIFY(outcome(after).contains(R"("text":"true")"));
    }

    void monitorsThatWereNeverDraggedAreApart()
    {
        const Project project =
            reopened(pasted("//@ variable a\n//@ variable b\n//@ variable c\n//@ list xs\n"
                            "//@ monitor a\n//@ monitor b: x 5, y 5, slider 0 9\n"
                            "//@ monitor xs: list\n//@ monitor c\nhide"));
        QList<QRectF> places;
        for (const Monitor& monitor : project.monitors) {
            QVERIFY(monitor.position);
            const double height = monitor.mode == Monitor::Mode::List     ? 200
                                  : monitor.mode == Monitor::Mode::Slider ? 42
                                                                          : 23;
            const QRectF place(*monitor.position, QSizeF(70, height));
            QVERIFY(
                std::ranges::none_of(places, [&](const QRectF& other) { return other.intersects(place); }));
            places.append(place);
        }
        QCOMPARE(places.size(), 4);
        QCOMPARE(places[1].topLeft(), QPointF(5, 5));
    }

    void everyBlockIsSavedAsItIs()
    {
        for (const auto& category : Catalogue::standard().categories()) {
            Scripts scripts;
            for (const BlockSpec& spec : category->blocks) {
                if (!spec.opcode.startsWith(u"procedures_"))
                    scripts.append({.blocks = {makeBlock(spec)}});
            }
            const Project project = pasted(writeScripts(scripts));
            QCOMPARE(scriptText(reopened(project)), scriptText(project));
        }
    }

    void nonsenseLosesNoWordAndRunsTheSame()
    {
        for (quint32 seed = 1; seed <= 100; ++seed) {
            Dice dice(seed);
            QStringList words;
            const QString text = nonsense(dice, words);
            const Project project = pasted(text);
            const Project after = reopened(project);
            const QString saved = scriptText(after);
            for (const QString& word : std::as_const(words))
                QVERIFY2(saved.contains(word), qPrintable(word + " of\n" + text));
            QVERIFY2(!outline(after.sprites.last()).contains(unreadOpcode), qPrintable(text));
            QVERIFY2(outcome(after) == outcome(project), qPrintable(text));
            QCOMPARE(scriptText(reopened(after)), saved);
        }
    }
};

QTEST_MAIN(ScratchFitTest)
#include "scratch_fit_test.moc"
