#include "blocks/notation/reader.h"
#include "blocks/notation/syntax.h"
#include "blocks/notation/text_encoding.h"
#include "blocks/notation/unread.h"
#include "tests/support/sketch.h"

#include <QStringEncoder>
#include <QTest>

using namespace windfall;

namespace {

// "guess 2, unread 5"
QString kindsAndLines(const TextNotices& notices)
{
    const QStringList kinds = {"unread", "guess", "name", "created"};
    QStringList parts;
    for (const TextNotice& notice : notices)
        parts.append(kinds[static_cast<int>(notice.kind)] + u' ' + QString::number(notice.line));
    return parts.join(", ");
}

void addRow(const char* name, const QString& text, const QString& expected, const QString& notices = {})
{
    QTest::newRow(name) << text << expected << notices;
}

void addColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("notices");
}

} // namespace

class NotationReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBlocks_data()
    {
        addColumns();
        addRow("a number", "move (-1.5) steps", "motion_movesteps(STEPS:-1.5)");
        addRow("text keeps its spaces", "say [ a  b ]", "looks_say(MESSAGE: a  b )");
        addRow("escapes", R"(say [a\]\n\u{a0}C:\Games \v])", "looks_say(MESSAGE:a]\n\u00A0C:\\Games v)");
        addRow("slashes in text are no comment", "say [a//b] // c", "looks_say(MESSAGE:a//b, //c)");
        addRow("a menu's value", "go to (mouse-pointer v)", "motion_goto(TO:_mouse_)");
        addRow("a sprite named like an item", "go to (mouse-pointer v :: name)",
               "motion_goto(TO:mouse-pointer)");
        addRow("a drum", "play drum ((2) Bass Drum v) for (1) beats",
               "music_playDrumForBeats(BEATS:1, DRUM:2)");
        addRow("an empty condition", "wait until <>", "control_wait_until");
        addRow("comparisons", "<<(1) < (2)> and <[a] > [b]>>",
               "operator_and(OPERAND1:{operator_lt(OPERAND1:1, OPERAND2:2)}, "
               "OPERAND2:{operator_gt(OPERAND1:a, OPERAND2:b)})");
        addRow("a sign in a hat", "when [timer v] > (3)",
               "event_whengreaterthan(VALUE:3, WHENGREATERTHANMENU=TIMER)");
        addRow("length of text", "(length of [abc])", "operator_length(STRING:abc)");
        addRow("length of a list", "(length of [abc v])", "data_lengthoflist(LIST=abc)");
        addRow("a function", "([sqrt v] of (9))", "operator_mathop(NUM:9, OPERATOR=sqrt)");
        addRow("a property", "([sqrt v] of (Stage v))", "sensing_of(OBJECT:_stage_, PROPERTY=sqrt)");
        addRow("a sound effect", "set [pitch v] effect to (1)", "sound_seteffectto(EFFECT=PITCH, VALUE:1)");
        addRow("a pen colour", "set pen color to [#ff0000]", "pen_setPenColorToColor(COLOR:#ff0000)");
        addRow("a pen hue", "set pen color to (70)", "pen_setPenHueToNumber(HUE:70)");
        addRow("a hint picks a block", "when [a v] key pressed :: makeymakey",
               "makeymakey_whenMakeyKeyPressed(KEY:a)");
        addRow("a variable named like a block", "set [size v] to (size :: variables)",
               "data_setvariableto(VALUE:{data_variable(VARIABLE=size)}, VARIABLE=size)");
        addRow("a hidden block's name", "set [counter v] to (counter)",
               "data_setvariableto(VALUE:{data_variable(VARIABLE=counter)}, VARIABLE=counter)");
        addRow("a list without its hint", "add (xs) to [xs v]",
               "data_addtolist(ITEM:{data_listcontents(LIST=xs)}, LIST=xs)");
        addRow("a name with brackets", "set [v (x) v] to (v (x))",
               "data_setvariableto(VALUE:{data_variable(VARIABLE=v (x))}, VARIABLE=v (x))");
        addRow("an unknown opcode", "robot_beep TONE: [high v] TIMES: (2) :: grey raw",
               "robot_beep(TIMES:2, TONE=high)");
    }
    void readsBlocks() { check(); }

    void readsWordings_data()
    {
        addColumns();
        for (const char* flag : {"when green flag clicked", "When @greenflag clicked", "when ⚑ clicked",
                                 "when gf clicked", "當綠旗被點擊", "当 @greenFlag 被点击"})
            addRow(flag, flag, "event_whenflagclicked");
        addRow("a turn", "turn ↺ (5) degrees\n右轉 @turnright (5) 度",
               "motion_turnleft(DEGREES:5); motion_turnright(DEGREES:5)");
        addRow("Scratch 2", "go back (2) layers\ndelete (all v) of [xs v]\npoint in direction (0 v)",
               "looks_goforwardbackwardlayers(FORWARD_BACKWARD=backward, NUM:2); "
               "data_deleteoflist(INDEX:all, LIST=xs); motion_pointindirection(DIRECTION:0)");
        addRow("arguments in another order", "替換 [xs v] 的第 (2) 項為 [a]",
               "data_replaceitemoflist(INDEX:2, ITEM:a, LIST=xs)");
        addRow("a Chinese key", "<[向下 v] 鍵被按下？>", "sensing_keypressed(KEY_OPTION:down arrow)");
        addRow("a simplified function", "([绝对值 v] (3))", "operator_mathop(NUM:3, OPERATOR=abs)");
        addRow("an old property", R"(([y 座標 v] \( [月亮 v] \)))",
               "sensing_of(OBJECT:月亮, PROPERTY=y position)");
        addRow("an old list item", R"((清單第 (2) 項項目\( [高度 v] \) :: list))",
               "data_itemoflist(INDEX:2, LIST=高度)");
        addRow("mixed languages", "重複 (2) 次\n将x坐标增加 (mouse x)\n結束",
               "control_repeat(SUBSTACK:{motion_changexby(DX:{sensing_mousex})}, TIMES:2)");
        addRow("full-width forms", "等待直到　＜（－１．５）＜［甲］＞",
               "control_wait_until(CONDITION:{operator_lt(OPERAND1:-1.5, OPERAND2:甲)})");
        addRow("full-width brackets in text", "say [好（嗎）］！]", "looks_say(MESSAGE:好（嗎）］！)");
        addRow("marks from the web", "\uFEFFgo\u00A0to [a\u00A0b\u00A0v]\u200B\r\n\thide\rshow",
               "motion_goto(TO:a b); looks_hide; looks_show");
        addRow("numbers without brackets", "go to x: 5 y: -7", "motion_gotoxy(X:5, Y:-7)");
        addRow("forum tags", "[scratchblocks]\nhide\n[/scratchblocks]", "looks_hide");
    }
    void readsWordings() { check(); }

    void readsScripts_data()
    {
        addColumns();
        addRow("else", "if <> then\nhide\nelse\nshow\nend",
               "control_if_else(SUBSTACK2:{looks_show}, SUBSTACK:{looks_hide})");
        addRow("an empty line parts scripts", "hide\n\nshow", "looks_hide | looks_show");
        addRow("so does a hat", "hide\nwhen stage clicked", "looks_hide | event_whenstageclicked");
        addRow("an empty line in a mouth", "forever\nhide\n\nshow\nend",
               "control_forever(SUBSTACK:{looks_hide; looks_show})");
        addRow("a missing end", "forever\nhide\n\nshow",
               "control_forever(SUBSTACK:{looks_hide}) | looks_show", "guess 1");
        addRow("an extra end", "hide\nend", "looks_hide", "guess 2");
        addRow("a block under a cap", "stop [all v]\nhide", "control_stop(STOP_OPTION=all) | looks_hide",
               "guess 2");
        addRow("double spacing", "when stage clicked\n\nhide\n\nshow\n\n\n\nstamp",
               "event_whenstageclicked; looks_hide; looks_show | pen_stamp", "guess 2");
        addRow("a call before its definition",
               "hop (3) <>\n\ndefine hop (size) <far>\nsay (size)\nwait until <far>",
               R"(procedures_call("hop %s %b", 1:3) | procedures_definition("hop %s %b", size, far); )"
               "looks_say(MESSAGE:{argument_reporter_string_number(VALUE=size)}); "
               "control_wait_until(CONDITION:{argument_reporter_boolean(VALUE=far)})");
        addRow(
            "without refresh",
            "define a :: run without screen refresh\n定義 b :: warp\n定义c :: 运行时不刷新屏幕",
            R"(procedures_definition("a", warp) | procedures_definition("b", warp) | procedures_definition("c", warp))");
        addRow("without refresh by a comment", "define a // no screen refresh!",
               R"(procedures_definition("a", warp, //no screen refresh!))", "guess 1");
        addRow(
            "the spelling that is set", "say (SPEED)\nset [Speed v] to (1)",
            "looks_say(MESSAGE:{data_variable(VARIABLE=Speed)}); data_setvariableto(VALUE:1, VARIABLE=Speed)",
            "guess 1");
        addRow("two spellings that are both set", "set [a v] to (1)\nset [A v] to (2)",
               "data_setvariableto(VALUE:1, VARIABLE=a); data_setvariableto(VALUE:2, VARIABLE=A)");
        addRow("a variable that nothing sets", "say (x positon)",
               "looks_say(MESSAGE:{data_variable(VARIABLE=x positon)})", "name 1");
        addRow("a doubt between block and variable", "set [size v] to (size)",
               "data_setvariableto(VALUE:{looks_size}, VARIABLE=size)", "guess 1");
        addRow("an unknown key", "when [spase v] key pressed", "event_whenkeypressed(KEY_OPTION=spase)",
               "name 1");
    }
    void readsScripts() { check(); }

    void splitsRunOnLines_data()
    {
        addColumns();
        addRow("English", "when flag clicked forever say [end] for (1) secs hide end",
               "event_whenflagclicked; control_forever(SUBSTACK:{looks_sayforsecs(MESSAGE:end, SECS:1); "
               "looks_hide})",
               "guess 1");
        addRow("Chinese without spaces", "當角色被點擊重複(2)次隱藏end顯示",
               "event_whenthisspriteclicked; control_repeat(SUBSTACK:{looks_hide}, TIMES:2); looks_show",
               "guess 1");
        addRow("a comment ends at the next block",
               "when flag clicked hide // to the end of the show, 1 < 2 x 改變 (1)",
               "event_whenflagclicked; looks_hide(//to the end of the show, 1 < 2); motion_changexby(DX:1)",
               "guess 1");
        addRow("a comment on the definition", "定義 Fall Down//quickly y 改變 (-2)",
               R"(procedures_definition("Fall Down", //quickly); motion_changeyby(DY:-2))", "guess 1");
        addRow(
            "a call of its own definition",
            "define Fall Down change y by (-2) when flag clicked Fall Down hide",
            R"(procedures_definition("Fall Down"); motion_changeyby(DY:-2) | event_whenflagclicked; procedures_call("Fall Down"); looks_hide)",
            "guess 1");
        addRow("a hinted call", "when flag clicked Spin :: custom hide",
               R"(event_whenflagclicked; procedures_call("Spin"); looks_hide)", "guess 1");
        addRow("a bad block among good ones", "when flag clicked mvoe (1) steps hide",
               "event_whenflagclicked; procedures_unread(TEXT=mvoe (1) steps); looks_hide",
               "guess 1, unread 1");
        addRow("prose is not split", "Now show it to a friend and hide",
               "procedures_unread(TEXT=Now show it to a friend and hide)", "unread 1");
        addRow("nor is an ordinary comment", "when flag clicked // was: move (1) steps\nhide",
               "event_whenflagclicked(//was: move (1) steps); looks_hide");
    }
    void splitsRunOnLines() { check(); }

    void marksWhatItCannotRead_data()
    {
        addColumns();
        addRow("a line", "hide\nfly (3)\nshow", "looks_hide; procedures_unread(TEXT=fly (3)); looks_show",
               "unread 2");
        addRow("a reporter", "if <flying?> then\nhide\nend",
               "control_if(CONDITION:{procedures_unread(TEXT=<flying?>)}, SUBSTACK:{looks_hide})",
               "unread 1");
        addRow("a C-block keeps its mouth", "forever\nrepaet (2)\nhide\nend\nshow\nend",
               "control_forever(SUBSTACK:{procedures_unread(TEXT=repaet (2), SUBSTACK:{looks_hide}); "
               "looks_show})",
               "unread 2");
        addRow("an extra bracket", "say (1))", "procedures_unread(TEXT=say (1)))", "unread 1");
        addRow("a missing bracket", "say (1", "looks_say(MESSAGE:1)", "guess 1");
        addRow("a decimal comma", "say (1,5)", "looks_say(MESSAGE:{procedures_unread(TEXT=(1,5))})",
               "unread 1");
        addRow("a lone else", "else", "procedures_unread(TEXT=else)", "unread 1");
        addRow("a reporter in a script", "when gf clicked\n(timer)",
               "event_whenflagclicked; procedures_unread(TEXT=(timer))", "unread 2");
        addRow("a value in the place of a mouth", "control_if SUBSTACK: (1) :: raw",
               "procedures_unread(TEXT=control_if SUBSTACK: (1) :: raw)", "unread 1");
        addRow("a call in a slot", "say (hop (1) :: custom)",
               "looks_say(MESSAGE:{procedures_unread(TEXT=(hop (1) :: custom))})", "unread 1");
        addRow("a command in a slot", "say (move (1) steps)",
               "looks_say(MESSAGE:{procedures_unread(TEXT=(move (1) steps))})", "unread 1");
    }
    void marksWhatItCannotRead() { check(); }

    void unreadBlockHoldsItsLineAndReason()
    {
        const Reading reading = readScripts(u"\nfly", Catalogue::standard(), {}, 10);
        const Block& block = reading.scripts.first().blocks.first();
        QCOMPARE(block.fieldValue(unreadLineField), "11");
        QVERIFY(block.fieldValue(unreadReasonField).startsWith("No block"));
        QVERIFY(reading.notices.first().toString().startsWith("Line 11: Could not read “fly”."));
    }

    void keepsFreeComments()
    {
        const Reading reading = readScripts(u"// one\n// two\nforever\nend // three");
        QCOMPARE(reading.comments.size(), 2);
        QCOMPARE(reading.comments[0].text, "one\ntwo");
        QCOMPARE(reading.comments[1].text, "three");
    }

    void usesKnownNames()
    {
        const KnownNames known{.variables = {"Timer"},
                               .lists = {"xs"},
                               .procedures = {{"hop %n", {{"p", "far"}}}},
                               .sprites = QStringList{"Edge"}};
        const Reading reading =
            readScripts(u"hop (Timer)\nsay (xs)\nwait until <touching [Edge v]?>\ngo to [Moon v]",
                        Catalogue::standard(), known);
        QCOMPARE(
            sketch(reading.scripts),
            R"(procedures_call("hop %n", 1:{data_variable(VARIABLE=Timer)}); looks_say(MESSAGE:{data_listcontents(LIST=xs)}); )"
            "control_wait_until(CONDITION:{sensing_touchingobject(TOUCHINGOBJECTMENU:Edge)}); "
            "motion_goto(TO:Moon)");
        QCOMPARE(reading.scripts[0].blocks[0].inputs[0].name, "p");
        QCOMPARE(kindsAndLines(reading.notices), "name 4");
    }

    void readsRegisteredCategories()
    {
        Catalogue catalogue = Catalogue::standard();
        catalogue.add({.id = "robot", .blocks = {{.opcode = "robot_beep", .label = "beep twice"}}});
        QCOMPARE(sketch(readScripts(u"beep twice :: robot", catalogue).scripts), "robot_beep");
    }

    void limitsNesting()
    {
        const auto brackets = [](int depth) {
            return "say " + QString("(round ").repeated(depth) + "(1)" + QString(depth, u')');
        };
        const auto mouths = [](int depth) {
            return QString("repeat (1)\n").repeated(depth) + "hide\n" + QString("end\n").repeated(depth)
                   + "show";
        };
        QVERIFY(readScripts(brackets(notation::maxNesting - 1)).notices.isEmpty());
        QVERIFY(readScripts(mouths(notation::maxNesting - 1)).notices.isEmpty());
        QCOMPARE(kindsAndLines(readScripts(brackets(100'000)).notices), "unread 1");
        const Reading deep = readScripts(mouths(2000));
        QCOMPARE(firstUnread(deep.notices)->line, notation::maxNesting);
        QCOMPARE(deep.scripts.first().blocks.last().opcode, "looks_show");
    }

    void decodesFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("text");
        const QString text = "say [é 好]\n";
        const auto marked = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
        };
        QTest::newRow("UTF-8") << text.toUtf8() << QString() << text;
        QTest::newRow("UTF-8 with a mark") << marked(QStringConverter::Utf8) << QString() << text;
        QTest::newRow("UTF-16 with a mark") << marked(QStringConverter::Utf16LE) << QString() << text;
        QTest::newRow("Latin-1 by name") << QByteArray("caf\xE9") << "latin1"
                                         << "café";
        QTest::newRow("Big5 by name") << QByteArray("\xA7\x41\xA6\x6E") << "Big5"
                                      << "你好";
    }
    void decodesFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const Result<QString> decoded = decodeText(bytes, encoding);
        QVERIFY(decoded);
        QTEST(*decoded, "text");
    }

    void encodingsAreNeverGuessed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("Big5") << QByteArray("say [\xA7\x41\xA6\x6E]");
        QTest::newRow("GBK") << QByteArray("\xD2\xFE\xB2\xD8");
        QTest::newRow("Western") << QByteArray("say [caf\xE9]");
        QTest::newRow("UTF-16 without a mark") << QByteArray("h\0i\0d\0e\0", 8);
        QTest::newRow("UTF-8 cut off in a letter") << QByteArray("say [\xE5\xA5");
    }
    void encodingsAreNeverGuessed()
    {
        QFETCH(QByteArray, bytes);
        const Result<QString> decoded = decodeText(bytes);
        QVERIFY(!decoded);
        QVERIFY(decoded.error().message.contains("Save As and pick UTF-8"));
    }

    void unknownEncodingIsNamed()
    {
        QVERIFY(decodeText("hide", "Elvish").error().message.contains("Elvish"));
    }

private:
    static void check()
    {
        QFETCH(QString, text);
        const Reading reading = readScripts(text);
        QTEST(sketch(reading.scripts), "expected");
        QTEST(kindsAndLines(reading.notices), "notices");
    }
};

QTEST_GUILESS_MAIN(NotationReaderTest)
#include "notation_reader_test.moc"
