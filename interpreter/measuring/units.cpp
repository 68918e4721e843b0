#include "interpreter/measuring/units.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct UnitText {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

// A length, divided by time this many times.
QString lengthPerTime(int power, bool isMetric)
{
    const std::array metric = {UnitText::tr("m"), UnitText::tr("m/s"), UnitText::tr("m/s²"),
                               UnitText::tr("m/s³")};
    const std::array onStage = {UnitText::tr("pixels"), UnitText::tr("pixels/frame"),
                                UnitText::tr("pixels/frame²"), UnitText::tr("pixels/frame³")};
    return (isMetric ? metric : onStage).at(size_t(power));
}

} // namespace

Dimension dimensionOf(Quantity quantity)
{
    switch (quantity) {
    case Quantity::X:
    case Quantity::Y:
    case Quantity::Distance:
        return Dimension::Length;
    case Quantity::XVelocity:
    case Quantity::YVelocity:
    case Quantity::Speed:
        return Dimension::Velocity;
    case Quantity::XAcceleration:
    case Quantity::YAcceleration:
    case Quantity::Acceleration:
        return Dimension::Acceleration;
    case Quantity::KineticEnergy:
    case Quantity::PotentialEnergy:
    case Quantity::TotalEnergy:
        return Dimension::Energy;
    case Quantity::Variable:
    case Quantity::List:
        break;
    }
    return Dimension::Unknown;
}

double Units::factorFor(Dimension dimension) const
{
    if (!pixelsPerMetre || dimension == Dimension::Unknown)
        return 1;
    if (dimension == Dimension::Time)
        return 1 / framesPerSecond;
    if (dimension == Dimension::Energy)
        return std::pow(framesPerSecond / *pixelsPerMetre, 2);
    return std::pow(framesPerSecond, int(dimension)) / *pixelsPerMetre;
}

QString Units::symbolOf(Dimension dimension) const
{
    if (dimension == Dimension::Time)
        return isMetric() ? UnitText::tr("s") : UnitText::tr("frames");
    if (dimension == Dimension::Energy)
        return isMetric() ? UnitText::tr("J") : UnitText::tr("kg·pixels²/frame²");
    return dimension == Dimension::Unknown ? QString() : lengthPerTime(int(dimension), isMetric());
}

QString Units::slopeSymbolOf(Dimension dimension) const
{
    if (dimension == Dimension::Energy && isMetric())
        return UnitText::tr("J/s");
    if (dimension > Dimension::Acceleration)
        return isMetric() ? UnitText::tr("per second") : UnitText::tr("per frame");
    return lengthPerTime(int(dimension) + 1, isMetric());
}

} // namespace windfall
