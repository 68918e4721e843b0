#include "sprites/drawing/fonts.h"
#include "sprites/svg/svg_fonts.h"

#include <QDir>
#include <QFontDatabase>
#include <QRawFont>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

namespace {

QString pathOf(QStringView family)
{
    return std::ranges::find(fontFiles(), family, &FontFile::family)->path.toString();
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void put(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
        qFatal("Cannot write %s", qPrintable(path));
}

QRectF inkOf(const QString& text, const svg::FontChoice& font)
{
    return svg::shapeText(text, font).outline.bounds().rect();
}

} // namespace

class FontsTest : public QObject {
    Q_OBJECT

public:
    // This system has two fonts: one of runes, and Kaushan Script under the name Noto Serif.
    static void initMain()
    {
        static const QTemporaryDir folder;
        const auto wide = [](const QString& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text));
        };
        const QString real = "Kaushan Script";
        const QString name = QString("Noto Serif").leftJustified(real.size(), QChar::Null);
        put(folder.filePath("impostor.ttf"),
            bytesOf(pathOf(real)).replace(real.toLatin1(), name.toLatin1()).replace(wide(real), wide(name)));
        put(folder.filePath("runes.ttf"), bytesOf(RUNIC_FONT));
        put(folder.filePath("fonts.conf"),
            QString("<fontconfig><dir>%1</dir><cachedir>%1/cache</cachedir></fontconfig>")
                .arg(folder.path())
                .toUtf8());
        qputenv("QT_QPA_FONTDIR", folder.path().toUtf8()); // For a system without fontconfig.
        qputenv("FONTCONFIG_FILE", folder.filePath("fonts.conf").toUtf8());
    }

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(QFontDatabase::hasFamily("Noto Serif") && QFontDatabase::hasFamily("Noto Sans Runic"));
        QVERIFY(!QFontDatabase::hasFamily("Noto Sans"));
    }

    void lettersComeFromOurFiles_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("letter");
        QTest::addColumn<QString>("family");
        QTest::newRow("a name that the system has too") << "Serif"
                                                        << "R"
                                                        << "Noto Serif";
        QTest::newRow("any other name") << "Arial"
                                        << "R"
                                        << "Noto Sans";
        QTest::newRow("monospaced") << "Courier"
                                    << "R"
                                    << "Noto Sans Mono";
        QTest::newRow("Cyrillic") << "Marker"
                                  << "Ж"
                                  << "Noto Sans";
        QTest::newRow("Chinese") << "Handwriting"
                                 << "一"
                                 << "Noto Sans CJK SC";
        QTest::newRow("Thai") << "Serif"
                              << "ก"
                              << "Noto Sans Thai";
        QTest::newRow("a symbol") << "Pixel"
                                  << "★"
                                  << "DejaVu Sans";
    }
    void lettersComeFromOurFiles()
    {
        QFETCH(QString, asked);
        QFETCH(QString, letter);
        QFETCH(QString, family);
        const QRawFont file(pathOf(family), 1000, QFont::PreferNoHinting);
        const QRectF expected = file.pathForGlyph(file.glyphIndexesForString(letter).first()).boundingRect();
        const QRectF ink = inkOf(letter, {.family = asked, .size = 1000});
        QCOMPARE(ink.size().toSize(), expected.size().toSize());
    }

    void aLetterThatOnlyTheSystemHasIsReplaced()
    {
        QCOMPARE(inkOf("aᚠ", {}), inkOf("a\uFFFD", {}));
        QVERIFY(inkOf("aᚠ", {}) != inkOf("a", {}));
    }

    void everyFamilyIsInItsFiles()
    {
        for (const FontFile& file : fontFiles()) {
            loadFontFamily(file.family);
            QVERIFY2(QFontDatabase::hasFamily(file.family.toString()), qPrintable(file.family.toString()));
        }
    }
};

QTEST_MAIN(FontsTest)
#include "fonts_test.moc"
