#pragma once

#include "interpreter/runtime.h"

#include <QLineF>
#include <QTest>

// Fails the test unless two numbers, or two points, agree to a millionth of a pixel.
#define VERIFY_CLOSE(actual, expected)                                                                       \
    QVERIFY2(windfall::gapBetween(actual, expected) < 1e-6, windfall::mismatch(actual, expected).constData())

namespace windfall {

inline double gapBetween(double a, double b)
{
    return std::abs(a - b);
}

inline double gapBetween(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

template <typename Actual, typename Expected>
QByteArray mismatch(Actual actual, Expected expected)
{
    QString text;
    QDebug(&text) << qSetRealNumberPrecision(10) << actual << "should be" << expected;
    return text.toUtf8();
}

// A bundled example, played frame by frame from the green flag. Sprites and variables go by their
// names; a wrong name ends the test program.
class Playthrough {
public:
    explicit Playthrough(const QString& example);
    explicit Playthrough(const Project& changedExample);
    Q_DISABLE_COPY_MOVE(Playthrough)
    ~Playthrough() = default;

    void step(int frames = 1);
    void apply(const InputEvent& event) { m_runtime.apply(event); }
    void press(const QString& key) { apply(KeyChange{key, true}); }
    void release(const QString& key) { apply(KeyChange{key, false}); }
    void hold(const QString& key, int frames);
    void click(QPointF stagePos);
    // The sprite's y in each of the next frames.
    QList<double> heights(const QString& name, int frames);

    const Runtime& runtime() const { return m_runtime; }
    const Target& sprite(const QString& name) const;
    QPointF place(const QString& name) const;
    void put(const QString& name, QPointF stagePos);
    // `owner` may be "Stage".
    double number(const QString& owner, const QString& variable) const;
    QPointF pair(const QString& owner, const QString& x, const QString& y) const;
    void set(const QString& owner, const QString& variable, double value);
    QList<double> list(const QString& name) const;
    const QStringList& said() const { return m_said; }

private:
    Runtime m_runtime;
    QStringList m_said;
};

} // namespace windfall
