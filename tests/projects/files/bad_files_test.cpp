#include "projects/files/limits.h"
#include "projects/files/open_project.h"
#include "tests/support/dice.h"
#include "tests/support/file_fixtures.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/random_project.h"

#include <QStringEncoder>
#include <QTemporaryFile>
#include <QTest>
#include <QThread>
#include <QtEndian>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

QByteArray plainJson()
{
    return projectJson({target("Stage"), target("貓")});
}

// The size that the archive's directory gives for its last entry.
QByteArray withDeclaredSize(QByteArray zip, quint32 size)
{
    constexpr qsizetype sizeAt = 24;
    qToLittleEndian(size, zip.data() + zip.lastIndexOf("PK\x01\x02") + sizeAt);
    return zip;
}

// Each block holds the next in all of these inputs.
QByteArray nestedBlocks(int depth, const QByteArrayList& inputs, const QByteArray& opcode = "operator_not")
{
    QByteArray blocks;
    for (int level = 1; level <= depth; ++level) {
        QByteArrayList links;
        for (const QByteArray& input : inputs)
            links.append("'" + input + "':[2,"
                         + (level < depth ? "'b" + QByteArray::number(level + 1) + "']" : "null]"));
        blocks += "'b" + QByteArray::number(level) + "':{'opcode':'" + opcode + "','topLevel':"
                  + (level == 1 ? "true" : "false") + ",'inputs':{" + links.join(',') + "}},";
    }
    return blocks.chopped(1);
}

QByteArray repeatedItem(const QByteArray& item, qsizetype count)
{
    return '[' + (item + ',').repeated(count).chopped(1) + ']';
}

// The members of an object, each with this value.
QByteArray numbered(const QByteArray& value, qsizetype count)
{
    QByteArray members;
    for (qsizetype index = 0; index < count; ++index)
        members += "'k" + QByteArray::number(index) + "':" + value + ',';
    return members.chopped(1);
}

// Bare JSON, since zipping would take most of the test's time.
QByteArray overLimit(const QString& limit)
{
    const auto stageWith = [](const QByteArray& members) { return projectJson({target("Stage", members)}); };
    if (limit == u"nesting")
        return sb3WithBlocks(nestedBlocks(limits::nesting + 1, {"A"}));
    if (limit == u"JSON nesting")
        return "{\"targets\":" + QByteArray(100'000, '[');
    if (limit == u"shared blocks that double")
        return sb3WithBlocks(nestedBlocks(60, {"A", "B"}));
    if (limit == u"inputs of a block")
        return stageWith("'blocks':{'a':{'opcode':'x','topLevel':true,'inputs':{"
                         + QByteArray("'A':0,").repeated(limits::partsPerBlock) + "'B':0}}}");
    if (limit == u"inputs in all") {
        const QByteArray block =
            "{'opcode':'x','topLevel':true,'inputs':{" + numbered("0", limits::partsPerBlock) + "}}";
        return stageWith("'blocks':{" + numbered(block, limits::blockParts / limits::partsPerBlock + 1)
                         + '}');
    }
    if (limit == u"sprites")
        return "{\"targets\":" + repeatedItem("{}", limits::sprites + 1) + '}';
    if (limit == u"costumes")
        return stageWith("'costumes':" + repeatedItem("{}", limits::things + 1));
    if (limit == u"list items")
        return stageWith("'lists':{'id':['xs'," + repeatedItem("0", limits::listItems + 1) + "]}");
    if (limit == u"JSON values")
        return "{\"targets\":" + repeatedItem("0", limits::jsonValues) + '}';
    if (limit == u"JSON keys")
        return '{' + QByteArray("\"k\":0,").repeated(limits::jsonKeys + 1);
    if (limit == u"JSON size")
        return '{' + QByteArray(limits::jsonBytes, ' ');
    if (limit == u"archive entries")
        return QByteArray("PK\x01\x02").repeated(limits::archiveEntries + 1);
    return withDeclaredSize(sb3(plainJson()), limits::unpackedBytes + 1);
}

} // namespace

class BadFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repackingsOpen_data();
    void repackingsOpen();
    void endingDoesNotMatter_data();
    void endingDoesNotMatter();
    void refusalNamesFileAndCause_data();
    void refusalNamesFileAndCause();
    void damagedScriptsOpen_data();
    void damagedScriptsOpen();
    void strayBlocksStillMakeTheirVariables();
    void projectWithoutStageOrCostumesOpens();
    void fileCutShortKeepsItsScripts();
    void falseSizeIsNotFollowed();
    void limitsRefuse_data();
    void limitsRefuse();
    void fileTooLargeIsNotRead();
    void deepestNestingOpensAndSavesOnASmallStack_data();
    void deepestNestingOpensAndSavesOnASmallStack();
    void mangledFilesOpenOrAreRefused();
    void projectTooBigToReopenIsNotSaved();
    void filesThatUnknownPartsNameAreSavedToo();
};

