#pragma once

#include <functional>
#include <memory>

namespace windfall {

// Does work without holding up the window, one piece at a time and in the order given.
// A system without threads does each piece in a later turn of the event loop.
class BackgroundWorker {
public:
    BackgroundWorker();
    // Finishes the work, but calls no more `then`.
    ~BackgroundWorker();

    // `then` follows on the caller's thread. Both functions are destroyed there too, so `work` may hold
    // what must not be let go of on another thread, such as a Value.
    void runInBackground(std::function<void()> work, std::function<void()> then = {});
    // Returns once all the work is done and every `then` has been called.
    void finish();

private:
    struct Queue;
    std::unique_ptr<Queue> m_queue;
};

} // namespace windfall
