#include "tests/support/hot_scripts.h"

#include "tests/support/dice.h"

#include <QStringList>

namespace windfall {
namespace {

constexpr int procedureCount = 3;

const QStringList counters = {"i", "j", "k"};
const QStringList others = {"a", "b", "c", "d", "e", "f", "g", "h", "m", "n"};
const QStringList lists = {"shared", "own", "mixed"};
const QStringList oddValues = {"",
                               " ",
                               "-0",
                               "0.0",
                               "1.0",
                               "007",
                               "2.5",
                               "-0.5",
                               "0.49999999999999994",
                               "1e21",
                               "1e308",
                               "2147483648",
                               "4503599627370495",
                               "9007199254740993",
                               "1000000007",
                               "Infinity",
                               "-Infinity",
                               "NaN",
                               "true",
                               "false",
                               "x",
                               "X",
                               "apple",
                               "TRUE",
                               "nan",
                               "undefined",
                               "pineapples",
                               "APPLE",
                               "last",
                               "all",
                               "random",
                               "any"};

class HotWriter {
public:
    explicit HotWriter(quint32 seed) : m_dice(seed), m_oddness(m_dice.pick<int>({0, 0, 1, 3, 15})) {}

    QString project()
    {
        QString text = declare(counters.first(1) + others.first(4), "shared");
        text += "//@ sprite Worker\n//@ list mixed: 1, x, 2.5, apple, true, 3\n";
        text += declare(counters.sliced(1) + others.sliced(4), "own");
        for (int procedure = 0; procedure < procedureCount; ++procedure) {
            const bool warps = procedure == 0 || m_dice.percent(70);
            text += QString("\ndefine job%1 (p) (q) <t>%2\n").arg(procedure).arg(warps ? " :: warp" : "");
            text += stack(0);
            text += loop(0);
            text += stack(0);
        }
        return text
               + "\nwhen flag clicked\ncreate clone of (myself v)\nforever\njob0 (3) (a) <(1) = (1)>\nend\n"
                 "\nwhen I start as a clone\nrepeat (2)\njob1 (2) (b) <>\nend\n";
    }

private:
    QString declare(const QStringList& variables, const QString& list)
    {
        QString text;
        for (const QString& name : variables)
            text += QString("//@ variable %1: %2\n").arg(name).arg(m_dice.between(1, 6));
        QStringList items;
        for (int count = m_dice.between(8, 40); count > 0; --count)
            items.append(QString::number(m_dice.between(0, 12)));
        return text + "//@ list " + list + ": " + items.join(", ") + u'\n';
    }

    // Fills each % of a pattern from the left, so that the dice are thrown in one order everywhere.
    QString fill(const QString& pattern, int depth)
    {
        const QStringList parts = pattern.split(u'%');
        QString text = parts.first();
        for (const QString& part : parts.sliced(1))
            text += hole(part.front().toLatin1(), depth) + part.sliced(1);
        return text;
    }

    QString hole(char kind, int depth)
    {
        switch (kind) {
        // clang-format off
        case 'V': return value(depth + 1);
        case 'B': return truth(depth + 1);
        case 'I': return index(depth + 1);
        case 'S': return stack(depth + 1);
        case 'K': return literal();
        case 'W': return u'[' + m_dice.pick(oddValues) + u']';
        case 'c': return m_dice.pick(counters);
        case 'v': return m_dice.pick(m_dice.percent(m_oddness) ? counters : others);
        case 'l': return m_dice.pick(m_dice.percent(10 + m_oddness) ? lists : lists.first(2));
        case 'j': return QString::number(m_dice.between(0, procedureCount - 1));
        default:  return m_dice.pick<QString>({"abs", "floor", "ceiling", "sqrt", "sin", "cos", "atan", "ln"});
            // clang-format on
        }
    }

    QString literal()
    {
        return u'['
               + (m_dice.percent(m_oddness) ? m_dice.pick(oddValues)
                                            : QString::number(m_dice.between(-2, 12)))
               + u']';
    }

    QString index(int depth)
    {
        if (m_dice.percent(5))
            return value(depth);
        return fill(
            m_dice.pick<QString>({"(%c)", "(%c)", "(%c)", "(%v)", "%K", "((%c) + %K)", "((%c) - (%c))",
                                  "(((%c) * %K) + (%c))", "(((%c) mod (8)) + (1))", "(length of [%l v])"}),
            depth);
    }