void BadFilesTest::repackingsOpen_data()
{
    QTest::addColumn<QByteArray>("file");
    const QString square = squareId() + ".svg";
    QTest::newRow("a Mac's zipped folder") << zipped({{"__MACOSX/我的 game/._project.json", "junk"},
                                                      {"__MACOSX/project.json", "junk"},
                                                      {"我的 game/project.json", plainJson()},
                                                      {"我的 game/" + square, squareSvg}});
    QTest::newRow("backslashes and capitals")
        << zipped({{"a\\b\\Project.JSON", plainJson()}, {"a\\b\\" + square.toUpper(), squareSvg}});
    QTest::newRow("a backup in a folder")
        << zipped({{"old/project.json", "{}"}, {"project.json", plainJson()}, {square, squareSvg}});
    QTest::newRow("zipped once more") << zipped({{"homework/game.SB3", sb3(plainJson())}});
    QTest::newRow("byte order mark") << sb3("\xEF\xBB\xBF" + plainJson());
    QTest::newRow("pretty-printed") << sb3(
        QJsonDocument::fromJson(plainJson()).toJson().replace('\n', "\r\n"));
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    QTest::newRow("UTF-16") << sb3(utf16.encode(QString::fromUtf8(plainJson())));
}

void BadFilesTest::repackingsOpen()
{
    QFETCH(QByteArray, file);
    const OpenedProject result = opened(file);
    QCOMPARE(result.warnings, QStringList());
    QCOMPARE(result.project.sprites[1].name, "貓");
    QCOMPARE(result.project.sprites[1].costumes[0].asset().bytes, squareSvg);
}

void BadFilesTest::endingDoesNotMatter_data()
{
    QTest::addColumn<QByteArray>("bytes");
    const QByteArray text = "//@ sprite 貓\nhide";
    QTest::newRow("project.sb3.txt") << sb3(plainJson());
    QTest::newRow("json.txt") << "\xEF\xBB\xBF\n" + plainJson();
    QTest::newRow("scripts.sb3") << text;
    QTest::newRow("scripts that start like a zip") << "PK (3) :: custom\n" + text;
    QTest::newRow("scripts that start like JSON") << "{{from the wiki}}\n" + text;
}

void BadFilesTest::endingDoesNotMatter()
{
    QFETCH(QByteArray, bytes);
    const Result<OpenedProject> result = openProjectFile({QTest::currentDataTag(), bytes});
    QVERIFY2(result, result ? "" : qPrintable(result.error().message));
    QVERIFY(result->project.spriteNamed("貓"));
}

