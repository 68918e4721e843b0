#include "tests/interpreter/bytecode_listing.h"
#include "tests/support/expected_file.h"
#include "tests/support/projects_in_text.h"

#include <QDir>
#include <QTest>

using namespace windfall;

// What the compiler makes of scripts. Each file in bytecode/ has its scripts, a rule, and their listing.
class BytecodeTest : public QObject {
    Q_OBJECT

    QStringList listingOf(const Project& project, bool forStepping = false) const
    {
        const CompileContext context{project.sprites[1], project.stage(), m_primitives, forStepping};
        return BytecodeListing(context).lines();
    }

    // With a variable and a list for it to name. A reporter goes into a `say`.
    QStringList listingOf(Block block, Shape shape) const
    {
        Project project = projectOf({"//@ variable v: 0", "//@ list l", "say (0)"});
        for (Field& field : block.fields) {
            if (field.name == u"VARIABLE")
                field = {field.name, "v", project.stage().variables[0].id};
            else if (field.name == u"LIST")
                field = {field.name, "l", project.stage().lists[0].id};
        }
        Stack& script = project.sprites[1].scripts[0].blocks;
        const bool reports = shape == Shape::Reporter || shape == Shape::Boolean;
        Stack& place = reports ? script[0].inputs[0].blocks : script;
        place = {std::move(block)};
        return listingOf(project);
    }

    std::shared_ptr<const Primitives> m_primitives = std::make_shared<const Primitives>();

private Q_SLOTS:
    void scriptsCompileAsListed_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(QFINDTESTDATA("bytecode")).entryInfoList({"*.txt"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void scriptsCompileAsListed()
    {
        QFETCH(QString, path);
        const QString rule = "--------";
        const QStringList scripts = textOfFile(path).section(rule, 0, 0).trimmed().split(u'\n');
        const QStringList actual =
            scripts + QStringList{rule} + listingOf(projectOf(scripts), path.endsWith("stepping.txt"));
        QCOMPARE(actual, expectedLines(path, actual));
    }

    // Hidden rows are left to the behaviour cases, since Scratch's own obsolete blocks do nothing.
    void everyBlockOfThePaletteHasItsBehaviour()
    {
        for (const auto& category : Catalogue::standard().categories()) {
            for (const BlockSpec& spec : category->blocks) {
                if (spec.hidden || m_primitives->find(spec.opcode))
                    continue;
                Block unknown = makeBlock(spec);
                unknown.opcode = "no_such_block";
                QVERIFY2(listingOf(makeBlock(spec), spec.shape) != listingOf(unknown, spec.shape),
                         qPrintable(spec.opcode));
            }
        }
    }
};

QTEST_MAIN(BytecodeTest)
#include "bytecode_test.moc"
