#include "projects/headless/headless_run.h"

#include "projects/files/limits.h"

namespace windfall {

HeadlessRun::HeadlessRun(const Project& project, InputScript input, const RunOptions& options)
    : m_runtime(project, options), m_input(std::move(input))
{
    std::ranges::stable_sort(m_input, {}, &ScriptedEvent::frame);
    m_runtime.apply(GreenFlag{});
}

void HeadlessRun::beginFrame()
{
    const qint64 frame = m_runtime.frame() + 1;
    m_runtime.beginFrame(frameTimeMs(frame), takeEvents(frame));
}

void HeadlessRun::runFrame()
{
    const qint64 frame = m_runtime.frame() + 1;
    m_runtime.runFrame(frameTimeMs(frame), takeEvents(frame));
}

void HeadlessRun::runFrames(qint64 count)
{
    for (qint64 done = 0; done < count; ++done)
        runFrame();
}

bool HeadlessRun::hasEnded() const
{
    return m_runtime.frame() > 0 && !m_runtime.isRunning() && m_input.isEmpty();
}

void HeadlessRun::recordSpeech()
{
    m_runtime.setOutputs({.onSpeech = [this](const Sprite& speaker, const QString& text) {
        if (m_speech.size() <= limits::speeches)
            m_speech.append({speaker.name, text});
    }});
}

QList<InputEvent> HeadlessRun::takeEvents(qint64 frame)
{
    QList<InputEvent> events;
    while (!m_input.isEmpty() && m_input.constFirst().frame <= frame) {
        const InputEvent event = m_input.takeFirst().event;
        if (const auto* answer = std::get_if<Answer>(&event))
            m_waitingAnswers.append(*answer);
        else
            events.append(event);
    }
    if (!m_waitingAnswers.isEmpty() && m_runtime.question())
        events.append(m_waitingAnswers.takeFirst());
    return events;
}

} // namespace windfall
