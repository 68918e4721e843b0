#include "projects/classroom/checks/miss_text.h"

#include "projects/classroom/checks/casting.h"
#include "projects/classroom/checks/examination.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall {
namespace {

struct MissWords {
    Q_DECLARE_TR_FUNCTIONS(Verdict)
};

// In one pass, so that what is put in is never searched itself.
QString replaced(const QString& text, const QRegularExpression& wanted,
                 const std::function<QString(const QString&)>& replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : wanted.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacement(match.captured());
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString filledIn(const QString& readyMadeText, const QStringList& words)
{
    return replaced(QCoreApplication::translate("ReadyMade", readyMadeText.toUtf8()),
                    QRegularExpression("%[1-4]"),
                    [&](const QString& place) { return words.value(place[1].digitValue() - 1); });
}

QString motionSentence(const Observation& seen)
{
    const QString amount = roundedText(std::abs(seen.value));
    if (seen.quantity == u"y velocity") {
        if (amount == u"0")
            return MissWords::tr("%1 was not moving up or down.").arg(seen.subject);
        return (seen.value > 0 ? MissWords::tr("%1 was rising %2 steps a frame.")
                               : MissWords::tr("%1 was falling %2 steps a frame."))
            .arg(seen.subject, amount);
    }
    if (amount == u"0")
        return MissWords::tr("%1 was not moving sideways.").arg(seen.subject);
    return (seen.value > 0 ? MissWords::tr("%1 was moving right %2 steps a frame.")
                           : MissWords::tr("%1 was moving left %2 steps a frame."))
        .arg(seen.subject, amount);
}

// Empty if the observation is not of two things.
QString pairSentence(const Observation& seen)
{
    const auto about = [&](const QString& sentence, double amount) {
        return sentence.arg(seen.subject, seen.other, roundedText(amount));
    };
    const double steps = std::round(std::abs(seen.value));
    const bool isApart = seen.value >= 0;
    if (seen.quantity == observed::height) {
        return about(isApart ? MissWords::tr("%1 was %3 steps above %2.")
                             : MissWords::tr("%1 was %3 steps below the top of %2."),
                     steps);
    }
    if (seen.quantity == observed::gap) {
        return about(isApart ? MissWords::tr("There were %3 steps of room between %1 and %2.")
                             : MissWords::tr("%1 was %3 steps deep in %2."),
                     steps);
    }
    if (seen.quantity == observed::distance)
        return about(MissWords::tr("The middles of %1 and %2 were %3 steps apart."), steps);
    if (seen.quantity == observed::bearing)
        return about(MissWords::tr("Seen from %1, %2 was in direction %3."), std::round(seen.value));
    if (seen.quantity == observed::xChange)
        return about(MissWords::tr("The x of %1 changed by %3 in %2 frames."), seen.value);
    if (seen.quantity == observed::yChange)
        return about(MissWords::tr("The y of %1 changed by %3 in %2 frames."), seen.value);
    if (seen.quantity == observed::touching) {
        return (seen.value > 0 ? MissWords::tr("%1 was touching %2.")
                               : MissWords::tr("%1 was not touching %2."))
            .arg(seen.subject, seen.other);
    }
    if (seen.quantity == observed::speech) {
        return seen.other.isEmpty() ? MissWords::tr("%1 said nothing.").arg(seen.subject)
                                    : MissWords::tr("%1 said \"%2\".").arg(seen.subject, seen.other);
    }
    return {};
}

// Its text may leave out any of the four.
QString readyMadeSentence(const Observation& seen)
{
    const QStringList words = {seen.subject, seen.other, roundedText(seen.value),
                               roundedText(seen.secondValue)};
    return filledIn(seen.quantity, words);
}

QString sentenceFor(const Observation& seen)
{
    if (QString sentence = pairSentence(seen); !sentence.isEmpty())
        return sentence;
    if (seen.quantity.contains(u"%1"))
        return readyMadeSentence(seen);
    if (seen.quantity.endsWith(u"velocity"))
        return motionSentence(seen);
    if (seen.quantity == observed::absent)
        return MissWords::tr("%1 was not there.").arg(seen.subject);
    if (seen.quantity == observed::hidden)
        return MissWords::tr("%1 was hidden, so nobody could watch it.").arg(seen.subject);
    if (seen.quantity == observed::held)
        return MissWords::tr("The check put %1 in a new place, and held it there.").arg(seen.subject);
    if (seen.quantity == observed::range) {
        //: It follows the sentence about one measurement.
        return MissWords::tr("While the check waited, that number was between %1 and %2.")
            .arg(roundedText(seen.value), roundedText(seen.secondValue));
    }
    if (seen.quantity == observed::fastestFall)
        return MissWords::tr("Before that, %1 fell up to %2 steps a frame.")
            .arg(seen.subject, roundedText(seen.value));
    if (seen.quantity == observed::number)
        return MissWords::tr("The check measured %1, which is too far from %2.")
            .arg(roundedText(seen.value), seen.other);
    const QHash<QString, QString> sentences = {
        {"x", MissWords::tr("%1 was at x = %2.")},
        {"y", MissWords::tr("%1 was at y = %2.")},
        {"speed", MissWords::tr("%1 was moving %2 steps a frame.")},
        {"y acceleration", MissWords::tr("The y velocity of %1 changed by %2 in one frame.")},
        {"direction", MissWords::tr("%1 pointed in direction %2.")},
        {"top", MissWords::tr("The top of %1 was at y = %2.")},
        {"bottom", MissWords::tr("The bottom of %1 was at y = %2.")},
        {"clones", MissWords::tr("The number of clones of %1 was %2.")},
    };
    //: The name of a measurement, and its value.
    return sentences.value(seen.quantity, MissWords::tr("%1: %2."))
        .arg(seen.subject, roundedText(seen.value));
}

} // namespace

QString MissText::inOwnNames(const QString& text) const
{
    QStringList names;
    for (const QString& part : m_cast.keys())
        names.append(QRegularExpression::escape(part));
    const QRegularExpression parts("(?<![A-Za-z0-9])(" + names.join(u'|') + ")(?![A-Za-z0-9])");
    return names.isEmpty() ? text
                           : replaced(text, parts, [this](const QString& part) { return m_cast[part]; });
}

QString MissText::say(const QString& text) const
{
    return inOwnNames(m_exercise.say(text, m_language));
}

QString MissText::expected(const Expectation& expectation) const
{
    return expectation.names.isEmpty() ? say(expectation.text)
                                       : inOwnNames(filledIn(expectation.text, expectation.names));
}

QString MissText::whatHappened(const CheckResult& miss) const
{
    QStringList sentences;
    for (Observation seen : miss.seen) {
        seen.subject = seen.quantity == observed::named ? say(seen.subject) : inOwnNames(seen.subject);
        if (seen.quantity != observed::speech)
            seen.other = inOwnNames(seen.other);
        sentences.append(sentenceFor(seen));
    }
    if (sentences.isEmpty())
        sentences.append(MissWords::tr("That was not so in frame %1.").arg(miss.frame));
    sentences.removeDuplicates();
    // Qt's plural forms take only whole numbers, and one to a sentence.
    static const QRegularExpression oneStep(R"((?<![\d.])1 step\Ks\b)");
    return sentences.join(u' ').remove(oneStep);
}

QList<Watch> watchesFor(const CheckResult& miss, const Project& project, const Cast& cast)
{
    const QHash<QString, Quantity> quantities = {{"x", Quantity::X},
                                                 {"x velocity", Quantity::XVelocity},
                                                 {"y velocity", Quantity::YVelocity},
                                                 {"speed", Quantity::Speed},
                                                 {"y acceleration", Quantity::YAcceleration}};
    QList<Watch> watches;
    for (const Measured& measured : miss.measured) {
        const auto [part, clone] = Examination::splitCloneName(measured.sprite);
        if (const Sprite* sprite = spriteCalled(project, cast.value(part, part))) {
            const Watch watch =
                Watch::ofMotion(*sprite, quantities.value(measured.quantity, Quantity::Y), clone);
            if (!watches.contains(watch))
                watches.append(watch);
        }
    }
    return watches;
}

} // namespace windfall
