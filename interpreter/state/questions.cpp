#include "interpreter/state/questions.h"

#include "blocks/number_text.h"

namespace windfall {

void Questions::ask(World& world, const Target& asker, const QString& text, Ticket ticket)
{
    m_queue.append({asker.id, text, asker.pose.visible && !asker.isStage(), ticket});
    if (m_queue.size() == 1)
        openFirst(world);
}

void Questions::openFirst(World& world) const
{
    if (!m_queue.isEmpty() && m_queue.first().inBubble && world.exists(m_queue.first().asker))
        world.setBubble(world.target(m_queue.first().asker), {bubbleText(m_queue.first().text)});
}

void Questions::answer(World& world, const QString& text)
{
    if (m_queue.isEmpty())
        return;
    m_lastAnswer = text;
    if (const Question answered = m_queue.takeFirst(); answered.inBubble)
        world.setBubble(world.target(answered.asker), {});
    openFirst(world);
}

void Questions::dropThoseOf(World& world, TargetId asker)
{
    const bool wasAsking = !m_queue.isEmpty() && m_queue.first().asker == asker;
    m_queue.removeIf([&](const Question& question) { return question.asker == asker; });
    if (!wasAsking)
        return;
    if (world.exists(asker))
        world.setBubble(world.target(asker), {});
    openFirst(world);
}

bool Questions::holds(Ticket ticket) const
{
    return std::ranges::find(m_queue, ticket, &Question::ticket) != m_queue.end();
}

std::optional<QString> Questions::prompt() const
{
    if (m_queue.isEmpty())
        return std::nullopt;
    return m_queue.first().inBubble ? QString() : m_queue.first().text;
}

QString bubbleText(const Value& value)
{
    constexpr int mostLetters = 330;
    const double number = value.quickNumber();
    if (value.isNumber() && std::abs(number) >= 0.01 && number != std::floor(number))
        return numberToFixed(number, 2);
    return value.toText().left(mostLetters);
}

} // namespace windfall
