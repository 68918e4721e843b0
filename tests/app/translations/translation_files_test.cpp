#include "blocks/language/interface_language.h"
#include "tests/app/translations/translation_file.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;

namespace {

// What the code relies on in a text: its placeholders, and the patterns of a file filter.
QStringList fixedPartsOf(const QString& text)
{
    QStringList parts;
    for (const QRegularExpressionMatch& match :
         QRegularExpression("%L?(\\d+|n)|\\(\\*[^)]*\\)$").globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

QStringList namesOf(const QList<TranslatedText>& texts)
{
    QStringList names;
    for (const TranslatedText& text : texts)
        names.append(text.name());
    return names;
}

QStringList without(QStringList names, const QStringList& others)
{
    names.removeIf([&](const QString& name) { return others.contains(name); });
    return names;
}

} // namespace

class TranslationFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : interfaceLanguages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }

    void initTestCase()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("code.ts");
        QProcess lupdate;
        lupdate.setWorkingDirectory(WINDFALL_SOURCE_DIR);
        lupdate.start(WINDFALL_LUPDATE, QProcess::splitCommand(QStringLiteral(WINDFALL_LUPDATE_ARGUMENTS))
                                            << "-ts" << path);
        QVERIFY(lupdate.waitForFinished());
        m_complaints = QString::fromLocal8Bit(lupdate.readAllStandardError());
        m_inCode = namesOf(readTranslationFile(path));
        QVERIFY(!m_inCode.isEmpty());
    }

    // Such as a tr() in a class without Q_OBJECT, which would be looked up under another context.
    void lupdateUnderstandsTheCode()
    {
        QVERIFY2(!m_complaints.contains(".cpp:") && !m_complaints.contains(".h:"), qPrintable(m_complaints));
    }

    void fileHasTheTextsOfTheCode()
    {
        const QStringList inFile = namesOf(texts());
        const QStringList differences = without(m_inCode, inFile) + without(inFile, m_inCode);
        QVERIFY2(differences.isEmpty(), qPrintable("Build the target update_translations, and translate:\n"
                                                   + differences.join(u'\n')));
    }

    void everyTextIsTranslated()
    {
        for (const TranslatedText& text : texts())
            QVERIFY2(text.isFinished && !text.forms.isEmpty() && !text.forms.contains(""),
                     qPrintable(text.name()));
    }

    // The labels of blocks are Scratch's, and are not among these texts.
    void colourHasOneSpelling()
    {
        for (const TranslatedText& text : texts())
            QVERIFY2(!text.source.contains("color", Qt::CaseInsensitive), qPrintable(text.name()));
    }

    void placeholdersAndFilePatternsAreKept()
    {
        for (const TranslatedText& text : texts()) {
            for (const QString& form : text.forms)
                QVERIFY2(fixedPartsOf(form) == fixedPartsOf(text.source), qPrintable(text.name()));
        }
    }

private:
    static QList<TranslatedText> texts()
    {
        QFETCH_GLOBAL(QString, language);
        return readTranslationFile(translationFilePath(language));
    }

    QStringList m_inCode;
    QString m_complaints;
};

QTEST_GUILESS_MAIN(TranslationFilesTest)
#include "blocks/language/interface_language.h"
#include "translation_files_test.moc"
