#include "projects/lab/cell_number.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <optional>

namespace windfall {
namespace {

bool isShapedLikeThousands(QStringView number, qsizetype mark)
{
    const qsizetype first = number.front().isDigit() ? 0 : 1;
    return mark - first >= 1 && mark - first <= 3 && number[first] != u'0' && number.size() - mark == 4
           && !number.contains(u'e', Qt::CaseInsensitive);
}

// Nearly every cell is of this kind, so it has to be quick.
std::optional<CellNumber> plainNumberIn(QStringView cell)
{
    std::array<char, 400>
        latin; // NOLINT(cppcoreguidelines-pro-type-member-init): filled as far as it is read.
    if (cell.size() > qsizetype(latin.size()))
        return std::nullopt;
    qsizetype mark = -1;
    for (qsizetype at = 0; at < cell.size(); ++at) {
        const bool isMark = cell[at] == u',' || cell[at] == u'.';
        mark = isMark ? at : mark;
        latin[size_t(at)] = isMark ? '.' : cell[at].toLatin1();
    }
    bool isNumber = false;
    const double value = QByteArrayView(latin.data(), cell.size()).toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    if (!std::isfinite(value))
        return CellNumber();
    return CellNumber{.kind = CellNumber::Kind::Number,
                      .value = value,
                      .decimalMark = mark < 0 ? QChar() : cell[mark],
                      .mayBeThousands = mark >= 0 && isShapedLikeThousands(cell, mark)};
}

std::optional<CellNumber> dressedNumberIn(const QString& cell)
{
    static const QRegularExpression form(
        R"(^(?<number>[-+]?(?:[1-9]\d{0,2}(?<thousands>[,. '’])\d{3}(?:\k<thousands>\d{3})*(?!\k<thousands>)(?:[.,]\d+)?)"
        R"(|\d*[.,]?\d+(?:[eE][-+]?\d+)?)) ?(?<unit>(?![eE]$)[\p{L}°%][\p{L}/^\d]{0,7})?$)");
    const QRegularExpressionMatch match = form.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    QString digits = match.captured(u"number");
    std::optional<CellNumber> number = plainNumberIn(digits);
    if (const QString thousands = match.captured(u"thousands"); !number && !thousands.isEmpty()) {
        number = plainNumberIn(digits.remove(thousands));
        if (number) {
            number->thousandsMark = thousands.front();
            number->mayBeThousands = false;
        }
    }
    if (number)
        number->unit = match.captured(u"unit");
    return number;
}

} // namespace

CellNumber CellNumber::of(QStringView cell)
{
    cell = cell.trimmed();
    if (cell.isEmpty())
        return {};
    if (const std::optional<CellNumber> number = plainNumberIn(cell))
        return *number;
    // Full-width digits and every kind of space become plain ones.
    const QString plain =
        cell.left(100).toString().normalized(QString::NormalizationForm_KC).replace(u'−', u'-');
    if (const std::optional<CellNumber> number = dressedNumberIn(plain))
        return *number;
    static const QRegularExpression gap(
        R"(^([-–—?.]+|n/?a|null|none|[-+]?(infinity|∞)|#(div/0!|n/a|\w+[!?]))$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression garbled(R"(^[-+–(]?[.,]?\d)");
    if (gap.match(plain).hasMatch())
        return {};
    return {.kind = garbled.match(plain).hasMatch() ? Kind::Garbled : Kind::Word};
}

} // namespace windfall
