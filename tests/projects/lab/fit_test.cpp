#include "interpreter/measuring/curve.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;

namespace {

Curve curveOf(int count, const std::function<double(double)>& shape, double step = 1)
{
    Curve curve;
    for (int index = 0; index < count; ++index)
        curve.points.append({index * step, shape(index * step)});
    return curve;
}

Curve withNoise(Curve curve, double size, quint32 seed)
{
    QRandomGenerator dice(seed);
    for (QPointF& point : curve.points)
        point.ry() += size * (dice.generateDouble() + dice.generateDouble() - 1);
    curve.isReal = true;
    return curve;
}

// As a script does it: gravity, a move, and at the floor a bounce.
Curve bouncing(double height, double gravity, double bounce, int frames)
{
    double y = height;
    double velocity = 0;
    return curveOf(frames, [&](double) {
        velocity -= gravity;
        y += velocity;
        if (y < 0)
            std::tie(y, velocity) = std::pair(0.0, -velocity * bounce);
        return y;
    });
}

Fit fitted(const std::optional<Fit>& fit)
{
    return fit.value_or(Fit{.aboutCentre = {notMeasured, notMeasured, notMeasured}});
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fitsAreLeastSquares()
    {
        const Points points = {{0, 0}, {1, 2}, {1.5, notMeasured}, {2, 1}, {3, 3}};
        const Fit line = fitted(fitTo(points, FitModel::Line));
        QCOMPARE(line.pointCount, 4);
        QCOMPARE(line.coefficients()[0], 0.3);
        QCOMPARE(line.coefficients()[1], 0.8); // The ends alone would give 1.
        QCOMPARE(line.miss, std::sqrt(1.8 / 4));
        QCOMPARE(line.rSquared, 0.64);
        const QList<double> parabola =
            fitted(fitTo({{0, 1}, {1, 0}, {2, 1}, {3, 5}}, FitModel::Parabola)).coefficients();
        QCOMPARE(parabola[0], 1.05);
        QCOMPARE(parabola[1], -2.45);
        QCOMPARE(parabola[2], 1.25);
    }

    void clockFarFromZeroCostsNoDigits()
    {
        Curve fall = curveOf(
            40, [](double t) { return 2 - 4.9 * t * t; }, 1.0 / 64);
        for (QPointF& point : fall.points)
            point.rx() += 1'700'000'000;
        QVERIFY(std::abs(fitted(fitTo(fall.points, FitModel::Parabola)).secondDerivative() + 9.8) < 1e-10);
    }

    void tooFewPointsGiveNoFit()
    {
        QVERIFY(!fitTo({}, FitModel::Line));
        QVERIFY(!fitTo({{1, 1}, {1, 2}, {1, 3}}, FitModel::Line));
        QVERIFY(!fitTo({{1, 1}, {2, 2}, {2, 3}}, FitModel::Parabola));
        QVERIFY(!fitTo({{1, 1e308}, {2, -1e308}, {3, 1e308}}, FitModel::Line));
    }

    void qualityTellsNoiseFromTheWrongShape()
    {
        const auto qualityOf = [](const Curve& curve) {
            return fitted(simplestFitTo(curve.points)).quality();
        };
        const Curve line = curveOf(60, [](double x) { return x; });
        QCOMPARE(qualityOf(line), Fit::Quality::Exact);
        QCOMPARE(qualityOf(withNoise(line, 0.5, 1)), Fit::Quality::Good);
        QCOMPARE(qualityOf(withNoise(line, 20, 1)), Fit::Quality::Scattered);
        QCOMPARE(qualityOf(curveOf(60, [](double x) { return std::exp(-x / 40); })), Fit::Quality::Close);
        QCOMPARE(qualityOf(curveOf(60, [](double x) { return std::sin(x / 8); })), Fit::Quality::Bad);
        QCOMPARE(fitted(simplestFitTo(withNoise(line, 5, 2).points)).model, FitModel::Line);
        QCOMPARE(
            fitted(simplestFitTo(withNoise(curveOf(60, [](double x) { return x * x; }), 50, 2).points)).model,
            FitModel::Parabola);
    }

    void anyDragAcrossBouncesGivesGravity()
    {
        QRandomGenerator dice(7);
        for (int trial = 0; trial < 500; ++trial) {
            const double gravity = 0.1 + dice.bounded(1.0);
            const double keptSpeed = 0.75 + dice.bounded(0.25);
            const Curve heights = bouncing(100 + dice.bounded(200.0), gravity, keptSpeed, 90);
            Curve velocities =
                curveOf(90, [&](double x) { return heights.valueAt(x) - heights.valueAt(x - 1); });
            const int from = dice.bounded(50);
            const int to = from + 14 + dice.bounded(25);
            const PieceFit parabola = fitSmoothPiece(heights, from, to, std::nullopt);
            const PieceFit line = fitSmoothPiece(velocities, from, to, FitModel::Line);
            QVERIFY2(std::abs(fitted(parabola.fit).secondDerivative() + gravity) < 1e-9,
                     qPrintable(QString::number(trial)));
            QVERIFY2(std::abs(fitted(line.fit).slope() + gravity) < 1e-9, qPrintable(QString::number(trial)));
            QCOMPARE(parabola.breaks.isEmpty(), parabola.fromX == from && parabola.toX == to);
        }
    }

    void bounceShowsInWholePixelsToo()
    {
        Curve heights = bouncing(280, 0.23, 0.9, 130);
        for (QPointF& point : heights.points)
            point.ry() = std::round(point.y());
        const PieceFit piece = fitSmoothPiece(heights, 30, 125, std::nullopt);
        QVERIFY(piece.fromX < 52 && piece.toX == 125 && piece.breaks.size() == 1);
        QVERIFY(std::abs(fitted(piece.fit).secondDerivative() + 0.23) < 0.002);
    }

    void motionIsPreferredToALongerRest()
    {
        const PieceFit landing = fitSmoothPiece(curveOf(200, [](double x) { return std::max(0.0, 20 - x); }),
                                                0, 199, std::nullopt);
        QCOMPARE(fitted(landing.fit).slope(), -1);
        QCOMPARE(landing.breaks, Points({{20, 0}}));
        const Curve velocity = curveOf(200, [](double x) { return x < 20 ? -1 : 0; });
        QCOMPARE(fitSmoothPiece(velocity, 0, 199, std::nullopt).toX, 19);
    }

    void smoothAndRoughLinesHaveNoBreaks()
    {
        const QList<Curve> curves = {
            curveOf(300, [](double x) { return 100 * std::sin(x / 9); }),
            curveOf(300, [](double x) { return 100 / (1.6 + std::cos(x / 20)); }),
            curveOf(300, [](double x) { return 5 * std::pow(0.98, x); }),
            curveOf(300, [](double x) { return std::round(3 * x - 0.037 * x * x); }),
            withNoise(curveOf(300, [](double x) { return x * x / 100; }), 2, 3),
            withNoise(curveOf(300, [](double x) { return std::cos(x / 30); }), 0.004, 4)};
        for (qsizetype index = 0; index < curves.size(); ++index)
            QVERIFY2(fitSmoothPiece(curves[index], 0, 299, std::nullopt).breaks.isEmpty(),
                     qPrintable(QString::number(index)));
    }

    void realDropIsCutFromItsRestAndItsBounce()
    {
        const auto drop = [](double t) {
            constexpr double landing = 1.5;
            return t < 1         ? 1.225
                   : t < landing ? 1.225 - 4.9 * (t - 1) * (t - 1)
                                 : 3 * (t - landing) - 4.9 * std::pow(t - landing, 2);
        };
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const PieceFit piece =
                fitSmoothPiece(withNoise(curveOf(120, drop, 1.0 / 60), 0.004, seed), 0.2, 1.65, std::nullopt);
            QCOMPARE(piece.breaks.size(), 2);
            QVERIFY(std::abs(fitted(piece.fit).secondDerivative() + 9.8) < 0.3);
        }
    }

    void heldPointsAreNeverFitted()
    {
        Curve curve = curveOf(60, [](double x) { return std::min(x, 20.0); });
        curve.held = {{21, 59}};
        const PieceFit held = fitSmoothPiece(curve, 30, 50, std::nullopt);
        QVERIFY(!held.fit && held.meetsEdge);
        QCOMPARE(fitSmoothPiece(curve, 10, 50, std::nullopt).toX, 20);
    }

    void closedPathIsFittedOnOneOfItsArcs()
    {
        Curve circle{.order = Curve::Order::ByStep};
        for (int step = 0; step < 628; ++step)
            circle.points.append({std::cos(step / 100.0), std::sin(step / 100.0)});
        const Fit arc = fitted(fitSmoothPiece(circle, -0.1, 0.1, FitModel::Parabola).fit);
        QVERIFY(std::abs(std::abs(arc.secondDerivative()) - 1) < 0.01);
    }
};

QTEST_GUILESS_MAIN(FitTest)
#include "fit_test.moc"
