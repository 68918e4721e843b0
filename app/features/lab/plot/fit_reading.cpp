#include "app/features/lab/plot/fit_reading.h"

#include "app/features/lab/readings.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct FitText {
    Q_DECLARE_TR_FUNCTIONS(FitReading)
};

// Up to the first digit that the scatter of the points leaves in doubt.
int sensibleDigits(const Fit& fit)
{
    const double leading = std::abs(fit.aboutCentre.at(size_t(fit.model)));
    const double sure = std::floor(std::log10(leading)) - std::floor(std::log10(fit.uncertainty)) + 1;
    return std::isnan(sure) ? 4 : int(std::clamp(sure, 2.0, 4.0));
}

// A coefficient that is only rounding error counts as zero.
double withoutNoise(double coefficient, int power, const PieceFit& piece, const Fit& fit)
{
    const double effect = std::abs(coefficient) * std::pow(piece.toX - piece.fromX, power);
    return fit.isLevel() && power > 0 ? 0 : effect <= 1e-9 * fit.size ? 0 : coefficient;
}

class FitWords {
public:
    FitWords(const FitReading& reading, const Fit& fit)
        : m_reading(reading), m_fit(fit), m_units(reading.units), m_digits(sensibleDigits(fit)),
          m_slope(withoutNoise(fit.slope(), 1, reading.piece, fit)),
          m_bend(withoutNoise(fit.secondDerivative(), 2, reading.piece, fit))
    {
    }

    QString figure() const
    {
        if (m_fit.model == FitModel::Line)
            return FitText::tr("slope %1").arg(amount(m_slope, slopeUnit()));
        if (isPositionInTime())
            return FitText::tr("acceleration %1").arg(acceleration());
        if (isRateInTime())
            return FitText::tr("slope %1 to %2")
                .arg(slopeAt(m_reading.piece.fromX, {}), slopeAt(m_reading.piece.toX, {}));
        return FitText::tr("slope changes by %1").arg(amount(m_bend, {}));
    }

    QString lineMeaning() const
    {
        const QString& name = m_reading.name;
        if (m_fit.quality() == Fit::Quality::Bad)
            return FitText::tr("%1 is not straight here, so it has no one slope. On average it is %2.")
                .arg(name, amount(m_slope, slopeUnit()));
        if (m_slope == 0)
            return FitText::tr("%1 stays level.").arg(name) + u' ' + slopeMeaning();
        const QString change = amount(std::abs(m_slope), m_units.symbolOf(m_reading.dimension));
        return (m_slope > 0 ? FitText::tr("%1 goes up by %2 %3.") : FitText::tr("%1 goes down by %2 %3."))
                   .arg(name, change, eachStep())
               + u' ' + slopeMeaning();
    }

    QString parabolaMeaning() const
    {
        const QString& name = m_reading.name;
        if (m_fit.quality() == Fit::Quality::Bad)
            return FitText::tr("%1 is not straight here, and not a parabola either. Try a shorter stretch.")
                .arg(name);
        if (isPositionInTime())
            return FitText::tr("%1 follows a parabola, with an acceleration of %2.")
                .arg(name, acceleration());
        if (isRateInTime()) {
            return FitText::tr("%1 is not straight here: its slope goes from %2 to %3.")
                .arg(name, slopeAt(m_reading.piece.fromX, {}), slopeAt(m_reading.piece.toX, slopeUnit()));
        }
        const QString change = FitText::tr("%1 is not straight here: its slope changes by %2 %3.")
                                   .arg(name, amount(m_bend, {}), eachStep());
        if (isInTime() && m_reading.quantity == Quantity::Variable && m_units.isMetric())
            return FitText::tr("%1 follows a parabola. If it is in metres, its acceleration is %2.")
                .arg(name, acceleration());
        return change + u' ' + turningPoint();
    }

    QString quality() const
    {
        const QString miss = amountText(m_fit.miss, m_units.symbolOf(m_reading.dimension), 2);
        if (m_fit.pointCount <= int(m_fit.model) + 1)
            return FitText::tr("So few points always fit.");
        switch (m_fit.quality()) {
        case Fit::Quality::Exact:
            return FitText::tr("It fits exactly.");
        case Fit::Quality::Close:
            return FitText::tr("It fits only to about %1, so that is an average.").arg(miss);
        case Fit::Quality::Good:
            return FitText::tr("It fits well, to about %1.").arg(miss);
        case Fit::Quality::Scattered:
            return FitText::tr("The points scatter around it by about %1.").arg(miss);
        case Fit::Quality::Bad:
            break;
        }
        return FitText::tr("The fit misses by about %1.").arg(miss);
    }

    QString formula() const
    {
        const QString x = isInTime() ? QStringLiteral("t") : QStringLiteral("x");
        const QStringList powers = {QString(), u' ' + x, u' ' + x + u'²'};
        const QList<double> coefficients = m_fit.coefficients();
        QString sum;
        for (int power = 0; power < coefficients.size(); ++power) {
            const double coefficient = withoutNoise(coefficients[power], power, m_reading.piece, m_fit);
            if (coefficient == 0)
                continue;
            const QString sign = coefficient < 0 ? QStringLiteral(" − ") : QStringLiteral(" + ");
            sum += (sum.isEmpty() ? shortNumber(coefficient) : sign + shortNumber(std::abs(coefficient)))
                   + powers[power];
        }
        return "y = " + (sum.isEmpty() ? QStringLiteral("0") : sum);
    }

