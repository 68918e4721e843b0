#pragma once

#include "app/platform/background.h"

class QWidget;

namespace windfall {

// Makes sound files. A long one takes seconds, and is made behind a message that says why. That message
// keeps the user from changing or saving the project until the sound is in it.
class SoundWorker {
public:
    explicit SoundWorker(QWidget* owner) : m_owner(owner) {}

    // Unless it is slow, both functions have been called when this returns.
    void run(bool isSlow, const std::function<void()>& work, const std::function<void()>& then);

private:
    QWidget* m_owner;
    BackgroundWorker m_background;
};

} // namespace windfall
