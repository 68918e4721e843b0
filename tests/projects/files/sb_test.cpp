#include "projects/files/open_project.h"
#include "projects/files/project_warnings.h"
#include "sprites/audio/sound_file.h"
#include "tests/support/file_fixtures.h"
#include "tests/support/sb_writer.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

QByteArray withCat(SbWriter& sb, const SbWriter::Owner& cat)
{
    return sb.file({}, {sb.sprite(cat)});
}

Sprite catWith(SbWriter& sb, const SbWriter::Owner& cat)
{
    return opened(withCat(sb, cat)).project.sprites.at(1);
}

// Row after row. What is clear has no colour.
QString pixelsOf(const Costume& costume)
{
    const QImage image = QImage::fromData(costume.asset().bytes);
    QStringList pixels;
    for (int place = 0; place < image.width() * image.height(); ++place) {
        const QColor colour = image.pixelColor(place % image.width(), place / image.width());
        pixels.append(colour.alpha() == 0 ? "-" : colour.name().sliced(1));
    }
    return pixels.join(u' ');
}

QList<int> valuesOf(const Sound& sound)
{
    const Result<Samples> samples = decodeSound(sound.asset.bytes);
    QList<int> values;
    for (const float value : samples->values)
        values.append(int(value * 32768));
    return values;
}

} // namespace