    QString place(double x) const
    {
        return isInTime() && !m_units.isMetric()
                   ? momentText(qRound64(x), m_units)
                   : amountText(x, m_units.symbolOf(m_reading.bottom.dimension), 3);
    }

private:
    bool isInTime() const { return m_reading.bottom.dimension == Dimension::Time; }
    bool isPositionInTime() const
    {
        return isInTime() && (m_reading.quantity == Quantity::X || m_reading.quantity == Quantity::Y);
    }
    // Nobody has a feeling for how quickly an acceleration changes.
    bool isRateInTime() const
    {
        return isInTime() && m_reading.dimension != Dimension::Length
               && m_reading.dimension != Dimension::Unknown;
    }
    QString slopeAt(double x, const QString& unit) const
    {
        return amountText(m_slope + m_bend * (x - m_fit.centre), unit, 2);
    }
    QString amount(double number, const QString& unit) const { return amountText(number, unit, m_digits); }
    QString acceleration() const { return amount(m_bend, m_units.symbolOf(Dimension::Acceleration)); }
    QString slopeUnit() const { return isInTime() ? m_units.slopeSymbolOf(m_reading.dimension) : QString(); }

    QString eachStep() const
    {
        if (isInTime())
            return m_units.isMetric() ? FitText::tr("each second") : FitText::tr("each frame");
        //: As in "goes up by 3 each time angle goes up by 1".
        return FitText::tr("each time %1 goes up by %2").arg(m_reading.bottom.name, place(1));
    }

    QString slopeMeaning() const
    {
        const QString slope = amount(m_slope, slopeUnit());
        if (isInTime() && m_reading.dimension == Dimension::Length)
            return FitText::tr("That is a velocity of %1.").arg(slope);
        if (isInTime() && m_reading.dimension == Dimension::Velocity && m_reading.quantity != Quantity::Speed)
            return FitText::tr("That is an acceleration of %1.").arg(slope);
        return FitText::tr("The slope is %1.").arg(slope);
    }

    QString turningPoint() const
    {
        const double x = m_fit.centre - m_slope / m_bend;
        if (!(x > m_reading.piece.fromX && x < m_reading.piece.toX))
            return {};
        return (m_bend < 0 ? FitText::tr("The parabola is highest at %1.")
                           : FitText::tr("The parabola is lowest at %1."))
            .arg(place(x));
    }

    const FitReading& m_reading;
    const Fit& m_fit;
    const Units& m_units;
    int m_digits;
    double m_slope;
    double m_bend;
};

} // namespace

QString FitReading::figure() const
{
    if (!piece.fit)
        return piece.meetsEdge ? FitText::tr("held by the edge") : amountText(notMeasured, {});
    return piece.fit->quality() == Fit::Quality::Bad ? FitText::tr("does not fit")
                                                     : FitWords(*this, *piece.fit).figure();
}

QString FitReading::meaning() const
{
    if (!piece.fit) {
        return piece.meetsEdge
                   ? FitText::tr("The stage's edge holds the sprite here, so this is not its real motion. "
                                 "Drag across another stretch.")
                   : FitText::tr("There is no smooth line here to measure. Drag across a longer stretch.");
    }
    const FitWords words(*this, *piece.fit);
    return (piece.fit->model == FitModel::Line ? words.lineMeaning() : words.parabolaMeaning()).trimmed();
}

QString FitReading::caveats() const
{
    if (!piece.fit)
        return {};
    const FitWords words(*this, *piece.fit);
    if (piece.breaks.isEmpty())
        return words.quality();
    const QString leftOut =
        piece.meetsEdge
            ? FitText::tr("The stage's edge holds the sprite for a while, so only %1 to %2 is used.")
            : FitText::tr("There is a jump, a bounce or a rest, so only %1 to %2 is used.");
    return leftOut.arg(words.place(piece.fromX), words.place(piece.toX)) + u' ' + words.quality();
}

QString FitReading::formula() const
{
    return piece.fit ? FitWords(*this, *piece.fit).formula() : QString();
}

std::optional<FitReading> fitOver(const Lab& lab, const TraceId& id)
{
    constexpr double framesAround = 20; // By which a break is told.
    const std::optional<PlotSelection>& selection = lab.selection();
    if (!selection)
        return std::nullopt;
    const PlotPage page = lab.notebook().page;
    const Stretch frames = page == PlotPage::Time ? Stretch{qint64(selection->from - framesAround),
                                                            qint64(selection->to + framesAround)}
                                                  : allFrames;
    const std::optional<Trace> trace = traceOf(lab, page, id, frames);
    if (!trace)
        return std::nullopt;
    const Bottom bottom = bottomOf(lab, page);
    const bool isPastRun = id.source == TraceId::Source::Earlier || id.source == TraceId::Source::Kept;
    // A model that was chosen for a position says nothing about the velocity's line.
    const std::optional<FitModel> model =
        id.watch == selection->trace.watch ? selection->model : std::nullopt;
    return FitReading{
        fitSmoothPiece(trace->curve, selection->from * bottom.factor, selection->to * bottom.factor, model),
        isPastRun ? FitText::tr("%1 in \"%2\"").arg(id.watch.label(), trace->name) : trace->name,
        id.watch.quantity,
        dimensionOn(lab, page, id.watch),
        bottom,
        lab.units()};
}

std::optional<FitReading> selectedFit(const Lab& lab)
{
    const std::optional<PlotSelection>& selection = lab.selection();
    return selection ? fitOver(lab, selection->trace) : std::nullopt;
}

} // namespace windfall