void BadFilesTest::refusalNamesFileAndCause_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("cause");
    QTest::newRow("empty") << QByteArray() << "is empty";
    QTest::newRow("a web page") << QByteArray("<html>") << "not a Scratch project";
    QTest::newRow("an input file") << QByteArray("[\n  {\"frame\": 1}\n]") << "not a Scratch project";
    QTest::newRow("a photo") << QByteArray("\xFF\xD8\xFF\xE0") << "not a Scratch project";
    QTest::newRow("an essay") << QByteArray("Why things fall") << "no scripts";
    QTest::newRow("scripts in Big5") << QByteArray("say [\xA7\x41\xA6\x6E]") << "pick UTF-8";
    QTest::newRow("another zip") << zipped({{"essay.xml", "x"}}) << "not a Scratch project";
    QTest::newRow("other JSON") << sb3("{\"name\":1}") << "not a Scratch project";
    QTest::newRow("two projects") << zipped({{"a.sb3", sb3(plainJson())}, {"b.sb3", sb3(plainJson())}})
                                  << "more than one";
    QTest::newRow("Scratch 1") << QByteArray("ScratchV02") << "Scratch 1";
    QTest::newRow("only the start") << sb3(plainJson()).first(60) << "only part of it";
    QTest::newRow("a typing mistake") << sb3("{\n \"targets\": [,]}") << "line 2, column 14";
    QTest::newRow("JSON cut short") << sb3("{\"targets\": [\"\\") << "stops before the end";
    QTest::newRow("a changed byte") << sb3(plainJson()).replace(60, 4, "ouch") << "project.json, is damaged";
}

void BadFilesTest::refusalNamesFileAndCause()
{
    QFETCH(QByteArray, file);
    QFETCH(QString, cause);
    const Result<OpenedProject> result = openProjectFile({"test.sb3", file});
    QVERIFY(!result);
    const QString& refusal = result.error().message;
    QVERIFY2(refusal.contains("test.sb3") && refusal.contains(cause), qPrintable(refusal));
}

void BadFilesTest::damagedScriptsOpen_data()
{
    QTest::addColumn<QString>("blocks");
    QTest::addColumn<QString>("expected");
    QTest::addColumn<QString>("warning");
    QTest::newRow("a circle") << "'a':{'opcode':'a','topLevel':true,'next':'b'},'b':{'opcode':'b','next':'a'}"
                              << "a b"
                              << "circle";
    QTest::newRow("a block inside itself") << "'a':{'opcode':'a','topLevel':true,'inputs':{'X':[2,'a']}}"
                                           << "a(X)"
                                           << "circle";
    QTest::newRow("a circle with no top") << "'a':{'opcode':'a','next':'b'},'b':{'opcode':'b','next':'a'}"
                                          << ""
                                          << "no script";
    QTest::newRow("a link to nothing") << "'a':{'opcode':'a','topLevel':true,'next':'b'}"
                                       << "a"
                                       << "missing";
    QTest::newRow("a block without an opcode")
        << "'a':{'opcode':'a','topLevel':true,'next':'b'},'b':{'next':'c'},'c':{'opcode':'c'}"
        << "a c"
        << "damaged";
    QTest::newRow("two parents")
        << "'a':{'opcode':'a','topLevel':true,'next':'c'},'b':{'opcode':'b','topLevel':true,'next':'c'},"
           "'c':{'opcode':'c'}"
        << "a c | b c"
        << "";
}

void BadFilesTest::damagedScriptsOpen()
{
    QFETCH(QString, blocks);
    QFETCH(QString, expected);
    QFETCH(QString, warning);
    const OpenedProject result = opened(sb3WithBlocks(blocks.toUtf8()));
    QCOMPARE(outline(result.project.sprites[1]), expected);
    QCOMPARE(result.warnings.size(), warning.isEmpty() ? 0 : 1);
    QVERIFY(result.warnings.value(0).contains(warning));

    QStringList ids;
    forEachBlock(result.project.sprites[1].scripts, [&](const Block& block) { ids.append(block.id); });
    QCOMPARE(ids.removeDuplicates(), 0);
}

