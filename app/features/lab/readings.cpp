#include "app/features/lab/readings.h"

#include "app/ui/theme.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct ReadingText {
    Q_DECLARE_TR_FUNCTIONS(Readings)
};

// A level line fits with a slope that is only rounding error.
double shownSlope(const LineFit& line, const Units& units)
{
    const bool isLevel = std::abs(line.slopePerFrame) <= 1e-11 * std::abs(line.middleValue) + 1e-13;
    return isLevel ? 0 : line.slopeIn(units);
}

QString changeSentence(const Watch& watch, double slope, const Units& units)
{
    if (slope == 0)
        return ReadingText::tr("%1 stays level.").arg(watch.label());
    const QString amount = amountText(std::abs(slope), units.symbolOf(dimensionOf(watch.quantity)));
    const QString rises = units.isMetric() ? ReadingText::tr("%1 goes up by %2 each second.")
                                           : ReadingText::tr("%1 goes up by %2 each frame.");
    const QString falls = units.isMetric() ? ReadingText::tr("%1 goes down by %2 each second.")
                                           : ReadingText::tr("%1 goes down by %2 each frame.");
    return (slope > 0 ? rises : falls).arg(watch.label(), amount);
}

QString meaningSentence(const Watch& watch, double slope, const Units& units)
{
    const Dimension dimension = dimensionOf(watch.quantity);
    const QString amount = amountText(slope, units.slopeSymbolOf(dimension));
    if (dimension == Dimension::Length)
        return ReadingText::tr("That is a velocity of %1.").arg(amount);
    if (dimension == Dimension::Velocity && watch.quantity != Quantity::Speed)
        return ReadingText::tr("That is an acceleration of %1.").arg(amount);
    return ReadingText::tr("The slope is %1.").arg(amount);
}

} // namespace

QString shortNumber(double number, int digits)
{
    constexpr int mostWholeDigits = 7;
    const int wholeDigits = std::abs(number) < 1 ? 0 : int(std::log10(std::abs(number))) + 1;
    const bool isWhole = wholeDigits >= digits && wholeDigits <= mostWholeDigits;
    QString text =
        isWhole ? QString::number(number, 'f', 0) : QString::number(number == 0 ? 0 : number, 'g', digits);
    return text.replace(u'-', u'−');
}

QString amountText(double number, const QString& unit)
{
    if (!std::isfinite(number))
        return QStringLiteral("–");
    return unit.isEmpty() ? shortNumber(number) : shortNumber(number) + u' ' + unit;
}

QString momentText(qint64 frame, const Units& units)
{
    return units.isMetric() ? ReadingText::tr("%1 s").arg(units.timeOf(double(frame)), 0, 'f', 2)
                            : ReadingText::tr("frame %1").arg(frame);
}

QString readingText(const Lab& lab, const Watch& watch)
{
    const Units& units = lab.units();
    const Dimension dimension = dimensionOf(watch.quantity);
    if (const std::optional<LineFit> line = lab.selectedLine(watch))
        return ReadingText::tr("slope %1")
            .arg(amountText(shownSlope(*line, units), units.slopeSymbolOf(dimension)));
    return amountText(lab.recording().valueAt(watch, lab.frame(), units), units.symbolOf(dimension));
}

QString slopeSentence(const Lab& lab)
{
    const std::optional<PlotSelection>& selection = lab.selection();
    if (!selection)
        return {};
    const std::optional<LineFit> line = lab.selectedLine(selection->watch);
    if (!line)
        return ReadingText::tr("There is no line here to measure. Drag across a longer stretch.");
    const double slope = shownSlope(*line, lab.units());
    return changeSentence(selection->watch, slope, lab.units()) + u' '
           + meaningSentence(selection->watch, slope, lab.units());
}

QColor lineColour(int index)
{
    // Neighbours differ in lightness too, for those who cannot tell the hues apart.
    constexpr std::array<QRgb, Lab::mostWatches> colours = {0x1F6FD6, 0xE2620E, 0x8A3FC4,
                                                            0x1E9150, 0xD6336C, 0x7A5A2B};
    const QColor colour(colours.at(size_t(index)));
    return isHighContrast() ? colour.darker(135) : colour;
}

// Mixed with white and not see-through, since a line's segments overlap at their ends.
QColor earlierLineColour(const QColor& colour)
{
    const float strength = isHighContrast() ? 0.5F : 0.3F;
    const auto paler = [&](float part) { return 1 - strength * (1 - part); };
    return QColor::fromRgbF(paler(colour.redF()), paler(colour.greenF()), paler(colour.blueF()));
}

} // namespace windfall
