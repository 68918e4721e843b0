#include "app/document/clock.h"

#include <QElapsedTimer>
#include <QTimer>

#include <utility>

namespace windfall {
namespace {

class WallClock final : public Clock {
public:
    WallClock()
    {
        m_sinceStart.start();
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { std::exchange(m_ring, {})(); });
    }

    double nowMs() const override { return double(m_sinceStart.nsecsElapsed()) / 1e6; }
    void setAlarm(int inMs, std::function<void()> ring) override
    {
        m_ring = std::move(ring);
        m_timer.start(inMs);
    }
    void cancelAlarm() override { m_timer.stop(); }
    bool hasAlarm() const override { return m_timer.isActive(); }

private:
    QElapsedTimer m_sinceStart;
    QTimer m_timer;
    std::function<void()> m_ring;
};

} // namespace

std::unique_ptr<Clock> makeWallClock()
{
    return std::make_unique<WallClock>();
}

} // namespace windfall