void BadFilesTest::strayBlocksStillMakeTheirVariables()
{
    const Project project =
        opened(sb3WithBlocks("'a':{'opcode':'data_setvariableto','parent':'gone',"
                             "'fields':{'VARIABLE':['x','1']},'inputs':{'VALUE':[2,[12,'y','2']]}}"))
            .project;
    QCOMPARE(namesOf(project.stage().variables), QStringList({"x", "y"}));
    QCOMPARE(project.sprites[1].scripts.size(), 0);
}

void BadFilesTest::projectWithoutStageOrCostumesOpens()
{
    const OpenedProject result =
        opened(sb3(projectJson({"null", target("Cat", "'costumes':7,'variables':{'a':1,'b':['ok',2]}")})));
    QCOMPARE(namesOf(result.project.sprites), QStringList({"Stage", "Cat"}));
    QCOMPARE(namesOf(result.project.sprites[1].variables), QStringList{"ok"});
    QCOMPARE(result.project.sprites[1].costumes.size(), 1);
    QCOMPARE(result.warnings.size(), 5);
}

void BadFilesTest::fileCutShortKeepsItsScripts()
{
    const QByteArray whole = sb3WithBlocks("'a':{'opcode':'looks_hide','topLevel':true}");
    const OpenedProject result = opened(whole.first(whole.indexOf("PK\x01\x02") - 5));
    QCOMPARE(outline(result.project.sprites[1]), "looks_hide");
    QVERIFY(result.project.sprites[1].costumes[0].asset().bytes.isEmpty());
    QVERIFY(result.warnings.value(0).contains("end of the file is missing"));
}

void BadFilesTest::falseSizeIsNotFollowed()
{
    const QByteArray bomb = zipped({{"big.svg", QByteArray(limits::megabyte, ' ')}});
    const Archive::Content content =
        Archive::open(withDeclaredSize(bomb, 10))->read(0, limits::unpackedBytes);
    QCOMPARE(content.fault, Archive::Fault::Damaged);
    QVERIFY(content.bytes.size() < 100);
}

void BadFilesTest::limitsRefuse_data()
{
    QTest::addColumn<QString>("cause");
    QTest::newRow("nesting") << "more than 500 deep";
    QTest::newRow("JSON nesting") << "more than 500 deep";
    QTest::newRow("shared blocks that double") << "000 blocks";
    QTest::newRow("inputs of a block") << "000 inputs";
    QTest::newRow("inputs in all") << "Its blocks have more than";
    QTest::newRow("sprites") << "000 sprites";
    QTest::newRow("costumes") << "000 costumes";
    QTest::newRow("list items") << "000 items";
    QTest::newRow("JSON values") << "000 values";
    QTest::newRow("JSON keys") << "000 entries";
    QTest::newRow("JSON size") << "longer than 100 MB";
    QTest::newRow("archive entries") << "000 files";
    QTest::newRow("unpacked size") << "unpacks to more than 400 MB";
}

void BadFilesTest::limitsRefuse()
{
    QFETCH(QString, cause);
    const QString refusal = refusalOf(overLimit(QTest::currentDataTag()));
    QVERIFY2(refusal.contains(cause), qPrintable(refusal));
}

void BadFilesTest::fileTooLargeIsNotRead()
{
    QTemporaryFile file;
    QVERIFY(file.open() && file.resize(limits::fileBytes + 1));
    const QString refusal = openProjectOrExample(file.fileName()).error().message;
    QVERIFY2(refusal.contains(QFileInfo(file).fileName()) && refusal.contains("400 MB"), qPrintable(refusal));
}

