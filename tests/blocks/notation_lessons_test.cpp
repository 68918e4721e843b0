#include "blocks/edits/anatomy.h"
#include "blocks/language/block_language.h"
#include "blocks/notation/reader.h"
#include "blocks/notation/writer.h"
#include "tests/support/sketch.h"

#include <QTest>

using namespace windfall;

namespace {

// It must read as the plain English does.
void addPair(const char* name, const QString& text, const QString& plain, int notices = 0)
{
    QTest::newRow(name) << text << plain << notices;
}

void addPairColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("plain");
    QTest::addColumn<int>("notices");
}

void comparePair()
{
    QFETCH(QString, text);
    QFETCH(QString, plain);
    QFETCH(int, notices);
    const Reading reading = readScripts(text);
    QCOMPARE(writeScripts(reading.scripts), writeScripts(readScripts(plain).scripts));
    QCOMPARE(reading.notices.size(), notices);
}

} // namespace

class NotationLessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsOtherLanguages_data()
    {
        addPairColumns();
        const QString fall =
            "when flag clicked\nif <touching (edge v)?> then\nshow\nelse\nchange y by (-5)\nend";
        addPair("Spanish",
                "al hacer clic en @greenFlag\nsi <¿tocando (borde v)?> entonces\nmostrar\nsi no\nsumar a y "
                "(-5)\nfin",
                fall);
        addPair("German",
                "Wenn die grüne Flagge angeklickt wird\nfalls <wird (Rand v) berührt?>, dann\nzeige "
                "dich\nsonst\nändere y um (-5)\nEnde",
                fall);
        addPair("Scratch 2's German", "gehe (3) er-Schritt\nkomme nach vorn",
                "move (3) steps\ngo to [front v] layer");
        addPair("without accents", "repeter (2) fois\ncacher\nfin", "repeat (2)\nhide\nend");
        addPair("with accents stored apart",
                QStringLiteral("répéter (2) fois\nx좌표를 (1) (으)로 정하기\nend")
                    .normalized(QString::NormalizationForm_D),
                "repeat (2)\nset x to (1)\nend");
        addPair("Arabic without vowel signs, in its own digits", "كرر (١٢) مرة\nتحرك (٢٫٥) خطوة\nend",
                "repeat (12)\nmove (2.5) steps\nend");
        addPair("Korean endings in brackets", "만약 <(1) = (2)> (이)라면\n[a v] 을(를) (3) 로 정하기\nend",
                "if <(1) = (2)> then\nset [a v] to (3)\nend");
        addPair("a definition with its word last", "hop (n) 정의하기\n(n) 만큼 움직이기",
                "define hop (n)\nmove (n) steps");
        addPair("a block that starts as a definition does", "defina o tamanho como (50) %",
                "set size to (50) %");
        addPair("slots in another order", "([a v] の (2) 番目)", "(item (2) of [a v])");
        addPair("two languages", "zeige dich\nwait (1) seconds\nesconder", "show\nwait (1) seconds\nhide");
        addPair("a lone reporter", "(Richtung)", "(direction)");
        addPair("a script on one line", "wiederhole (2) mal zeige dich warte (1) Sekunden end",
                "repeat (2)\nshow\nwait (1) seconds\nend", 1);
    }
    void readsOtherLanguages() { comparePair(); }

    void namesAreNotTakenForBlocksOfOtherLanguages_data()
    {
        addPairColumns();
        addPair("a variable", "set [Richtung v] to (1)\nsay (Richtung)",
                "set [Richtung v] to (1)\nsay (Richtung :: variables)");
        addPair("a sprite", "wait until <touching (Rand v)?>", "wait until <touching (Rand v :: name)?>");
        addPair("a custom block", "define mostrar\nhide\n\nmostrar",
                "define mostrar\nhide\n\nmostrar :: custom");
        addPair("a custom block called as the end is",
                "Definiere Ende\nzeige dich\n\nwiederhole (2) mal\nEnde\nend",
                "define Ende\nshow\n\nrepeat (2)\nEnde :: custom\nend");
    }
    void namesAreNotTakenForBlocksOfOtherLanguages() { comparePair(); }

    void readsWhatLessonsWrite_data()
    {
        addPairColumns();
        addPair("added blocks", "show\n+ repeat (2)\n  +hide\n+ end", "show\nrepeat (2)\nhide\nend");
        addPair("a removed block", "show\n- hide\nstamp", "show\nstamp", 1);
        addPair("marks as hints", "show :: +\nhide :: -", "show", 1);
        addPair("a removed block takes its mouths",
                "- if <> then\nforever\nhide\nend\nelse\nstamp\nend\nshow", "show", 1);
        addPair("also without its end", "show\n- forever\nhide\n\nstamp", "show\n\nstamp", 1);
        addPair("a removed hat", "show\n-when flag clicked\nhide", "show\n\nhide", 1);
        addPair("a removed block gives no variable a value", "- set [a v] to (1)\nsay (a)", "say (a)", 2);
        addPair("a custom block whose name starts with a sign", "define - one\nhide\n\n- one",
                "define - one\nhide\n\n\\- one");
        addPair("loose blocks", "show\n(x position)\n<mouse down?>\nhide",
                "show\n\n(x position)\n\n<mouse down?>\n\nhide");
        addPair("a colour by name", "set pen color to [Red]", "set pen color to [#ff0000]", 1);
        addPair("in another language", "setze Stiftfarbe auf [grün v]", "set pen color to [#008000]", 1);
        addPair("a word that is no colour", "set pen color to [pond]", "set pen color to [pond]", 1);
        addPair("a comment under a definition", "define a\n// run without screen refresh\nhide",
                "define a :: warp\nhide", 1);
    }
    void readsWhatLessonsWrite() { comparePair(); }

    void proseBecomesComments()
    {
        const Reading reading = readScripts(u"Falling\n"
                                            "Here is how to make a sprite fall (it is easy).\n"
                                            "when flag clicked\n"
                                            "forever\n"
                                            "change y by (-1)\n"
                                            "end\n"
                                            "What you need\n"
                                            "- a sprite\n"
                                            "Define a block that lands, and use it like this:\n"
                                            "when flag clicked\n"
                                            "hyde\n"
                                            "show\n"
                                            "Further reading\n");
        QCOMPARE(writeScripts(reading.scripts), "when @greenFlag clicked\nforever\n  change y by "
                                                "(-1)\nend\n\nwhen @greenFlag clicked\nhyde\nshow\n");
        QCOMPARE(reading.comments.size(), 3);
        QCOMPARE(reading.comments.first().text, "Falling\nHere is how to make a sprite fall (it is easy).");
        QCOMPARE(reading.notices.size(), 2);
        QCOMPARE(firstUnread(reading.notices)->line, 11);
    }

    void whatIsOutsideFencesIsProse()
    {
        const Reading reading = readScripts(u"## Step 2\n+ Add (this)\n```blocks3\nshow\n```\nDone");
        QCOMPARE(writeScripts(reading.scripts), "show\n");
        QVERIFY(!firstUnread(reading.notices));
    }

    void aSentenceAloneIsNotRead()
    {
        QVERIFY(firstUnread(readScripts(u"This is no script at all.").notices));
    }

    void everyMenuItemComesBackInEveryLanguage()
    {
        Scripts scripts;
        for (const auto& category : Catalogue::standard().categories()) {
            for (const BlockSpec& spec : category->blocks) {
                for (const Argument& argument : spec.arguments) {
                    for (const MenuItem& item : argument.menu.items) {
                        Block block = makeBlock(spec);
                        setValue(block, argument, item.value);
                        scripts.append({.blocks = {block}});
                    }
                }
            }
        }
        for (const BlockLanguage& language : BlockLanguage::all())
            QCOMPARE(sketch(readScripts(writeScripts(scripts, language)).scripts), sketch(scripts));
    }
};

QTEST_GUILESS_MAIN(NotationLessonsTest)
#include "notation_lessons_test.moc"
