#include "app/platform/background.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <deque>

namespace windfall {

struct BackgroundWorker::Queue {
    struct Piece {
        std::function<void()> work;
        std::function<void()> then;
    };

    void endFirstPiece()
    {
        const Piece piece = std::move(pieces.front());
        pieces.pop_front();
        if (piece.then)
            piece.then();
    }

    std::deque<Piece> pieces; // Adding to it moves none that the pool is working on.
    QObject home;
    QThreadPool pool; // Last, since its destructor waits for work that uses the others.
};

BackgroundWorker::BackgroundWorker() : m_queue(std::make_unique<Queue>())
{
    m_queue->pool.setMaxThreadCount(1);
}

BackgroundWorker::~BackgroundWorker() = default;

void BackgroundWorker::runInBackground(std::function<void()> work, std::function<void()> then)
{
    m_queue->pieces.push_back({std::move(work), std::move(then)});
    m_queue->pool.start([queue = m_queue.get(), piece = &m_queue->pieces.back()] {
        piece->work();
        QMetaObject::invokeMethod(
            &queue->home, [queue] { queue->endFirstPiece(); }, Qt::QueuedConnection);
    });
}

void BackgroundWorker::finish()
{
    while (!m_queue->pieces.empty()) {
        m_queue->pool.waitForDone();
        QCoreApplication::sendPostedEvents(&m_queue->home, QEvent::MetaCall);
    }
}

} // namespace windfall
