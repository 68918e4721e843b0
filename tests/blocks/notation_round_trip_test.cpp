#include "blocks/notation/reader.h"
#include "blocks/notation/writer.h"
#include "tests/support/sketch.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;

namespace {

// Scripts of any blocks, with names and text chosen to be mistaken for the notation.
class AwkwardScripts {
public:
    explicit AwkwardScripts(quint32 seed) : m_random(seed)
    {
        for (const auto& category : Catalogue::standard().categories()) {
            for (const BlockSpec& spec : category->blocks) {
                if (!spec.opcode.startsWith("procedures_"))
                    m_rows[spec.shape == Shape::Boolean ? Shape::Reporter : spec.shape].append(&spec);
            }
        }
        for (int count = 0; count < 3; ++count)
            m_procedures.append(procedure());
    }

    QString text()
    {
        static const QStringList pieces = {
            "",           " ",    "  ",         "a",      "A",          "v",      " v",     "10",   "-1e3",
            "１",         "#fff", "x position", "size",   "counter",    "方向",   "edge",   "舞台", "sqrt",
            "ghost",      "end",  "else",       "define", "hide",       "(",      ")",      "[",    "]",
            "<",          ">",    "（",         "］",     "::",         ":",      "//",     "/",    "\\",
            "\\n",        "\n",   "\r",         "\t",     "\u00A0",     "\u3000", "\u200B", "😀",    "%",
            "@greenFlag", "=",    "?",          "warp",   "no refresh", "..."};
        return chance(2) ? pick(pieces) : pick(pieces) + pick(pieces) + pick(pieces);
    }

    Scripts scripts()
    {
        Scripts made;
        for (int count = 0; count < 5; ++count) {
            Stack blocks = chance(6) ? Stack{block(Shape::Reporter, 2)} : stack(2);
            if (count < 2)
                blocks = Stack{{.opcode = "procedures_definition",
                                .procedure = m_procedures[count],
                                .comment = comment()}}
                         + stack(2);
            else if (chance(2))
                blocks.prepend(block(Shape::Hat, 1));
            if (!blocks.isEmpty())
                made.append({.blocks = blocks});
        }
        return made;
    }

private:
    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }
    template <typename T>
    T pick(const QList<T>& items)
    {
        return items[m_random.bounded(items.size())];
    }
    std::optional<Comment> comment()
    {
        return chance(6) ? std::optional(Comment{.text = text()}) : std::nullopt;
    }

    Procedure procedure()
    {
        Procedure made{.code = text(), .warp = chance(2)};
        while (chance(2))
            made.code += pick<QString>({" %s", " %b", " %n", "%s"}) + (chance(2) ? u' ' + text() : QString());
        for (const LabelPart& part : splitProcedureCode(made.code)) {
            if (part.kind == LabelPart::Kind::Argument)
                made.parameters.append({QString::number(part.argument), text()});
        }
        return made;
    }

    Stack stack(int depth)
    {
        Stack blocks;
        while (depth >= 0 && !chance(3))
            blocks.append(block(chance(10) ? Shape::Cap : Shape::Stack, depth));
        return blocks;
    }

    Input input(const QString& name, int depth)
    {
        if (depth > 0 && chance(2))
            return {.name = name, .blocks = {block(Shape::Reporter, depth - 1)}};
        return {.name = name, .shadow = Shadow{"text", {"TEXT", text()}}};
    }

    Block call(int depth)
    {
        Block made{.opcode = "procedures_call", .procedure = pick(m_procedures), .comment = comment()};
        for (const LabelPart& part : splitProcedureCode(made.procedure->code)) {
            if (part.kind == LabelPart::Kind::Argument && part.text != "b")
                made.inputs.append(input(QString::number(part.argument), depth));
            else if (part.kind == LabelPart::Kind::Argument && depth > 0 && chance(2))
                made.inputs.append(
                    {.name = QString::number(part.argument), .blocks = {block(Shape::Reporter, depth - 1)}});
        }
        return made;
    }

    Block unknown(Shape shape, int depth)
    {
        Block made{.opcode = "robot_" + text(),
                   .fields = {{text(), text()}},
                   .inputs = {input("IN" + text(), depth)},
                   .comment = comment()};
        if (chance(2))
            made.inputs.append({.name = "MENU", .shadow = Shadow{"robot_menu", {"PORT", text()}}});
        if (chance(3))
            made.mutation = {{"note", text()}};
        if (shape == Shape::Stack && chance(2))
            made.inputs.append({.name = mouthName(chance(2) ? 0 : 1), .blocks = stack(depth - 1)});
        return made;
    }

