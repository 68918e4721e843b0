#pragma once

#include "projects/restore/store.h"

namespace windfall {

struct Learner {
    QString id; // Both are empty for whoever has given no name.
    QString name;

    bool operator==(const Learner&) const = default;
};

// The people who share one login, and which of them is here. As a store it is that one's own part of the
// shared store. Without a name that is the top, where all was kept before there were learners.
//
//     learners/ID/learner.json    the format's version, and the name
//     learners/ID/...             exercises and restore points, as at the top
class Learners final : public Store {
public:
    static constexpr qsizetype longestName = 40;

    explicit Learners(Store& shared) : m_shared(shared) {}

    Store& shared() const { return m_shared; }

    // By name.
    QList<Learner> all() const;
    // Capitals, accents and spacing do not make another name.
    std::optional<Learner> named(const QString& name) const;
    Result<Learner> add(const QString& name);
    Result<> rename(const Learner& learner, const QString& name);
    void forget(const Learner& learner);
    // Gives the learner the exercises that were begun without a name. Any that fails stays where it was.
    Result<> handUnnamedExercisesTo(const Learner& learner);
    bool hasUnnamedExercises() const;

    // Nothing may be writing to this store while it changes.
    void setPresent(const Learner& learner) { m_present = learner; }
    const Learner& present() const { return m_present; }
    // Who is taken to be here at each launch, on a computer that is not shared.
    std::optional<Learner> onlyUser() const;
    void setOnlyUser(const std::optional<Learner>& learner);

    QList<Entry> list(const QString& group) const override;
    Result<QByteArray> read(const QString& key) const override { return m_shared.read(ownKey(key)); }
    Result<> write(const QString& key, const QByteArray& bytes) override
    {
        return m_shared.write(ownKey(key), bytes);
    }
    void remove(const QString& key) override { m_shared.remove(ownKey(key)); }
    std::unique_ptr<Claim> claim(const QString& name) override { return m_shared.claim(ownKey(name)); }
    std::chrono::seconds longestWait() const override { return m_shared.longestWait(); }
    qint64 roomForRestorePoints() const override;

private:
    QString ownKey(const QString& key) const;

    Store& m_shared;
    Learner m_present;
};

} // namespace windfall
