#pragma once

#include <QStringView>

#include <optional>

namespace windfall::svg {

// Chromium adds up the digits of an SVG number in single precision. Its slips show in a costume's size.
enum class Precision : quint8 { Exact, Browser };

// Reads SVG's lists of numbers, where "1-2.5.5" is three of them.
class NumberScanner {
public:
    explicit NumberScanner(QStringView text, Precision precision = Precision::Exact);

    // Each of these also skips the spaces and the one comma that follow. Numbers are always finite.
    std::optional<double> number();
    std::optional<bool> flag();
    QChar take();

    bool atEnd() const { return m_position >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_position]; }
    QStringView rest() const { return m_text.mid(m_position); }

private:
    QStringView takeDigits();
    int takeSign();
    int takeExponent();
    void skipSpaces();
    void skipSeparator();

    QStringView m_text;
    Precision m_precision;
    qsizetype m_position = 0;
};

} // namespace windfall::svg
