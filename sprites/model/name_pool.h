#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace windfall {

// Hands out names that no other thing has, as Scratch does: a second "Cat" or "Cat1" is "Cat2".
class NamePool {
public:
    void add(const QString& name) { m_taken.insert(name); }
    bool contains(const QString& name) const { return m_taken.contains(name); }

    QString take(QString name)
    {
        if (contains(name)) {
            while (!name.isEmpty() && name.back() >= u'0' && name.back() <= u'9')
                name.chop(1);
            int& number = m_lastNumbers[name];
            number = std::max(number, 2);
            while (contains(name + QString::number(number)))
                ++number;
            name += QString::number(number);
        }
        add(name);
        return name;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers; // So that many clashes do not take quadratic time.
};

} // namespace windfall
