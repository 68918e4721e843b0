#include "blocks/language/block_language.h"

#include <QTest>

using namespace windfall;

namespace {

const BlockSpec& row(const char* opcode)
{
    return *Catalogue::standard().find(opcode);
}

QList<int> argumentsIn(const QString& label)
{
    QList<int> arguments;
    for (const LabelPart& part : splitLabel(label)) {
        if (part.kind == LabelPart::Kind::Argument)
            arguments.append(part.argument);
    }
    return arguments;
}

QList<const BlockSpec*> allRows()
{
    QList<const BlockSpec*> rows;
    for (const auto& category : Catalogue::standard().categories()) {
        for (const BlockSpec& spec : category->blocks)
            rows.append(&spec);
    }
    return rows;
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsAreUniqueAndHaveHelp()
    {
        for (const BlockSpec* spec : allRows()) {
            QCOMPARE(Catalogue::standard().find(spec->opcode), spec);
            QVERIFY2(spec->help && QString(spec->help).endsWith(u'.'), qPrintable(spec->opcode));
        }
    }

    void everyLabelShowsEachArgumentOnce()
    {
        for (const BlockSpec* spec : allRows()) {
            QList<int> expected(spec->arguments.size());
            std::iota(expected.begin(), expected.end(), 0);
            QVERIFY2(argumentsIn(spec->label) == expected, qPrintable(spec->opcode));
            for (const BlockLanguage& language : BlockLanguage::all())
                QVERIFY2(std::ranges::is_permutation(argumentsIn(language.label(*spec)), expected),
                         qPrintable(language.label(*spec)));
        }
    }

    void labelsAreTranslated()
    {
        QCOMPARE(BlockLanguage::all().size(), 19);
        // Scratch leaves a few as they are in English, such as "tempo".
        constexpr qsizetype mostLeft = 12;
        const QRegularExpression words("[a-z]{2}");
        for (const BlockLanguage& language : BlockLanguage::all().mid(1)) {
            QStringList left;
            for (const BlockSpec* spec : allRows()) {
                if (spec->label.contains(words) && language.label(*spec) == spec->label)
                    left.append(spec->opcode);
            }
            QVERIFY2(left.size() <= mostLeft, qPrintable(language.code() + ": " + left.join(u' ')));
        }
    }

    void everyAliasAccountsForEachArgument()
    {
        for (const BlockLanguage& language : BlockLanguage::all()) {
            for (const BlockLanguage::Alias& alias : language.aliases()) {
                const BlockSpec* spec = Catalogue::standard().find(alias.opcode);
                QVERIFY2(spec, qPrintable(alias.opcode));
                for (int index = 0; index < spec->arguments.size(); ++index) {
                    QVERIFY2(argumentsIn(alias.label).contains(index)
                                 != alias.fixedValues.contains(spec->arguments[index].name),
                             qPrintable(alias.label));
                }
                QCOMPARE(argumentsIn(alias.label).size() + alias.fixedValues.size(), spec->arguments.size());
            }
        }
    }

    void localesFindTheirLanguage()
    {
        QCOMPARE(BlockLanguage::forLocale("zh_TW").code(), "zh_TW");
        QCOMPARE(BlockLanguage::forLocale("zh_HK").code(), "zh_TW");
        QCOMPARE(BlockLanguage::forLocale("zh-Hant").code(), "zh_TW");
        QCOMPARE(BlockLanguage::forLocale("zh_SG").code(), "zh_CN");
        QCOMPARE(BlockLanguage::forLocale("fr_CA").code(), "fr");
        QCOMPARE(BlockLanguage::forLocale("pt_PT").code(), "pt_BR");
        QCOMPARE(BlockLanguage::forLocale("sw_KE").code(), "en");
        QVERIFY(BlockLanguage::forLocale("he").isRightToLeft() && !BlockLanguage::english().isRightToLeft());
    }

    void menusShowLabelsForValues()
    {
        const QString code = "zh_TW";
        const BlockLanguage& chinese = BlockLanguage::forLocale(code);
        const Menu& touchables = row("sensing_touchingobject").arguments[0].menu;
        QCOMPARE(chinese.menuLabel(touchables, "_edge_"), "邊緣");
        QCOMPARE(chinese.menuLabel(touchables, "edge"), "edge");
        QCOMPARE(chinese.menuLabel(row("looks_seteffectto").arguments[0].menu, "ghost"), "幻影");
        QCOMPARE(chinese.categoryName(*Catalogue::standard().category("motion")), "動作");
    }

    void labelsSplitIntoParts()
    {
        using Kind = LabelPart::Kind;
        const QList<LabelPart> turn = {{Kind::Words, "turn"},
                                       {Kind::Icon, "turnRight"},
                                       {Kind::Argument, {}, 0},
                                       {Kind::Words, "degrees"}};
        QCOMPARE(splitLabel(row("motion_turnright").label), turn);
        QCOMPARE(splitLabel(row("looks_setsizeto").label).last().text, "%");
        const QList<LabelPart> custom = {
            {Kind::Words, "50%sure"}, {Kind::Argument, "n", 0}, {Kind::Argument, "b", 1}};
        QCOMPARE(splitProcedureCode(u"50\\%sure %n %b"), custom);
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
