#include "projects/classroom/marking/person_name.h"

#include <QRegularExpression>

namespace windfall {
namespace {

QStringList squashedWords(const QString& name)
{
    static const QRegularExpression gap(R"([\s,，、_.\x{3000}]+)");
    QStringList words;
    for (const QString& word : name.split(gap))
        words.append(squashedName(word));
    words.removeAll(QString());
    return words;
}

} // namespace

QString squashedName(const QString& name)
{
    static const QRegularExpression neither(R"([^\p{L}\p{M}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(neither);
}

QString withoutAccents(const QString& text)
{
    static const QRegularExpression accent(R"([\x{300}-\x{36f}])");
    return text.normalized(QString::NormalizationForm_D).remove(accent);
}

QStringList nameOrders(const QString& name)
{
    constexpr qsizetype mostWords = 8;
    QStringList words = squashedWords(name);
    QStringList orders;
    for (qsizetype turn = 0; turn < std::min(words.size(), mostWords); ++turn) {
        orders.append(words.join(QString()));
        words.append(words.takeFirst());
    }
    return orders;
}

bool looksLikeName(const QString& text)
{
    static const QRegularExpression shape(
        R"(^\P{L}?(\p{Lu}[\p{L}\p{M}'’.-]*,?( (van|von|de|der|den|da|di|la|bin|al))*( |$)){2,4}$)"
        R"(|^[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana} ]{2,5}$|^(\p{Arabic}+( |$)){2,4}$)");
    return shape.match(text.simplified()).hasMatch();
}

bool shareAWord(const QString& name, const QString& other)
{
    const auto hasWordOf = [](const QString& whole, const QString& parts) {
        return std::ranges::any_of(squashedWords(withoutAccents(parts)), [&](const QString& word) {
            return word.size() > 1 && squashedName(withoutAccents(whole)).contains(word);
        });
    };
    return hasWordOf(name, other) || hasWordOf(other, name);
}

QString sortingKey(const QString& name)
{
    constexpr qsizetype mostDigits = 20;
    static const QRegularExpression piece(R"(([0-9]+)|(\p{L})|(\P{M}))");
    QString key;
    for (const QRegularExpressionMatch& match :
         piece.globalMatch(name.normalized(QString::NormalizationForm_KD).toCaseFolded())) {
        if (match.hasCaptured(1))
            key += match.captured().rightJustified(mostDigits, u'0');
        else
            key += match.hasCaptured(2) ? match.captured() : u' ' + match.captured();
    }
    return key;
}

} // namespace windfall
