#include "blocks/language/interface_language.h"
#include "projects/bundled/examples/examples.h"
#include "projects/bundled/examples/translation.h"
#include "projects/bundled/library/library.h"
#include "sprites/drawing/picture.h"
#include "tests/support/playthrough.h"

#include <QDirIterator>
#include <QXmlStreamReader>

using namespace windfall;

namespace {

const QStringList& languages = interfaceLanguages();

bool isInEveryLanguage(const LocalisedText& text)
{
    return std::all_of(languages.begin(), languages.end(), [&](const QString& language) {
        return text.has(language) && text.in(language).count(u'\n') == text.in("en").count(u'\n');
    });
}

bool canBeDrawn(const Costume& costume)
{
    return !costume.name().isEmpty() && costume.picture().problem().isEmpty();
}

QStringList idsFound(LibraryKind kind, const QString& search)
{
    QStringList ids;
    for (const LibraryItem& item : libraryItems(kind, search))
        ids.append(item.id);
    return ids;
}

QStringList commentsOf(const Project& project)
{
    QStringList texts;
    for (const Sprite& sprite : project.sprites) {
        forEachBlock(sprite.scripts, [&](const Block& block) {
            if (block.comment)
                texts.append(block.comment->text);
        });
    }
    return texts;
}

void addExampleRows()
{
    QTest::addColumn<QString>("name");
    for (const Example& example : bundledExamples())
        QTest::newRow(qPrintable(example.name)) << example.name;
}

// Where the visible sprites and clones are in each of 150 frames, with keys and the mouse in use.
QList<QList<Pose>> playForAWhile(Playthrough& play)
{
    QList<QList<Pose>> frames;
    for (int frame = 0; frame < 150; ++frame) {
        play.apply(KeyChange{"right arrow", frame >= 20 && frame < 55});
        play.apply(KeyChange{"up arrow", frame >= 135 && frame < 140});
        play.apply(MouseChange{{frame < 65 ? -80.0 : -150.0, -60}, frame >= 60 && frame < 70});
        play.step();
        QList<Pose>& poses = frames.emplaceBack();
        for (const Target* target : play.runtime().world().backToFront()) {
            if (target->pose.visible)
                poses.append(target->pose);
        }
    }
    return frames;
}

} // namespace

