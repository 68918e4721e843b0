#include "app/features/assets/asset_list.h"
#include "app/features/assets/costume_import.h"
#include "app/features/assets/library_dialog.h"
#include "app/platform/disk.h"
#include "app/ui/theme.h"
#include "projects/files/disk.h"
#include "projects/files/text/project_text.h"
#include "sprites/drawing/picture.h"
#include "tests/support/gestures.h"
#include "tests/support/paint_rig.h"

#include <QBuffer>
#include <QClipboard>
#include <QColorSpace>
#include <QLabel>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QtEndian>

using namespace windfall;
using namespace windfall::gestures;
using namespace windfall::rig;

namespace {

// Red on the left and green on the right.
QImage twoColourImage(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(rig::green);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), rig::red);
    return image;
}

QByteArray encodedImage(QSize size, const char* format)
{
    QBuffer buffer;
    twoColourImage(size).save(&buffer, format);
    return buffer.data();
}

// Its first pixel is black and white by turns.
QByteArray blinkingGif(int frames, QSize size = {1, 1})
{
    QByteArray bytes = QByteArray::fromHex("474946383961 00000000 800000 000000 ffffff");
    qToLittleEndian(quint16(size.width()), bytes.data() + 6);
    qToLittleEndian(quint16(size.height()), bytes.data() + 8);
    for (int frame = 0; frame < frames; ++frame) {
        bytes += QByteArray::fromHex("21f904 00 0a00 00 00 2c 00000000 01000100 00 02 02");
        bytes += QByteArray::fromHex(frame % 2 == 0 ? "4401 00" : "4c01 00");
    }
    return bytes + ';';
}

// The start of a file in the container that HEIC and AVIF share.
QByteArray photoOfBrand(const QByteArray& brand)
{
    return QByteArray::fromHex("00000018") + "ftyp" + brand + QByteArray(4, 0) + "mif1" + brand
           + QByteArray(200, 0);
}

QImage redInDisplayP3()
{
    QImage image(20, 20, QImage::Format_RGB32);
    image.fill(QColor(0xC8, 0x3C, 0x32));
    image.setColorSpace(QColorSpace::DisplayP3);
    return image;
}

// The EXIF data of a camera that was held on its side: to be turned a quarter clockwise.
QByteArray sidewaysJpeg()
{
    const QByteArray exif = QByteArray::fromHex(
        "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    return encodedImage({80, 40}, "jpeg").insert(2, exif);
}

QByteArray bmpClaiming(qint32 width, qint32 height)
{
    QByteArray bytes = encodedImage({4, 4}, "bmp");
    qToLittleEndian(width, bytes.data() + 18);
    qToLittleEndian(height, bytes.data() + 22);
    return bytes;
}

} // namespace

class CostumesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }
    void init() { m_studio = std::make_unique<Studio>(); }
    void cleanup() { m_studio.reset(); }

    void picturesAreFittedToTheStage_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("a small PNG keeps its size") << encodedImage({100, 60}, "png") << QSizeF(100, 60);
        QTest::newRow("a middling BMP keeps its pixels")
            << encodedImage({600, 100}, "bmp") << QSizeF(300, 50);
        QTest::newRow("a wide JPEG") << encodedImage({1920, 480}, "jpeg") << QSizeF(480, 120);
        QTest::newRow("a tall PNG") << encodedImage({400, 1440}, "png") << QSizeF(100, 360);
        QTest::newRow("a sliver") << encodedImage({9600, 2}, "png") << QSizeF(480, 0.5);
        QTest::newRow("a phone's 50 megapixels") << encodedImage({8160, 6120}, "jpeg") << QSizeF(480, 360);
        QTest::newRow("a WebP") << encodedImage({100, 60}, "webp") << QSizeF(100, 60);
        QTest::newRow("a GIF") << blinkingGif(2) << QSizeF(1, 1);
    }
    void picturesAreFittedToTheStage()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QSizeF, size);
        const auto costumes = importCostumeFiles({{.name = "my.photo.xyz", .bytes = bytes}});
        QVERIFY(costumes);
        const Costume* costume = &costumes->first();
        QCOMPARE(costume->name(), "my.photo");
        QCOMPARE(costume->asset().format, "png");
        QCOMPARE(costume->bitmapResolution(), 2);
        QCOMPARE(costume->picture().size(), size);
        QCOMPARE(costume->pivot(), QPointF(size.width(), size.height()) / 2);
    }

    void droppedPhotoStandsUpright()
    {
        dropFile(&tab(), {400, 300}, write("photo.jpg", sidewaysJpeg()));
        QCOMPARE(names(), (QStringList{"costume1", "photo"}));
        QCOMPARE(m_studio->costume().picture().size(), QSizeF(40, 80));
        QVERIFY(m_studio->at({0, -30}).red() > 200);
        QVERIFY(m_studio->at({0, 30}).red() < 100);
    }

    void whatCannotBeDrawnIsNamedOnImport()
    {
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'>"
                               "<text y='15' textLength='40'>Hi</text></svg>";
        dropFile(&tab(), {400, 300}, write("sign.svg", svg));
        const auto* toast = tab().window()->findChild<QLabel*>("toast");
        QVERIFY(toast && toast->text().contains("text stretched to fit"));
    }

    void animatedGifGivesACostumeForEachFrame()
    {
        add("Import a picture…");
        answerFileDialog(write("blink.gif", blinkingGif(2)));
        QCOMPARE(names(), (QStringList{"costume1", "blink", "blink2"}));
        QVERIFY(m_studio->sprite().costumes[1].asset() != m_studio->sprite().costumes[2].asset());
        QCOMPARE(undoStack().count(), 1);
    }

    void longFilmGivesACostumeForEachFrame()
    {
        const auto costumes =
            importCostumeFiles({{.name = "film.gif", .bytes = blinkingGif(150, {1280, 720})}});
        QVERIFY(costumes);
        QCOMPARE(costumes->size(), 150);
        QCOMPARE(costumes->last().asset().format, "png");
        QCOMPARE(costumes->last().picture().size(), QSizeF(480, 270));
    }

    void colourProfileIsAppliedAndNotKept()
    {
        QVERIFY(redInDisplayP3().save(m_folder.filePath("wide.png")));
        dropFile(&tab(), {400, 300}, m_folder.filePath("wide.png"));
        QGuiApplication::clipboard()->setImage(redInDisplayP3());
        add("Paste a picture");
        QCOMPARE(names().size(), 3);
        QImage inChromium = redInDisplayP3();
        inChromium.fill(QColor(0xD9, 0x2A, 0x27));
        for (const Costume& costume : m_studio->sprite().costumes.mid(1)) {
            const QImage saved = QImage::fromData(costume.asset().bytes);
            QVERIFY(!saved.colorSpace().isValid());
            QCOMPARE(shareDiffering(saved.copy(inChromium.rect()), inChromium, 1), 0);
        }
    }

    void svgWithASizeOfItsOwnIsShownWhole()
    {
        const QByteArray svg =
            "<svg width='800' height='400' viewBox='0 0 40 20'><rect x='30' width='10' height='20'/></svg>";
        dropFile(&tab(), {400, 300}, write("icon.svg", svg));
        QVERIFY(isAbout(m_studio->inked(), {10, -10, 10, 20}, 0));
    }

    void pastedPictureBecomesACostume()
    {
        QGuiApplication::clipboard()->setImage(twoColourImage({60, 60}));
        m_studio->hand->choose("select");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(names(), (QStringList{"costume1", "costume2"}));
        QCOMPARE(m_studio->at({-10, 0}), rig::red);
    }

    void badPictureGetsAMessageAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray png = encodedImage({300, 300}, "png");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("words") << QByteArray("Dear diary") << "damaged";
        QTest::newRow("half a PNG") << png.left(png.size() / 2) << "damaged";
        QTest::newRow("half a GIF") << blinkingGif(2).left(30) << "damaged";
        QTest::newRow("half an SVG") << QByteArray("<svg viewBox='0 0 9 9'><rect width='9' height='9'/>")
                                     << "damaged";
        QTest::newRow("an iPhone's photo") << photoOfBrand("heic") << "as JPEG or PNG";
        QTest::newRow("an AVIF") << photoOfBrand("avif") << "AVIF";
        QTest::newRow("too many pixels") << bmpClaiming(10'000, 10'000) << "67 million pixels";
        QTest::newRow("too many bytes") << png + QByteArray(51 << 20, 0) << "50 MB";
        QTest::newRow("too many frames") << blinkingGif(301) << "300 frames";
        QTest::newRow("too many pixels in all the frames") << blinkingGif(200, {2000, 2000}) << "160 frames";
        QTest::newRow("an SVG a mile wide")
            << QByteArray("<svg viewBox='0 0 900000 9'></svg>") << "16384 pixels";
        QTest::newRow("an SVG nested too deep") << "<svg>" + QByteArray("<g>").repeated(5000) + "</svg>"
                                                << "too many parts";
    }
    void badPictureGetsAMessageAndChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Project before = m_studio->document.snapshot();
        dropFile(&tab(), {400, 300}, write("bad.png", bytes));
        const auto* box = openDialog<QMessageBox>();
        QVERIFY(box);
        const QString message = box->text() + box->informativeText();
        QVERIFY2(message.contains("bad.png") && message.contains(cause), qPrintable(message));
        QVERIFY(m_studio->document.snapshot() == before);
        QCOMPARE(undoStack().count(), 0);
    }

    void damagedCostumeCannotBePaintedOver()
    {
        const Costume damaged("broken", Asset::fromBytes("junk", "png"), QPointF());
        m_studio->document.editSprite("", [&](Sprite& sprite) { sprite.costumes = {damaged}; });
        QVERIFY(!m_studio->hand->canvas().isVisible());
        m_studio->hand->choose("convert");
        QVERIFY(m_studio->costume() == damaged);
        add("Paint a new one");
        QVERIFY(m_studio->hand->canvas().isVisible());
    }

    void paintingLeavesNoEarlierPicturesDecoded()
    {
        dropFile(&tab(), {400, 300}, write("photo.png", encodedImage({960, 720}, "png")));
        const Hand hand(tab());
        hand.draw("brush", rig::yellow, {{-100, 50}});
        const qint64 atFirst = Picture::cachedBytes();
        for (int stroke = 0; stroke < 5; ++stroke)
            hand.click({20.0 * stroke, 50});
        undoStack().undo();
        QCOMPARE(m_studio->at({60, 50}), rig::yellow);
        QVERIFY(Picture::cachedBytes() < atFirst + 960 * 720 * 4);
    }

    void strokesOnAPhotographTakeLittleOfTheUndoBudget()
    {
        QImage grain(960, 720, QImage::Format_RGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(grain.bits()), grain.sizeInBytes() / 4);
        QGuiApplication::clipboard()->setImage(grain);
        add("Paste a picture");
        const Asset photograph = m_studio->costume().asset();
        const Hand hand(tab());
        hand.choose("brush");
        for (int stroke = 0; stroke < 10; ++stroke)
            hand.click({15.0 * stroke, 50});
        QVERIFY(m_studio->costume().asset() != photograph);
        QCOMPARE_LT(undoStack().bytesUsed(), 2 * photograph.bytes.size());
        for (int stroke = 0; stroke < 10; ++stroke)
            undoStack().undo();
        QCOMPARE(m_studio->costume().asset(), photograph);
    }

    void libraryIsSearchedAndChosenFrom()
    {
        m_studio->document.setCurrentSprite(m_studio->document.project().stage().id);
        add("Choose from the library…");
        reactivate(&tab());
        auto* dialog = openDialog<LibraryDialog>();
        QVERIFY(dialog);
        QCOMPARE(dialog->view().count(), libraryItems(LibraryKind::Backdrop).size());
        type("zzz");
        QCOMPARE(dialog->view().count(), 0);
        retype(dialog->findChild<QLineEdit*>(), "cave");
        settle();
        click(dialog->view().viewport(), dialog->view().tileRect(0).center());
        QCOMPARE(names().size(), 2);
        QCOMPARE(m_studio->costume().asset(), libraryBackdrop("cave")->asset());
    }

    void costumesAreDuplicatedReorderedAndDeleted()
    {
        m_studio->hand->draw("brush", rig::red, {{0, 0}});
        add("Paint a new one");
        QCOMPARE(m_studio->at({0, 0}), nothing);
        chooseFromContextMenu(view().viewport(), view().tileRect(0).center(), "Duplicate");
        QCOMPARE(names(), (QStringList{"costume1", "costume3", "costume2"}));
        drag(view().viewport(), view().tileRect(2).center(), view().tileRect(0).center());
        QCOMPARE(names(), (QStringList{"costume2", "costume1", "costume3"}));
        QCOMPARE(view().currentRow(), 0);
        click(view().viewport(), view().tileRect(1).center());
        QCOMPARE(m_studio->at({0, 0}), rig::red);

        reactivate(&tab());
        for (int attempt = 0; attempt < 3; ++attempt)
            press(Qt::Key_Delete);
        QCOMPARE(names(), QStringList{"costume2"});
        undoStack().undo();
        QCOMPARE(view().count(), 2);
        QCOMPARE(view().currentRow(), 1);
    }

    void renamingUpdatesTheBlocks()
    {
        m_studio->document.reset(*projectFromText(
            u"//@ sprite Cat\n//@ costume old: circle 20 #ff0000\nswitch costume to (old v)"));
        retype(tab().findChild<QLineEdit*>("costumeName"), "<b>new");
        press(Qt::Key_Return);
        QCOMPARE(view().tiles().first().name, "<b>new");
        QVERIFY(writeProjectText(m_studio->document.snapshot()).contains("new v)"));
    }

    void editorKeepsToItsCostumeWhileScriptsSwitch()
    {
        m_studio->document.reset(
            *projectFromText(u"//@ sprite Cat\n//@ costume a: circle 20 #ff0000\n//@ costume b: circle 20 "
                             u"#00ff00\nwhen flag clicked\nnext costume"));
        const QList<Costume> before = m_studio->sprite().costumes;
        m_studio->document.player().post(GreenFlag{});
        m_studio->document.player().runFrames(2);
        Hand(tab()).draw("brush", rig::yellow, {{30, 0}});
        QVERIFY(m_studio->sprite().costumes[0] != before[0]);
        QVERIFY(m_studio->sprite().costumes[1] == before[1]);
        QCOMPARE(m_studio->at({30, 0}), rig::yellow);
    }

    void costumeThatWasOnlyLookedAtKeepsItsBytes()
    {
        const QByteArray svg =
            "<?xml version='1.0'?>\n<svg viewBox='0 0 40 40'>\n  <circle cx='20' cy='20' r='50%'/>\n</svg>\n";
        dropFile(&tab(), {400, 300}, write("round.svg", svg));
        const Hand hand(tab());
        for (const char* tool : {"select", "reshape", "dropper", "text", "ellipse"}) {
            hand.choose(tool);
            hand.click({8, 8});
        }
        chooseFromContextMenu(view().viewport(), view().tileRect(1).center(), "Export…");
        answerFileDialog(m_folder.filePath("exported"));
        QCOMPARE(*readFile(m_folder.filePath("exported.svg")), svg);
        QCOMPARE(undoStack().count(), 1);
    }

private:
    QWidget& tab() const { return m_studio->tab; }
    TileView& view() const { return tab().findChild<AssetList*>()->view(); }
    UndoStack& undoStack() const { return m_studio->document.undoStack(); }
    QStringList names() const
    {
        QStringList names;
        for (const Costume& costume : m_studio->sprite().costumes)
            names.append(costume.name());
        return names;
    }

    void add(const QString& choice) const
    {
        click(tab(), "add");
        chooseFromMenu(choice);
    }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        return saveFile(m_folder.filePath(name), bytes) ? m_folder.filePath(name) : QString();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Studio> m_studio;
};

QTEST_MAIN(CostumesTest)
#include "costumes_test.moc"
