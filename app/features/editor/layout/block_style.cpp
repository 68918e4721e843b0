#include "app/features/editor/layout/block_style.h"

#include "blocks/notation/unread.h"

#include <QGuiApplication>
#include <QLocale>

namespace windfall {
namespace {

constexpr QRgb unknownBlockColour = 0x8E97A6;
constexpr QRgb unreadBlockColour = 0xE5484D;
constexpr qsizetype mostCachedTexts = 20'000;

// Without hinting or kerning a text is as wide as its letters together, at every zoom.
QFont blockFont(const BlockLanguage& language)
{
    QFont font = QGuiApplication::font();
    // The strokes of Chinese characters run together when they are small and bold.
    const bool isChinese = QLocale(language.code()).language() == QLocale::Chinese;
    font.setPixelSize(isChinese ? 17 : 15);
    font.setWeight(isChinese ? QFont::Medium : QFont::DemiBold);
    font.setKerning(false);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor towardsWhite(const QColor& colour, float share)
{
    const auto mix = [share](float part) { return part + (1 - part) * share; };
    return QColor::fromRgbF(mix(colour.redF()), mix(colour.greenF()), mix(colour.blueF()));
}

} // namespace

BlockStyle::BlockStyle(const Catalogue& catalogue, const BlockLanguage& language, bool isHighContrast)
    : m_catalogue(&catalogue), m_language(language), m_isHighContrast(isHighContrast),
      m_font(blockFont(language)), m_metrics(m_font)
{
}

void BlockStyle::setCatalogue(const Catalogue& catalogue)
{
    m_catalogue = &catalogue;
    m_labels.clear();
    m_colours.clear();
}

BlockColours BlockStyle::coloursOf(const Block& block) const
{
    auto known = m_colours.constFind(block.opcode);
    if (known == m_colours.cend()) {
        const BlockSpec* spec = m_catalogue->find(block.opcode);
        const QRgb base = spec              ? m_catalogue->category(spec->category)->colour
                          : isUnread(block) ? unreadBlockColour
                                            : unknownBlockColour;
        known = m_colours.insert(block.opcode, coloursFrom(QColor(base)));
    }
    return *known;
}

BlockColours BlockStyle::coloursFrom(const QColor& base) const
{
    if (m_isHighContrast)
        return {towardsWhite(base, 0.4F), towardsWhite(base, 0.65F), base.darker(190), Qt::black};
    return {base, base.darker(113), base.darker(124), Qt::white};
}

const QList<LabelPart>& BlockStyle::labelOf(const BlockSpec& spec) const
{
    QList<LabelPart>& parts = m_labels[spec.opcode];
    if (parts.isEmpty())
        parts = splitLabel(m_language.label(spec));
    return parts;
}

double BlockStyle::textWidth(const QString& text) const
{
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 128; })) {
        double width = 0;
        for (const QChar letter : text) {
            double& known = m_asciiWidths[letter.unicode()];
            if (known == 0)
                known = m_metrics.horizontalAdvance(QString(letter));
            width += known;
        }
        return width;
    }
    if (m_widths.size() > mostCachedTexts)
        m_widths.clear();
    double& known = m_widths[text];
    if (known == 0)
        known = m_metrics.horizontalAdvance(text);
    return known;
}

const QStaticText& BlockStyle::preparedText(const QString& text) const
{
    if (m_preparedTexts.size() > mostCachedTexts)
        m_preparedTexts.clear();
    QStaticText& prepared = m_preparedTexts[text];
    if (prepared.text().isEmpty()) {
        prepared.setTextFormat(Qt::PlainText);
        prepared.setText(text);
    }
    return prepared;
}

} // namespace windfall
