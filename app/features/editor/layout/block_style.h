#pragma once

#include "blocks/language/block_language.h"

#include <QColor>
#include <QFontMetricsF>
#include <QStaticText>

#include <array>

namespace windfall {

struct BlockColours {
    QColor fill;
    QColor menu; // Of a round menu.
    QColor edge; // Also of an empty boolean slot.
    QColor text;
};

// The words, font and colours that blocks are drawn with, and the caches that make that quick.
class BlockStyle {
public:
    BlockStyle(const Catalogue& catalogue, const BlockLanguage& language, bool isHighContrast);

    const Catalogue& catalogue() const { return *m_catalogue; }
    void setCatalogue(const Catalogue& catalogue);
    const BlockLanguage& language() const { return m_language; }
    bool isHighContrast() const { return m_isHighContrast; }

    BlockColours coloursOf(const Block& block) const;
    BlockColours coloursFrom(const QColor& base) const;
    const QList<LabelPart>& labelOf(const BlockSpec& spec) const;

    const QFont& font() const { return m_font; }
    double textWidth(const QString& text) const;
    double textHeight() const { return m_metrics.height(); }
    const QStaticText& preparedText(const QString& text) const;

private:
    const Catalogue* m_catalogue;
    const BlockLanguage& m_language;
    bool m_isHighContrast;
    QFont m_font;
    QFontMetricsF m_metrics;
    mutable std::array<double, 128> m_asciiWidths = {};
    mutable QHash<QString, double> m_widths;
    mutable QHash<QString, QStaticText> m_preparedTexts;
    mutable QHash<QString, QList<LabelPart>> m_labels;
    mutable QHash<QString, BlockColours> m_colours;
};

} // namespace windfall
