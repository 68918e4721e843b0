#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace windfall {

// Why something failed, as one sentence for the user that says what and where.
struct Error {
    QString message;
};

// A value, or the error that took its place. `Result<>` is for work that gives no value.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T& operator*() { return std::get<T>(m_outcome); }
    const T& operator*() const { return std::get<T>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

} // namespace windfall
