#include "app/features/lab/readings.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct ReadingText {
    Q_DECLARE_TR_FUNCTIONS(Readings)
};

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

QString amountText(double number, const QString& unit, int digits)
{
    if (!std::isfinite(number))
        return QStringLiteral("–");
    return unit.isEmpty() ? shortNumber(number, digits) : shortNumber(number, digits) + u' ' + unit;
}

QString momentText(qint64 frame, const Units& units)
{
    return units.isMetric() ? ReadingText::tr("%1 s").arg(units.timeOf(double(frame)), 0, 'f', 2)
                            : ReadingText::tr("frame %1").arg(frame);
}

} // namespace windfall