    Block block(Shape shape, int depth)
    {
        if (chance(15))
            return unknown(shape, depth);
        if (shape == Shape::Stack && chance(5))
            return call(depth);
        const bool isName = shape == Shape::Reporter && chance(3);
        const BlockSpec& spec =
            isName ? *Catalogue::standard().find(
                pick<QString>({"data_variable", "data_listcontents", "argument_reporter_string_number"}))
                   : *pick(m_rows[shape]);
        Block made{.opcode = spec.opcode, .comment = comment()};
        for (const Argument& argument : spec.arguments) {
            const QString choice =
                argument.menu.items.isEmpty() || chance(4) ? text() : pick(argument.menu.items).value;
            if (argument.isField())
                made.fields.append({argument.name, choice});
            else if (argument.kind == Argument::Kind::MenuSlot && !chance(4))
                made.inputs.append({.name = argument.name,
                                    .shadow = Shadow{argument.shadowOpcode, {argument.shadowField, choice}}});
            else if (Input slot = input(argument.name, depth);
                     !chance(10) && (argument.kind != Argument::Kind::Boolean || !slot.shadow))
                made.inputs.append(slot);
        }
        for (int mouth = 0; mouth < spec.mouths; ++mouth)
            made.inputs.append({.name = mouthName(mouth), .blocks = stack(depth - 1)});
        return made;
    }

    QRandomGenerator m_random;
    QMap<Shape, QList<const BlockSpec*>> m_rows;
    QList<Procedure> m_procedures;
};

KnownNames namesIn(const Scripts& scripts)
{
    KnownNames known;
    forEachBlock(scripts, [&](const Block& block) {
        for (const Field& field : block.fields) {
            if (field.name == "VARIABLE" || field.name == "LIST")
                (field.name == "LIST" ? known.lists : known.variables).append(field.value);
        }
    });
    return known;
}

// Shows the first place where two long texts differ.
QByteArray difference(const QString& actual, const QString& expected, const QString& text)
{
    const qsizetype at = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    const qsizetype from = std::max<qsizetype>(0, at - 80);
    return QString("\ngot  %1\nwant %2\nfrom\n%3")
        .arg(actual.mid(from, 200), expected.mid(from, 200), text)
        .toUtf8();
}

} // namespace

class NotationRoundTripTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheUsualForm()
    {
        const QString english = "define hop (height) <far> :: run without screen refresh\n"
                                "if <(height) < (y position)> then // too low\n"
                                "  hop (size :: variables) <touching (edge v)?>\n"
                                "else\n"
                                "  say [Hi!]\n"
                                "end\n";
        const Scripts scripts = readScripts(english).scripts;
        QCOMPARE(writeScripts(scripts), english);
        QCOMPARE(writeScripts(scripts, BlockLanguage::forLocale("zh_TW")),
                 "定義 hop (height) <far> :: 執行完畢再更新畫面\n"
                 "如果 <(height) < (y 座標)> 那麼 // too low\n"
                 "  hop (size :: variables) <碰到 (邊緣 v)？>\n"
                 "否則\n"
                 "  說出 [Hi!]\n"
                 "end\n");
    }

    void everyPaletteBlockComesBackWithItsShadows()
    {
        for (const auto& category : Catalogue::standard().categories()) {
            for (const BlockSpec& spec : category->blocks) {
                for (const BlockLanguage& language : BlockLanguage::all()) {
                    const Block block = makeBlock(spec);
                    const QString text = writeStack({block}, language);
                    Block read = readScripts(text).scripts.first().blocks.first();
                    read.id = block.id;
                    QVERIFY2(read == block, qPrintable(text));
                    QVERIFY2(spec.hidden || !text.contains("grey raw"), qPrintable(text));
                }
            }
        }
    }

    void unreadTextIsWrittenAsItWas()
    {
        const QString text = "repaet (2) // twice\n  say (fly (1))\nend\n";
        QCOMPARE(writeScripts(readScripts(text).scripts), text);
    }

    void awkwardScriptsComeBack()
    {
        const int seeds = qEnvironmentVariableIsSet("WINDFALL_SEEDS")
                              ? qEnvironmentVariableIntValue("WINDFALL_SEEDS")
                              : 300;
        for (int seed = 0; seed < seeds; ++seed) {
            AwkwardScripts source(seed);
            const Scripts scripts = source.scripts();
            const Comment comment{.text = source.text()};
            const QString text =
                writeScripts(scripts, BlockLanguage::all()[seed % BlockLanguage::all().size()],
                             Catalogue::standard(), {comment});
            const Reading reading = readScripts(text, Catalogue::standard(), namesIn(scripts));
            QVERIFY2(sketch(reading.scripts) == sketch(scripts),
                     difference(sketch(reading.scripts), sketch(scripts), text));
            QCOMPARE(reading.comments.size(), 1);
            QCOMPARE(reading.comments.first().text, comment.text);
        }
    }

    void damagedTextGivesSoundScripts()
    {
        QRandomGenerator random(1);
        for (int seed = 0; seed < 100; ++seed) {
            AwkwardScripts source(seed);
            QString text = writeScripts(source.scripts());
            for (int edit = 0; edit < 10; ++edit)
                text.replace(random.bounded(text.size() + 1), random.bounded(4), source.text());
            const Reading reading = readScripts(seed % 3 == 0 ? text.replace(u'\n', u' ') : text);
            QVERIFY(std::ranges::none_of(reading.scripts,
                                         [](const Script& script) { return script.blocks.isEmpty(); }));
            QSet<BlockId> ids;
            qsizetype blocks = 0;
            forEachBlock(reading.scripts, [&](const Block& block) {
                ids.insert(block.id);
                ++blocks;
            });
            QCOMPARE(ids.size(), blocks);
        }
    }
};

QTEST_GUILESS_MAIN(NotationRoundTripTest)
#include "notation_round_trip_test.moc"
