#include "sprites/svg/scene/text_layout.h"

#include "sprites/svg/svg_values.h"

#include <cmath>

namespace windfall::svg {
namespace {

struct Letter {
    char32_t character = 0;
    size_t style = 0;
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> dx;
    std::optional<double> dy;

    bool isPlaced() const { return x || y || dx || dy; }
};

// From the line that a text is placed by, down to the one that its letters stand on.
double baselineDrop(const Style& style, const ShapedText& text)
{
    constexpr double smallLetterHeight = 0.536;
    const std::pair<QStringView, double> drops[] = {{u"middle", style.font.size * smallLetterHeight / 2},
                                                    {u"central", (text.ascent - text.descent) / 2},
                                                    {u"hanging", 0.8 * text.ascent},
                                                    {u"mathematical", text.ascent / 2},
                                                    {u"text-before-edge", text.ascent},
                                                    {u"text-after-edge", -text.descent},
                                                    {u"ideographic", -text.descent}};
    for (const auto& [name, drop] : drops) {
        if (name == style.baseline)
            return drop;
    }
    return 0;
}

class TextLayouter {
public:
    TextLayouter(const Element& text, const Style& style, qsizetype& lettersLeft) : m_lettersLeft(lettersLeft)
    {
        const QTransform transform = parseTransform(text.value(u"transform"));
        m_scale = meanLength(std::hypot(transform.m11(), transform.m12()),
                             std::hypot(transform.m21(), transform.m22()));
        collect(text, style);
        if (!m_letters.empty() && m_letters.back().character == U' '
            && !m_styles[m_letters.back().style].keepsSpaces)
            m_letters.pop_back();
    }

    std::vector<TextRun> layOut()
    {
        for (size_t first = 0; first < m_letters.size() && m_lettersLeft >= 0;) {
            // Qt cannot set a longer line at the size used for shaping.
            constexpr size_t longestRun = 2000;
            std::u32string characters(1, m_letters[first].character);
            size_t next = first + 1;
            for (; next < m_letters.size() && next - first < longestRun; ++next) {
                if (m_letters[next].style != m_letters[first].style || m_letters[next].isPlaced())
                    break;
                characters += m_letters[next].character;
            }
            addRun(m_letters[first], QString::fromStdU32String(characters));
            first = next;
        }
        anchorChunk();
        return std::move(m_runs);
    }

private:
    void collect(const Element& element, const Style& style)
    {
        const size_t first = m_letters.size();
        const size_t styleIndex = m_styles.size();
        m_styles.push_back(style);
        for (const Element& child : element.children) {
            if (child.name.isEmpty())
                addLetters(child.text, styleIndex);
            else if (child.isAnyOf({u"tspan", u"textPath"}) && child.value(u"display") != u"none")
                collect(child, style.inheritedBy(child));
        }
        const auto place = [&](QStringView attribute, std::optional<double> Letter::*member, double whole) {
            const QList<double> values = parseLengths(element.value(attribute), whole, style.font.size);
            for (qsizetype i = 0; i < values.size() && first + i < m_letters.size(); ++i)
                m_letters[first + i].*member = (m_letters[first + i].*member).value_or(values[i]);
        };
        place(u"x", &Letter::x, style.viewport.width());
        place(u"y", &Letter::y, style.viewport.height());
        place(u"dx", &Letter::dx, style.viewport.width());
        place(u"dy", &Letter::dy, style.viewport.height());
    }

    void addLetters(const QString& text, size_t style)
    {
        for (const char32_t character : text.toStdU32String()) {
            const bool isSpace = character <= U' ' || character == QChar::LineSeparator
                                 || character == QChar::ParagraphSeparator;
            const bool followsSpace = m_letters.empty() || m_letters.back().character == U' ';
            if (isSpace && followsSpace && !m_styles[style].keepsSpaces)
                continue;
            if (--m_lettersLeft < 0)
                return;
            m_letters.push_back({.character = isSpace ? U' ' : character, .style = style});
        }
    }

    void addRun(const Letter& first, const QString& text)
    {
        const Style& style = m_styles[first.style];
        if (first.x || first.y)
            anchorChunk();
        m_position = {first.x.value_or(m_position.x()) + first.dx.value_or(0),
                      first.y.value_or(m_position.y()) + first.dy.value_or(0)};
        const ShapedText shaped = shapeText(text, style.font);
        const QPointF origin = m_position + QPointF(0, baselineDrop(style, shaped));
        // A browser rounds a font's heights to whole pixels, and a text's width up to a 64th.
        const auto rounded = [this](double height) {
            return m_scale > 0 ? std::round(height * m_scale) / m_scale : 0;
        };
        const double width = m_scale > 0 ? std::ceil(shaped.advance * m_scale * 64) / 64 / m_scale : 0;
        m_runs.push_back({shaped.outline.mapped(QTransform::fromTranslate(origin.x(), origin.y())),
                          {origin.x(), origin.y() - rounded(shaped.ascent), width,
                           rounded(shaped.ascent) + rounded(shaped.descent)},
                          style});
        m_position.rx() += shaped.advance;
    }

    // A chunk is the runs from one absolute position to the next. It is centred or right-aligned as one.
    void anchorChunk()
    {
        if (m_chunkStart < m_runs.size()) {
            const TextRun& first = m_runs[m_chunkStart];
            const double shift = (first.cell.left() - m_position.x()) * first.style.textAnchor;
            for (size_t i = m_chunkStart; i < m_runs.size() && shift != 0; ++i) {
                m_runs[i].outline = m_runs[i].outline.mapped(QTransform::fromTranslate(shift, 0));
                m_runs[i].cell.translate(shift, 0);
            }
        }
        m_chunkStart = m_runs.size();
    }

    qsizetype& m_lettersLeft;
    double m_scale = 1;
    std::vector<Style> m_styles;
    std::vector<Letter> m_letters;
    std::vector<TextRun> m_runs;
    size_t m_chunkStart = 0;
    QPointF m_position;
};

} // namespace

std::vector<TextRun> layOutText(const Element& text, const Style& style, qsizetype& lettersLeft)
{
    return TextLayouter(text, style, lettersLeft).layOut();
}

} // namespace windfall::svg
