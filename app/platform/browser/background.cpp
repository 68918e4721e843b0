#include "app/platform/background.h"

#include <QTimer>

#include <deque>

namespace windfall {

struct BackgroundWorker::Queue {
    struct Piece {
        std::function<void()> work;
        std::function<void()> then;
    };

    void doFirstPiece()
    {
        const Piece piece = std::move(pieces.front());
        pieces.pop_front();
        if (pieces.empty())
            timer.stop();
        piece.work();
        if (piece.then)
            piece.then();
    }

    std::deque<Piece> pieces;
    QTimer timer;
};

BackgroundWorker::BackgroundWorker() : m_queue(std::make_unique<Queue>())
{
    // Long enough for the window to show that it is busy.
    m_queue->timer.setInterval(std::chrono::milliseconds(40));
    m_queue->timer.callOnTimeout([this] { m_queue->doFirstPiece(); });
}

BackgroundWorker::~BackgroundWorker()
{
    for (const Queue::Piece& piece : m_queue->pieces)
        piece.work();
}

void BackgroundWorker::runInBackground(std::function<void()> work, std::function<void()> then)
{
    m_queue->pieces.push_back({std::move(work), std::move(then)});
    if (!m_queue->timer.isActive())
        m_queue->timer.start();
}

void BackgroundWorker::finish()
{
    while (!m_queue->pieces.empty())
        m_queue->doFirstPiece();
}

} // namespace windfall