// The expected values are those of Scratch 3's converter.
class SbTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spritesKeepTheirPoseOrderAndLayers()
    {
        SbWriter sb;
        const auto cat = sb.sprite({.left = 100, .top = 50, .turn = 45, .scale = 0.5, .isHidden = true});
        const auto dog = sb.sprite({.name = "Dog"});
        const OpenedProject old = opened(sb.file({}, {cat, sb.list("shown", {}), dog}, {cat, dog}));
        QCOMPARE(old.warnings, QStringList());
        QCOMPARE(namesOf(old.project.sprites), (QStringList{"Stage", "Cat", "Dog"}));
        QCOMPARE(old.project.sprites[1].layer, 2);
        QCOMPARE(old.project.tempo, 90);
        QVERIFY(old.project.monitors.isEmpty());
        const Pose pose = old.project.sprites[1].pose;
        QCOMPARE(QPointF(pose.x, pose.y), QPointF(-139, 128));
        QCOMPARE(pose.direction, 135);
        QCOMPARE(pose.size, 50);
        QCOMPARE(pose.rotationStyle, RotationStyle::LeftRight);
        QVERIFY(!pose.visible && pose.draggable);
    }

    void variablesAndListsKeepTheirValues()
    {
        SbWriter sb;
        const Sprite cat = catWith(
            sb,
            {.variables = {sb.text("caf\xE9"), SbWriter::real(1.5), sb.utf8("貓"), SbWriter::boolean(true)},
             .lists = {sb.text("xs"), sb.list("xs", {sb.utf8("ż"), SbWriter::integer(-3)})}});
        QCOMPARE(namesOf(cat.variables), (QStringList{"café", "貓"}));
        QVERIFY(cat.variables[0].value == Value(1.5) && cat.variables[1].value == Value(true));
        QVERIFY(cat.lists.first().items == (ValueList{"ż", -3}));
    }

    void blocksBecomeThoseOfScratch3()
    {
        SbWriter sb;
        const auto dog = sb.sprite({.name = "Dog"});
        const auto nine = SbWriter::integer(9);
        const QList<std::pair<QByteArray, QString>> blocks = {
            {sb.block("EventHatMorph", {sb.text("Scratch-StartClicked")}), "event_whenflagclicked"},
            {sb.block("EventHatMorph", {sb.text("go")}), "event_whenbroadcastreceived(BROADCAST_OPTION:go)"},
            {sb.block("KeyEventHatMorph", {sb.text("space")}), "event_whenkeypressed(KEY_OPTION:space)"},
            {sb.block("MouseClickEventHatMorph", {sb.text("Scratch-MouseClickEvent")}),
             "event_whenthisspriteclicked"},
            {sb.block("changeVariable", {sb.text("n"), sb.text("changeVar:by:"), nine}),
             "data_changevariableby(VARIABLE:n VALUE=9)"},
            {sb.block("sqrt", {nine}), "operator_mathop(OPERATOR:sqrt NUM=9)"},
            {sb.block("\\\\", {nine, nine}), "operator_mod(NUM1=9 NUM2=9)"},
            {sb.block("doReturn"), "control_stop(STOP_OPTION:this script)"},
            {sb.block("stopAll"), "control_stop(STOP_OPTION:all)"},
            {sb.block("nextBackground"), "looks_nextbackdrop"},
            {sb.block("penColor:", {sb.colour(0x1020FF)}), "pen_setPenColorToColor(COLOR=#1020ff)"},
            {sb.block("pointTowards:", {dog}), "motion_pointtowards(TOWARDS=Dog)"},
            {sb.block("pointTowards:", {sb.text("mouse")}), "motion_pointtowards(TOWARDS=_mouse_)"},
            {sb.block("getAttribute:of:", {sb.text("volume"), SbWriter::stage()}),
             "sensing_of(PROPERTY:volume OBJECT=_stage_)"},
            {sb.block("doForeverIf",
                      {sb.block("touching:", {sb.text("edge")}), sb.array({sb.block("hide")})}),
             "control_forever(SUBSTACK{control_if(CONDITION{sensing_touchingobject(TOUCHINGOBJECTMENU=_edge_)"
             "} SUBSTACK{looks_hide})})"},
        };
        for (const auto& [block, expected] : blocks)
            QCOMPARE(outline(catWith(sb, {.scripts = {sb.script({block})}})), expected);
    }

    void commentsAreKept()
    {
        SbWriter sb;
        const auto comment =
            sb.block("scratchComment", {sb.text("Try it"), SbWriter::boolean(true), SbWriter::integer(100)});
        const OpenedProject old = opened(withCat(sb, {.scripts = {sb.script({comment})}}));
        QCOMPARE(old.warnings, QStringList());
        QCOMPARE(old.project.sprites[1].comments.first().text, "Try it");
    }

    void pictures_data()
    {
        QTest::addColumn<int>("depth");
        QTest::addColumn<QByteArray>("packed"); // Three pixels wide and two high.
        QTest::addColumn<QString>("pixels");
        QTest::newRow("1 bit") << 1 << QByteArray("02 0b a0000000 40000000")
                               << "000000 ffffff 000000 ffffff 000000 ffffff";
        QTest::newRow("2 bits, a repeated byte")
            << 2 << QByteArray("02 09 6c") << "000000 ffffff 808080 000000 ffffff 808080";
        QTest::newRow("4 bits, zeros")
            << 4 << QByteArray("02 04 07 47d00000") << "- - - ff0000 00ffff 9f9f9f";
        QTest::newRow("8 bits") << 8 << QByteArray("02 0b 101b1c00 292e4c00")
                                << "080808 787878 878787 003300 000033 330000";
        QTest::newRow("16 bits") << 16 << QByteArray("04 13 7c0003e0 001f0000 00000001 7fff0000")
                                 << "f80000 00f800 0000f8 - 000008 f8f8f8";
        QTest::newRow("32 bits, a repeated word, long counts")
            << 32 << QByteArray("ff00000006 e016 00123456 04") << "123456 123456 123456 123456 123456 -";
    }
    void pictures()
    {
        QFETCH(int, depth);
        QFETCH(QByteArray, packed);
        QFETCH(QString, pixels);
        SbWriter sb;
        const auto costume = sb.costume("c", sb.form(3, 2, depth, sb.bytes(QByteArray::fromHex(packed))));
        QCOMPARE(pixelsOf(catWith(sb, {.media = {costume}}).costumes.first()), pixels);
    }

    void aCostumeMayHaveAPaletteLetteringOrAPhotograph()
    {
        SbWriter sb;
        QImage photograph(2, 1, QImage::Format_RGB32);
        photograph.fill(Qt::white);
        QBuffer jpeg;
        QVERIFY(photograph.save(&jpeg, "jpeg"));
        const auto form = sb.form(2, 1, 1, sb.words(QByteArray::fromHex("40000000")),
                                  {sb.colour(0x102030), sb.colour(0x405060)});
        const Sprite cat = catWith(
            sb, {.media = {sb.costume("palette", form), sb.costume("photograph", form, sb.bytes(jpeg.data())),
                           sb.costume("lettered", SbWriter::nil(), sb.bytes(jpeg.data()), form)}});
        QCOMPARE(pixelsOf(cat.costumes[0]), "102030 405060");
        QCOMPARE(cat.costumes[0].rotationCentre(), QPointF(1, 2));
        QCOMPARE(cat.costumes[1].asset().bytes, jpeg.data());
        QCOMPARE(pixelsOf(cat.costumes[2]), "102030 405060");
    }

    void theFirstCostumeThatLooksTheSameIsWorn()
    {
        SbWriter sb;
        QCOMPARE(
            catWith(sb, {.media = {sb.dot("a", 1), sb.dot("b", 2), sb.dot("c", 2)}, .worn = 2}).pose.costume,
            1);
    }

    void sounds_data()
    {
        QTest::addColumn<int>("bits");
        QTest::addColumn<QList<int>>("values");
        QTest::newRow("plain") << 16 << QList<int>{0x777F, -0x1C6E};
        QTest::newRow("2 bits") << 2 << QList<int>{10,   -3,   13,   -6,   18,   -10,  -44,  -86,
                                                   -137, -157, -139, -190, -210, -155, -133, -153};
        QTest::newRow("3 bits") << 3 << QList<int>{11, 4, -8, -29, -58, -101, -110, -51, -63, -74};
        QTest::newRow("4 bits") << 4 << QList<int>{11, 41, 104, -32, -286, -44, -138, 5};
        QTest::newRow("5 bits") << 5 << QList<int>{11, -30, -157, -712, 281, 822};
    }
    void sounds()
    {
        QFETCH(int, bits);
        QFETCH(QList<int>, values);
        SbWriter sb;
        const QByteArray data = QByteArray::fromHex("777fe392");
        const auto media =
            bits == 16 ? sb.plainSound("pop", data, 11025) : sb.packedSound("pop", data, bits, 11025);
        const Sound sound = catWith(sb, {.media = {sb.dot("dot"), media}}).sounds.first();
        QCOMPARE(valuesOf(sound), values);
        QCOMPARE(sound.rate, 11025);
        QCOMPARE(sound.sampleCount, values.size());
    }

    void aDamagedCostumeOrSoundIsNamed()
    {
        SbWriter sb;
        const auto cut = sb.costume("cut", sb.form(9, 9, 8, sb.bytes("\x1b\x6f")));
        const auto vast = sb.costume("vast", sb.form(9000, 9000, 8, sb.words({})));
        const Project project =
            opened(withCat(sb, {.media = {cut, vast, sb.packedSound("odd", "abc", 7, 8000)}})).project;
        QCOMPARE(missingAssets(project).size(), 3);
    }

    void itIsKnownByItsContentAndSavedAsScratch3()
    {
        SbWriter sb;
        const QByteArray file = withCat(sb, {});
        for (const QByteArray& bytes : {file, zipped({{"lesson/cat.sb", file}})}) {
            const Result<OpenedProject> old = openProjectFile({"cat.txt", bytes});
            QVERIFY(old);
            QCOMPARE(pixelsOf(opened(*writeProject(old->project)).project.sprites[1].costumes[0]), "ff0000");
        }
    }

    void aFileThatIsCutAnywhereIsRefused()
    {
        SbWriter sb;
        const QByteArray file = withCat(sb, {});
        for (qsizetype size = qstrlen("ScratchV0"); size < file.size(); ++size)
            QVERIFY(refusalOf(file.left(size)).contains("only part of it"));
    }

    void refused_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto addRow = [](const char* name, const char* cause, const auto& makeCat) {
            SbWriter sb;
            QTest::newRow(name) << withCat(sb, makeCat(sb)) << cause;
        };
        addRow("a block inside itself", "nested more than 500", [](SbWriter& sb) {
            const auto selector = sb.text("not");
            return SbWriter::Owner{.scripts = {sb.script({sb.array({selector, sb.next()})})}};
        });
        addRow("blocks that double at each level", "blocks", [](SbWriter& sb) {
            auto sum = SbWriter::integer(1);
            for (int level = 0; level < 60; ++level)
                sum = sb.block("+", {sum, sum});
            return SbWriter::Owner{.scripts = {sb.script({sum})}};
        });
        addRow("one long text many times", "take up more than", [](SbWriter& sb) {
            const SbWriter::Fields items(100'000, sb.text(QByteArray(1'000'000, 'a')));
            return SbWriter::Owner{.lists = {sb.text("xs"), sb.list("xs", items)}};
        });
        addRow("vast pictures in a few bytes", "unpacks to more than", [](SbWriter& sb) {
            return SbWriter::Owner{.media = {sb.costume("a", sb.form(8000, 8000, 1, sb.words({}))),
                                             sb.costume("b", sb.form(8000, 8001, 1, sb.words({})))}};
        });
        SbWriter sb;
        const QByteArray endless = sb.file({}, {}).left(43) + QByteArray::fromHex("00000001 14 7fffffff");
        QTest::newRow("an endless array") << endless << "parts";
        QTest::newRow("a sprite") << QByteArray("ObjS\1Stch\1") << "single sprite";
    }
    void refused()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(file);
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

QTEST_MAIN(SbTest)
#include "sb_test.moc"
