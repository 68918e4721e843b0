#include "blocks/language/interface_language.h"
#include "interpreter/measuring/watch.h"
#include "projects/bundled/examples/translation.h"
#include "tests/support/playthrough.h"

#include <QTest>

using namespace windfall;

namespace {

// Where everything is, and what it remembers, after a short game.
QStringList stateAfterPlaying(const Project& project)
{
    Playthrough play(project);
    play.click({-80, -60});
    for (const char* key : {"right arrow", "space", "up arrow"})
        play.hold(key, 12);
    QStringList state;
    for (const Target* target : play.runtime().world().backToFront()) {
        state << Value(target->pose.x).toText() << Value(target->pose.y).toText()
              << QString::number(target->pose.costume);
        for (const Value& value : target->variables)
            state << value.toText();
    }
    return state;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const Example& example : bundledExamples())
            QTest::newRow(qPrintable(example.name)) << example.name;
    }

    void runsAsItDoesInEnglish()
    {
        QFETCH_GLOBAL(QString, name);
        const Project english = *loadExample(name);
        const QStringList expected = stateAfterPlaying(english);
        for (const QString& language : interfaceLanguages().mid(1)) {
            const Project translated = exampleIn(language, english);
            QCOMPARE(stateAfterPlaying(translated), expected);
            QVERIFY(translated.sprites.last().name != english.sprites.last().name
                    || translated.sprites[1].name != english.sprites[1].name);
        }
    }

    void blocksShowTheNewNames()
    {
        QFETCH_GLOBAL(QString, name);
        const Project project = exampleIn("zh_TW", *loadExample(name));
        for (const Sprite& sprite : project.sprites) {
            const QList<Variable> variables = sprite.variables + project.stage().variables;
            forEachBlock(sprite.scripts, [&](const Block& block) {
                if (const Field* field = block.field(u"VARIABLE"))
                    QCOMPARE(field->value, std::ranges::find(variables, field->id, &Variable::id)->name);
            });
        }
    }

    void plotsTheSameThings()
    {
        QFETCH_GLOBAL(QString, name);
        const Example example = *findExample(name);
        const Project english = *loadExample(name);
        for (const QString& language : interfaceLanguages()) {
            const Project translated = exampleIn(language, english);
            const Result<QList<Watch>> watches = findWatches(translated, plotOf(example, translated));
            QVERIFY2(watches, qPrintable(language));
            QCOMPARE(*watches, *findWatches(english, example.plot));
        }
    }
};

QTEST_MAIN(TranslationTest)
#include "translation_test.moc"