// What every example and library item must have.
class BundledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examplesAreListedInTeachingOrder()
    {
        const QList<Example> examples = bundledExamples();
        QCOMPARE(examples.size(), 16);
        QCOMPARE(examples.first().name, "gravity-direct");
        QCOMPARE(examples.last().name, "projectile");
        QCOMPARE(examples.size(), QDir(":/examples").entryList(QDir::Dirs).size());
    }

    void unknownNamesAreErrors()
    {
        QVERIFY(loadExample("../library").error().message.contains("../library"));
        QVERIFY(librarySprite("unicorn").error().message.contains("unicorn"));
        QVERIFY(!libraryBackdrop("pip"));
        QVERIFY(!librarySound(""));
    }

    void exampleHasNotesAndAPicture_data() { addExampleRows(); }
    void exampleHasNotesAndAPicture()
    {
        QFETCH(QString, name);
        const Example example = findExample(name).value();
        for (const LocalisedText& text :
             {example.groupTitle, example.title, example.summary, example.toPress, example.toWatch,
              example.toTry, example.aims, example.mistakes, example.answers})
            QVERIFY2(isInEveryLanguage(text), qPrintable(text.in("en")));
        QVERIFY(example.minutes > 0);
        if (name.startsWith(u"gravity-"))
            QVERIFY(isInEveryLanguage(example.physics) && example.physics.in("en").count(u'\n') == 2);
        QCOMPARE(example.title.in("fr"), example.title.in("en"));
        QCOMPARE(QImage(example.picturePath).size(), QSize(stageWidth, stageHeight));
    }

    void commentsAreInEveryLanguage_data() { addExampleRows(); }
    void commentsAreInEveryLanguage()
    {
        QFETCH(QString, name);
        const Project example = *loadExample(name);
        const QStringList english = commentsOf(example);
        QVERIFY(!english.isEmpty());
        QCOMPARE(commentsOf(exampleIn("fr", example)), english);
        for (const QString& language : languages.mid(1)) {
            for (const QString& comment : commentsOf(exampleIn(language, example)))
                QVERIFY2(!english.contains(comment), qPrintable(comment));
        }
    }

    void secondFlagRepeatsTheFirstRun_data() { addExampleRows(); }
    void secondFlagRepeatsTheFirstRun()
    {
        QFETCH(QString, name);
        Playthrough play(name);
        const QList<QList<Pose>> first = playForAWhile(play);
        play.apply(GreenFlag{});
        const QList<QList<Pose>> second = playForAWhile(play);
        for (int frame = 0; frame < first.size(); ++frame)
            QVERIFY2(first[frame] == second[frame], qPrintable(QString("frame %1").arg(frame + 1)));
        QVERIFY(first.first() != first.last());
        QCOMPARE(play.runtime().problems(), QStringList());
    }

    void libraryItemsAreNamedInEveryLanguage()
    {
        for (const LibraryKind kind : {LibraryKind::Sprite, LibraryKind::Backdrop, LibraryKind::Sound}) {
            for (const LibraryItem& item : libraryItems(kind))
                QVERIFY2(isInEveryLanguage(item.name) && isInEveryLanguage(item.tags), qPrintable(item.id));
        }
    }

    void librarySpritesLoad()
    {
        const QList<LibraryItem> items = libraryItems(LibraryKind::Sprite);
        QVERIFY(items.size() >= 24);
        for (const LibraryItem& item : items) {
            const Result<Sprite> sprite = librarySprite(item.id, "zh_TW");
            QVERIFY2(sprite, qPrintable(item.id));
            QCOMPARE(sprite->name, item.name.in("zh_TW"));
            QVERIFY(!sprite->costumes.isEmpty());
            QVERIFY2(std::all_of(sprite->costumes.begin(), sprite->costumes.end(), canBeDrawn),
                     qPrintable(item.id));
        }
    }

    void libraryBackdropsFillTheStage()
    {
        const QList<LibraryItem> items = libraryItems(LibraryKind::Backdrop);
        QVERIFY(items.size() >= 8);
        for (const LibraryItem& item : items) {
            const Result<Costume> backdrop = libraryBackdrop(item.id);
            QVERIFY2(backdrop && canBeDrawn(*backdrop), qPrintable(item.id));
            QCOMPARE(backdrop->picture().size(), QSizeF(stageWidth, stageHeight));
        }
    }

    void librarySoundsLoad()
    {
        const QList<LibraryItem> items = libraryItems(LibraryKind::Sound);
        QVERIFY(items.size() >= 12);
        for (const LibraryItem& item : items) {
            const Result<Sound> sound = librarySound(item.id);
            QVERIFY2(sound, qPrintable(item.id));
            const bool isLoop = item.tags.in("en").contains("loop");
            QVERIFY2(sound->lengthMs() > 30 && sound->lengthMs() <= (isLoop ? 15'000 : 2000),
                     qPrintable(item.id));
        }
    }

    void searchNeedsEveryWordInAnyLanguageOrCase()
    {
        QCOMPARE(idsFound(LibraryKind::Sprite, "platform").first(), "platform");
        QCOMPARE(idsFound(LibraryKind::Sprite, " SPACE  walking "), QStringList({"astronaut", "alien"}));
        QCOMPARE(idsFound(LibraryKind::Sprite, "企鵝"), {"penguin"});
        QCOMPARE(idsFound(LibraryKind::Backdrop, "坐标"), {"graph-paper"});
        QCOMPARE(idsFound(LibraryKind::Sound, "penguin"), QStringList());
    }

    // Anything else may be drawn differently by Scratch, or be beyond the paint editor.
    void artUsesOnlyPlainShapes()
    {
        const QStringList plain = {"svg", "g", "path", "rect", "circle", "ellipse", "linearGradient", "stop"};
        QStringList files;
        for (const char* folder : {":/library", ":/examples"}) {
            QDirIterator found(folder, {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
            while (found.hasNext())
                files.append(found.next());
        }
        QVERIFY(files.contains(applicationIconPath()) && files.contains(mascotPicturePath()));
        for (const QString& path : files) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement)
                    QVERIFY2(plain.contains(xml.name()), qPrintable(path));
            }
            QVERIFY2(!xml.hasError(), qPrintable(path));
        }
    }

    void newProjectHasPipAboveTheGround()
    {
        const Project project = newProject();
        QVERIFY(project.stage().isStage);
        QCOMPARE(project.sprites.size(), 3);
        QVERIFY(project.spriteNamed("Pip") && project.spriteNamed("Ground"));
        QVERIFY(project.spriteNamed("Pip")->pose.y > project.spriteNamed("Ground")->pose.y + 150);
        for (const Sprite& sprite : project.sprites)
            QVERIFY(sprite.scripts.isEmpty());
    }
};

QTEST_MAIN(BundledTest)
#include "bundled_test.moc"
