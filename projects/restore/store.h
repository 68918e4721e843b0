#pragma once

#include "blocks/result.h"

#include <QByteArray>
#include <QList>

#include <chrono>
#include <functional>
#include <memory>

namespace windfall {

// All that Windfall keeps by itself from one launch to the next, as bytes under keys such as
// "exercises/orbit/work.sb3". Every window of a user shares it. Any thread may use it.
class Store {
public:
    struct Entry {
        QString key;
        qint64 size = 0;
    };

    // It ends when it is destroyed, or with its process.
    class Claim {
    public:
        virtual ~Claim() = default;
    };

    // Keys under this one hold a setting each: a word, a few lines or a few bytes. They are not listed.
    static constexpr QLatin1String settings{"settings/"};

    static constexpr qint64 usualRoom = qint64(500) << 20;

    virtual ~Store() = default;

    // Whatever has a key that starts with `group` and a slash, in no particular order.
    virtual QList<Entry> list(const QString& group) const = 0;
    // A key that is not there has no bytes.
    virtual Result<QByteArray> read(const QString& key) const = 0;
    // After a failure or a crash the key has all of its old bytes or all of the new.
    virtual Result<> write(const QString& key, const QByteArray& bytes) = 0;
    virtual void remove(const QString& key) = 0;
    // Null while anybody else, in any window, has a claim of this name. It binds only those who ask.
    virtual std::unique_ptr<Claim> claim(const QString& name) = 0;

    // The longest that a change should wait to be written. Half of the promised 30 seconds is left for a slow
    // disk.
    virtual std::chrono::seconds longestWait() const { return std::chrono::seconds(15); }
    virtual qint64 roomForRestorePoints() const { return usualRoom; }

    // A store that writes behind calls this, from the event loop, when a write that it took has failed.
    // write() then fails too, until the store has caught up.
    std::function<void()> onLateFailure;
};

} // namespace windfall