    QString value(int depth)
    {
        if (m_dice.percent(std::min(100, 22 * depth)))
            return fill(m_dice.pick<QString>({"%K", "%K", "(%v)", "(%v)", "(%v)", "(%c)", "(p)", "(q)"}),
                        depth);
        if (m_dice.percent(m_oddness))
            return fill(m_dice.pick<QString>({"(pick random %K to %V)", "(letter %I of %V)", "(length of %V)",
                                              "(x position)", "(join (letter (1) of %V) %K)",
                                              "(item # of %V in [%l v])"}),
                        depth);
        return fill(
            m_dice.pick<QString>({"(%V + %V)", "(%V + %V)", "(%V - %V)", "(%V * %V)", "(%V / %V)",
                                  "(%V mod %V)", "(%V mod %K)", "(round %V)", "([%f v] of %V)",
                                  "(item %I of [%l v])", "(item %I of [%l v])", "(length of [%l v])", "%B"}),
            depth);
    }

    QString truth(int depth)
    {
        if (depth < 4 && m_dice.percent(35))
            return fill(m_dice.pick<QString>({"<%B and %B>", "<%B or %B>", "<not %B>"}), depth);
        return fill(m_dice.pick<QString>({"<%V < %V>", "<%V > %V>", "<%V = %V>", "<%V = %K>", "<%V = %W>",
                                          "<%B = <t>>", "<%I < %I>", "<%I > %K>", "<t>"}),
                    depth);
    }

    QString loop(int depth)
    {
        const QString counter = m_dice.pick(counters);
        const QString start = m_dice.percent(80) ? "set [@ v] to %K\n" : "";
        const QString body = m_dice.pick<QString>(
            {"repeat %K\nchange [@ v] by (1)\n%Send\n",
             "repeat (length of [%l v])\n%Schange [@ v] by (1)\nend\n", "repeat (%V mod (9))\n%Send\n",
             "repeat until <(@) > (12)>\n%Schange [@ v] by (2)\nend\n",
             "repeat until <%B or <(@) > (9)>>\nchange [@ v] by (1)\n%Send\n",
             "for each [@ v] in %K\n%Send\n"});
        return fill(QString(start + body).replace(u'@', counter), depth);
    }

    QString statement(int depth)
    {
        if (depth < 3 && m_dice.percent(25))
            return m_dice.percent(45)
                       ? loop(depth)
                       : fill(m_dice.pick<QString>({"if %B then\n%Send\n", "if %B then\n%Selse\n%Send\n"}),
                              depth);
        if (m_dice.percent(6))
            return fill(
                m_dice.pick<QString>({"if <(p) > (0)> then\njob%j ((p) - (1)) %V %B\nend\n",
                                      "if <(p) > (0)> then\njob%j ((p) - (1)) (item %I of [%l v]) <t>\nend\n",
                                      "if %B then\nstop [this script v]\nend\n"}),
                0);
        if (m_dice.percent(m_oddness))
            return fill(m_dice.pick<QString>({"set [%v v] to (join (%v) %K)\n", "insert %V at %I of [%l v]\n",
                                              "set x to %V\n", "set [%c v] to ((%c) * (100003))\n",
                                              "wait (0) seconds\n", "set [%c v] to %V\n"}),
                        0);
        return fill(m_dice.pick<QString>({"set [%v v] to %V\n", "set [%v v] to %V\n",
                                          "set [%v v] to ((%v) * (%v))\n", "change [%v v] by %V\n",
                                          "change [%v v] by (%V * %V)\n", "set [%c v] to %I\n",
                                          "set [n v] to %W\n", "replace item %I of [%l v] with %V\n",
                                          "replace item %I of [%l v] with %V\n", "add %V to [%l v]\n",
                                          "add %V to [%l v]\ndelete (1) of [%l v]\n",
                                          "add %V to [%l v]\ndelete %I of [%l v]\n"}),
                    0);
    }

    QString stack(int depth)
    {
        QString text;
        for (int count = m_dice.between(1, 5); count > 0; --count)
            text += statement(depth);
        return text;
    }

    Dice m_dice;
    int m_oddness; // How often in a hundred something is not a small whole number.
};

} // namespace

QString hotProjectText(quint32 seed)
{
    return HotWriter(seed).project();
}

} // namespace windfall
