#pragma once

#include "interpreter/pacer.h"

#include <QList>

namespace windfall {

// What a pacer answered in one frame. With it, the frame can be played again with the same amount of work.
struct Pacing {
    int passes = 0;
    qint64 stepQuestions = 0;
    QList<qint64> refusedQuestions;
    qint64 clockReadings = 0;
    QList<std::pair<qint64, int>> clockChanges; // From which reading on the clock showed what.
};

class RecordingPacer final : public Pacer {
public:
    RecordingPacer(Pacer& pacer, Pacing& pacing) : m_pacer(pacer), m_pacing(pacing) {}

    bool allowsPass(int passesInFrame) override
    {
        const bool allowed = m_pacer.allowsPass(passesInFrame);
        m_pacing.passes += int(allowed);
        return allowed;
    }
    bool allowsMoreSteps(qint64 stepsInTurn) override
    {
        const bool allowed = m_pacer.allowsMoreSteps(stepsInTurn);
        if (!allowed)
            m_pacing.refusedQuestions.append(m_pacing.stepQuestions);
        ++m_pacing.stepQuestions;
        return allowed;
    }
    bool wantsBreak() override { return m_pacer.wantsBreak(); }
    int msIntoFrame() override
    {
        const int ms = m_pacer.msIntoFrame();
        if (ms != (m_pacing.clockChanges.isEmpty() ? 0 : m_pacing.clockChanges.last().second))
            m_pacing.clockChanges.append({m_pacing.clockReadings, ms});
        ++m_pacing.clockReadings;
        return ms;
    }

private:
    Pacer& m_pacer;
    Pacing& m_pacing;
};

class ReplayingPacer final : public Pacer {
public:
    explicit ReplayingPacer(Pacing pacing) : m_pacing(std::move(pacing)) {}

    bool allowsPass(int passesInFrame) override { return passesInFrame < m_pacing.passes; }
    bool allowsMoreSteps(qint64) override { return !m_pacing.refusedQuestions.contains(m_questions++); }
    int msIntoFrame() override
    {
        if (m_changesSeen < m_pacing.clockChanges.size()
            && m_pacing.clockChanges[m_changesSeen].first == m_readings)
            m_ms = m_pacing.clockChanges[m_changesSeen++].second;
        ++m_readings;
        return m_ms;
    }

private:
    const Pacing m_pacing;
    qint64 m_questions = 0;
    qint64 m_readings = 0;
    qsizetype m_changesSeen = 0;
    int m_ms = 0;
};

} // namespace windfall
