#include "interpreter/state/devices.h"

#include "sprites/model/project.h"

#include <algorithm>
#include <array>

namespace windfall {
namespace {

// The arrows are in the order of their key codes.
constexpr std::array<QStringView, 6> namedKeys = {u"left arrow", u"up arrow", u"right arrow",
                                                  u"down arrow", u"space",    u"enter"};

bool isNamedKey(const QString& key)
{
    return std::ranges::find(namedKeys, key) != namedKeys.end();
}

QString keyOfCharacter(const QString& character)
{
    return character == u" " ? QStringLiteral("space") : character.toUpper();
}

QString keyOfInput(const Value& input)
{
    if (input.isNumber()) {
        const double code = input.toNumber();
        if ((code >= u'0' && code <= u'Z') || code == u' ')
            return keyOfCharacter(QChar(int(code)));
        if (code >= 37 && code <= 40 && code == std::floor(code))
            return namedKeys.at(size_t(code - 37)).toString();
    }
    const QString text = input.toText();
    return isNamedKey(text) ? text : keyOfCharacter(text.left(1));
}

} // namespace

QString Keyboard::nameOfKey(const QString& key)
{
    if (isNamedKey(key))
        return key;
    return key.size() == 1 ? keyOfCharacter(key) : QString();
}

void Keyboard::press(const QString& name, double nowMs)
{
    constexpr int mostPressesKept = 100;
    constexpr double sequenceShowsForMs = 100;
    if (!m_down.contains(name))
        m_down.append(name);
    m_presses.append(name.section(u' ', 0, 0).toUpper());
    if (m_presses.size() > mostPressesKept)
        m_presses.removeFirst();
    for (auto seen = m_sequenceSeenUntilMs.begin(); seen != m_sequenceSeenUntilMs.end(); ++seen) {
        const QStringList keys = seen.key().split(u' ');
        if (keys.size() <= m_presses.size() && m_presses.last(keys.size()) == keys)
            *seen = nowMs + sequenceShowsForMs;
    }
}

bool Keyboard::isDown(const Value& key) const
{
    if (m_down.isEmpty())
        return false;
    return key.isWord(u"any") || m_down.contains(keyOfInput(key));
}

bool Keyboard::sawSequence(const QString& sequence, double nowMs)
{
    return sequence.contains(u' ') && nowMs < m_sequenceSeenUntilMs[sequence.toUpper()];
}

QPointF Mouse::scriptPos() const
{
    // Scratch's detour through the page's coordinates gives a middle of -0, which scripts can tell from 0.
    const double across = (stagePos.x() + stageWidth / 2.0) / stageWidth - 0.5;
    const double down = (stageHeight / 2.0 - stagePos.y()) / stageHeight - 0.5;
    return {roundHalfUp(stageWidth * std::clamp(across, -0.5, 0.5)),
            roundHalfUp(-stageHeight * std::clamp(down, -0.5, 0.5))};
}

} // namespace windfall
