#include "blocks/number_text.h"
#include "blocks/value_list.h"
#include "tests/support/dice.h"

#include <QTest>

using namespace windfall;

namespace {

QString randomText(Dice& dice)
{
    if (dice.percent(5))
        return dice.pick<QString>({"true", "False", "NaN", "Infinity", "-infinity", "undefined"});
    const QString units = dice.pick<QString>({"0123456789.-", "00001.", "aAbB @`", "1eE+ x", "kKKiİΣσς"});
    QString text;
    for (int count = dice.between(0, dice.pick<int>({2, 4, 18, 27})); count > 0; --count)
        text += units[dice.between(0, int(units.size()) - 1)];
    return text;
}

Value randomValue(Dice& dice, bool mayBeCounted)
{
    if (mayBeCounted && dice.percent(20))
        return "word" + QString::number(dice.between(0, 9));
    return dice.pick<Value>({dice.between(-9, 9), 0.5, "12", "x", "", true});
}

bool holds(const ValueList& list, const QList<Value>& items)
{
    return list.size() == items.size() && std::ranges::equal(list, items);
}

// As the machine does it: quickly if that is allowed.
void changeAtRandom(ValueList& list, QList<Value>& items, Dice& dice, bool mayBeCounted)
{
    const Value item = randomValue(dice, mayBeCounted);
    const int size = int(items.size());
    const int place = dice.pick<int>({0, std::max(size - 1, 0), dice.between(0, std::max(size - 1, 0))});
    const int roll = dice.between(0, 99);
    if (roll < 30 || size == 0) {
        if (!item.isPlain() || !list.appendQuickly(item.quickNumber(), item.code()))
            list.append(item);
        items.append(item);
    } else if (roll < 50) {
        list.insert(place, item);
        items.insert(place, item);
    } else if (roll < 68) {
        if (!item.isPlain() || !list.replaceQuickly(place, item.quickNumber(), item.code()))
            list.replace(place, item);
        items[place] = item;
    } else if (roll < 99) {
        if (!list.removeQuickly(place))
            list.removeAt(place);
        items.removeAt(place);
    } else {
        list.clear();
        items.clear();
    }
    list.allowQuickWrites();
}

} // namespace

class ValueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void usualTextTakesNoMemory_data()
    {
        QTest::addColumn<bool>("isPlain");
        for (const char* text : {"", "x", "10", "-2.5", "0.001", "123456789012345", "true"})
            QTest::newRow(text) << true;
        for (const char* text :
             {"-0", "1.0", "007", ".5", "5.", "1e3", "0.0000001", "12345678901234567", "TRUE", "é"})
            QTest::newRow(text) << false;
    }
    void usualTextTakesNoMemory()
    {
        const Value value(QTest::currentDataTag());
        QVERIFY(value.isText());
        QCOMPARE(value.toText(), QString(QTest::currentDataTag()));
        QTEST(value.isPlain(), "isPlain");
    }

    void aNumberIsSpeltAsInJavaScript_data()
    {
        QTest::addColumn<double>("number");
        QTest::newRow("0") << -0.0;
        QTest::newRow("-42") << -42.0;
        QTest::newRow("999999999999999") << 1e15 - 1;
        QTest::newRow("123456789012345680000") << 123456789012345678901.0;
        QTest::newRow("1e+21") << 1e21;
        QTest::newRow("-0.0000012345678901234567") << -1.2345678901234567e-6;
        QTest::newRow("-1.7976931348623157e+308") << std::numeric_limits<double>::lowest();
    }
    void aNumberIsSpeltAsInJavaScript()
    {
        QFETCH(double, number);
        const QString spelling = QTest::currentDataTag();
        QCOMPARE(numberToText(number), spelling);
        QCOMPARE(Value::joined(number, "!").toText(), spelling + u'!');
    }

    void textKeepsItsSpellingAndItsNumber()
    {
        Dice dice(1);
        for (int round = 0; round < 20'000; ++round) {
            const QString text = randomText(dice);
            const Value value(text);
            QCOMPARE(value.toText(), text);
            QCOMPARE(numberToText(value.toNumberOrNaN()), numberToText(textToNumber(text)));
            QVERIFY(value == Value::joined(text.left(1), text.mid(1)));
        }
    }

    void theKeyOfAWordNeverChangesWhatIsEqual()
    {
        Dice dice(2);
        int equals = 0;
        for (int round = 0; round < 20'000; ++round) {
            const QString text = randomText(dice);
            const Value left(text);
            const Value right = dice.pick<Value>({text.toUpper(), text.toLower(), randomText(dice),
                                                  textToNumber(text), true, false, Value::undefined()});
            const bool isEqual = Value::compare(left, right) == 0;
            QVERIFY2(Value::equal(left, right) == isEqual, qPrintable(text + " and " + right.toText()));
            QCOMPARE(ValueList({"other", left}).find(right), isEqual ? 1 : -1);
            equals += int(isEqual);
        }
        QVERIFY(equals > 5000);
    }

    void aListAndItsCopiesHoldWhatWasPutIn()
    {
        const qsizetype bytesBefore = Value::textBytesInUse();
        for (quint32 seed = 1; seed <= 20; ++seed) {
            Dice dice(seed);
            ValueList list;
            ValueList copy;
            QList<Value> items;
            QList<Value> copiedItems;
            for (int round = 0; round < 600; ++round) {
                changeAtRandom(list, items, dice, seed % 2 == 0);
                if (dice.percent(3)) {
                    copy = list;
                    copiedItems = items;
                }
                QVERIFY(holds(list, items) && holds(copy, copiedItems));
                QCOMPARE(list == copy, items == copiedItems);
            }
        }
        QCOMPARE(Value::textBytesInUse(), bytesBefore);
    }

    void aListOfNumeralsTakesNineBytesAnItem()
    {
        ValueList list;
        list.reserve(1000);
        for (int number = 0; number < 1000; ++number)
            list.append(QString::number(number));
        QCOMPARE(list.storageBytes(), 9000);
    }
};

QTEST_MAIN(ValueTest)
#include "value_test.moc"