void BadFilesTest::deepestNestingOpensAndSavesOnASmallStack_data()
{
    QTest::addColumn<QByteArray>("file");
    QTest::newRow("mouths") << sb3WithBlocks(nestedBlocks(limits::nesting, {"SUBSTACK"}, "control_if"));
    QTest::newRow("slots") << sb3WithBlocks(nestedBlocks(limits::nesting, {"OPERAND"}));
    constexpr int ifs = limits::nesting - 1;
    QTest::newRow("Scratch 2") << json("{'objName':'Stage','scripts':[[0,0,["
                                       + QByteArray("['doIf',false,[").repeated(ifs) + "['hide']"
                                       + QByteArray("]]").repeated(ifs) + "]]]}");
    QTest::newRow("text") << "say " + QByteArray("(round ").repeated(ifs) + "(1)" + QByteArray(ifs, ')');
}

// A recursion that is too deep for the stack ends the test program.
void BadFilesTest::deepestNestingOpensAndSavesOnASmallStack()
{
    QFETCH(QByteArray, file);
    int blocks = 0;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        const Project project = opened(*writeProject(openProjectFile({"deep", file})->project)).project;
        forEachBlock(project.sprites.last().scripts, [&](const Block&) { ++blocks; });
    }));
#ifndef WINDFALL_SANITIZED // Which makes every frame several times as large.
    thread->setStackSize(512 * 1024);
#endif
    thread->start();
    thread->wait();
    QCOMPARE(blocks, limits::nesting);
}

void BadFilesTest::mangledFilesOpenOrAreRefused()
{
    static const QRegularExpression token(R"((?<=":)("[^"\\]*"|\[[^\[\]{}]*\]|true|false|null))");
    const QStringList replacements = {"null", "[]", "{}", "-1e99", "\"b3\"", "\"\"", "[3,\"b2\",[12]]",
                                      "true"};
    Dice dice(1);
    int openedCount = 0;
    for (quint32 seed = 1; seed <= 80; ++seed) {
        QString text = QString::fromUtf8(
            Archive::open(*writeProject(randomProject(seed)))->read(0, limits::jsonBytes).bytes);
        for (int change = 0; change < 6; ++change) {
            const QRegularExpressionMatch match = token.match(text, dice.between(0, int(text.size())));
            if (match.hasMatch())
                text.replace(match.capturedStart(), match.capturedLength(), dice.pick(replacements));
        }
        const Result<OpenedProject> result = readProject(text.toUtf8(), "mangled.sb3");
        if (!result)
            continue;
        ++openedCount;
        QCOMPARE(refusalOf(*writeProject(result->project)), QString());
    }
    QVERIFY(openedCount > 40);
}

void BadFilesTest::projectTooBigToReopenIsNotSaved()
{
    Project project = opened(sb3(plainJson())).project;
    const ValueList items = listOfMany(limits::listItems / 5 + 1);
    for (const char* name : {"a", "b", "c", "d", "e"})
        project.sprites[0].lists.append({name, name, items});
    QVERIFY(writeProject(project).error().message.contains("too big to save"));

    Project deep = opened(sb3WithBlocks(nestedBlocks(limits::nesting, {"OPERAND"}))).project;
    Stack& blocks = deep.sprites[1].scripts[0].blocks;
    blocks = {{.id = "outer", .opcode = "operator_not", .inputs = {{.name = "OPERAND", .blocks = blocks}}}};
    QVERIFY(writeProject(deep).error().message.contains("500 deep"));
}

void BadFilesTest::filesThatUnknownPartsNameAreSavedToo()
{
    const QByteArray description =
        projectJson({target("Stage")}, "'customFonts':[{'md5ext':'a.ttf'},'project.json','../b.ttf']");
    const QByteArray file = zipped(
        {{"project.json", description}, {"a.ttf", "a font"}, {"../b.ttf", "b"}, {"Thumbs.db", "junk"}});
    const Result<Archive> saved = Archive::open(*writeProject(opened(file).project));
    QCOMPARE(saved->names(), QStringList({"project.json", "a.ttf"}));
    QCOMPARE(saved->read(1, 100).bytes, "a font");
}

QTEST_MAIN(BadFilesTest)
#include "bad_files_test.moc"
