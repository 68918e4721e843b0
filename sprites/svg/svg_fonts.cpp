#include "sprites/svg/svg_fonts.h"

#include "sprites/drawing/fonts.h"
#include "sprites/svg/font_ink.h"
#include "sprites/svg/font_widths.h"
#include "sprites/svg/svg_values.h"

#include <QGlyphRun>
#include <QGuiApplication>
#include <QRawFont>
#include <QTextLayout>

#include <algorithm>

namespace windfall::svg {
namespace {

// Text is shaped at this one size and then scaled.
constexpr int shapingSize = 1000;
constexpr double mostWidening = 1.8;

// Lengths are parts of the font's size.
struct StandIn {
    QStringView name;
    QStringView face;
    const AsciiWidths* widths = nullptr;
    const AsciiInk* ink = nullptr; // Null if the face's letters are too unlike to be bent into it.
    double ascent = 1.069;
    double descent = 0.293;
    double heightScale = 1;
    double thickening = 0; // Added to each side of every stem.
    bool isKerned = true;  // Whether Scratch's font moves pairs of letters together much as the face does.
};

constexpr StandIn scratchFonts[] = {
    {u"Sans Serif", u"Noto Sans", &sansSerifWidths, &sansSerifInk, 1.069, 0.293, 0.985, 0.009},
    {u"Serif", u"Noto Serif"}, // A browser takes this name for its own serif face.
    {u"Handwriting", u"Comic Neue", &handwritingWidths, nullptr, 0.934, 0.401, 1.05},
    {u"Marker", u"Kaushan Script", &markerWidths, &markerInk, 0.816, 0.329, 0.97, 0.027, false},
    {u"Curly", u"Lobster Two", &curlyWidths, nullptr, 0.961, 0.390, 1, -0.012, false},
    {u"Pixel", u"Terminus (TTF)", &pixelWidths, &pixelInk, 1.25, 0.25, 1.3, 0.02, false},
    {u"Scratch", u"Noto Serif", &scratchWidths, &scratchInk, 0.8, 0.2, 0.86, 0, false},
};

StandIn standInFor(const QString& families)
{
    constexpr std::pair<QStringView, QStringView> facesByWord[] = {{u"mono", u"Noto Sans Mono"},
                                                                   {u"courier", u"Noto Sans Mono"},
                                                                   {u"sans", u"Noto Sans"},
                                                                   {u"serif", u"Noto Serif"},
                                                                   {u"times", u"Noto Serif"}};
    const QString first = families.section(u',', 0, 0).remove(u'"').remove(u'\'').trimmed();
    for (const StandIn& font : scratchFonts) {
        if (font.name == first)
            return font;
    }
    for (const auto& [word, face] : facesByWord) {
        if (families.contains(word, Qt::CaseInsensitive))
            return {.face = face};
    }
    return {.face = u"Noto Sans"};
}

// Moves every point outwards, as a font engine does to make a bold face from a regular one.
void thicken(Path& glyph, double distance)
{
    double area = 0;
    for (const Contour& contour : glyph.contours) {
        for (const Curve& curve : contour.curves)
            area += cross(curve.start(), curve.end());
    }
    const auto outwards = [area](QPointF step) {
        return step.isNull() ? step : QPointF(step.y(), -step.x()) * (area > 0 ? 1 : -1) / length(step);
    };
    for (Contour& contour : glyph.contours) {
        std::vector<QPointF> corners;
        for (const Curve& curve : contour.curves)
            corners.insert(corners.end(), curve.points.begin(), curve.points.begin() + curve.degree);
        const auto moved = [&](size_t index) {
            const auto corner = [&](size_t i) { return corners[i % corners.size()]; };
            const QPointF before = outwards(corner(index) - corner(index + corners.size() - 1));
            const QPointF after = outwards(corner(index + 1) - corner(index));
            return corner(index) + (before + after) * distance / std::max(1 + dot(before, after), 0.5);
        };
        size_t first = 0;
        for (Curve& curve : contour.curves) {
            for (int i = 0; i <= curve.degree; ++i)
                curve.points[i] = moved(first + i);
            first += curve.degree;
        }
        contour.start = contour.end();
    }
}

struct PlacedGlyph {
    QRawFont font;
    quint32 index = 0;
    QPointF position;
};

// From left to right. Characters that the face lacks come from the font's other families.
std::vector<PlacedGlyph> layOutLine(const QString& text, QFont font, double& width)
{
    font.setPixelSize(shapingSize);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 32); // Any spacing at all turns ligatures off.
    QTextLayout layout(text, font);
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    width = line.naturalTextWidth();

    std::vector<PlacedGlyph> glyphs;
    for (const QGlyphRun& run : line.glyphRuns()) {
        const QList<quint32> indexes = run.glyphIndexes();
        const QList<QPointF> positions = run.positions();
        for (qsizetype i = 0; i < indexes.size(); ++i)
            glyphs.push_back({run.rawFont(), indexes[i], positions[i] - QPointF(0, line.ascent())});
    }
    std::ranges::stable_sort(glyphs, {}, [](const PlacedGlyph& glyph) { return glyph.position.x(); });
    return glyphs;
}

// Fits a face's glyphs to the Scratch font that it stands in for.
class GlyphFitter {
public:
    GlyphFitter(const StandIn& standIn, const FontChoice& choice, const FontForText& line, bool fakesStyle)
        : m_standIn(standIn), m_choice(choice), m_fakesStyle(fakesStyle)
    {
        QFont font = line.font;
        font.setPixelSize(shapingSize);
        const QRawFont face = QRawFont::fromFont(font);
        m_family = face.familyName();
        for (const QChar character : line.text) {
            if (character >= u' ' && character <= u'~')
                m_characters.insert(face.glyphIndexesForString(character).value(0), character);
        }
    }

    // `extraAdvance` grows by how much wider the glyph has become.
    Path fit(const PlacedGlyph& glyph, double& extraAdvance) const
    {
        const bool isOwnFace = glyph.font.familyName() == m_family;
        const QChar character = isOwnFace ? m_characters.value(glyph.index) : QChar();
        const double advance =
            glyph.font.advancesForGlyphIndexes({glyph.index}, QRawFont::UseDesignMetrics).value(0).x();
        const double listed =
            m_standIn.widths && !character.isNull() ? (*m_standIn.widths)[character.unicode() - u' '] : 0;
        const double width = listed > 0 && advance > 0 ? listed : advance;

        Path outline = Path::fromPainterPath(glyph.font.pathForGlyph(glyph.index));
        if (isOwnFace)
            outline = reshaped(outline, advance > 0 ? width / advance : 1, inkOf(character));
        if (m_choice.isBold && m_fakesStyle)
            thicken(outline, shapingSize / 64.0);
        const double slant = m_choice.isItalic && m_fakesStyle ? -0.25 : 0;
        const QTransform placing(1, 0, slant, 1, glyph.position.x() + extraAdvance, glyph.position.y());

        const double spacing = m_choice.letterSpacing + (character == u' ' ? m_choice.wordSpacing : 0);
        extraAdvance += width - advance + (advance > 0 ? spacing * shapingSize / m_choice.size : 0);
        return outline.mapped(placing);
    }

private:
    // Empty if it is not known.
    QRectF inkOf(QChar character) const
    {
        if (!m_standIn.ink || character <= u' ')
            return {};
        const InkBox& ink = (*m_standIn.ink)[character.unicode() - u'!'];
        return {QPointF(ink.left, -ink.top), QPointF(ink.right, -ink.bottom)};
    }

    Path reshaped(const Path& glyph, double widthScale, QRectF ink) const
    {
        const double thickening = m_standIn.thickening * shapingSize;
        const QRectF own = glyph.bounds().rect();
        // A bare stem would turn into a bar, were it stretched over a letter with a curl.
        const double spare = std::max(ink.width() - 2 * thickening - mostWidening * own.width(), 0.0);
        ink.adjust(spare / 2, 0, -spare / 2, 0);
        const QRectF thinInk = ink - (QMarginsF() + thickening);
        const bool fillsInk = !ink.isEmpty() && !thinInk.isEmpty() && !own.isEmpty();
        Path outline = glyph.mapped(fillsInk ? fitViewBox(own, thinInk, u"none")
                                             : QTransform::fromScale(widthScale, m_standIn.heightScale));
        if (thickening == 0)
            return outline;
        thicken(outline, thickening);
        // Sharp corners have moved further than the rest.
        return fillsInk ? outline.mapped(fitViewBox(outline.bounds().rect(), ink, u"none")) : outline;
    }

    const StandIn& m_standIn;
    const FontChoice& m_choice;
    bool m_fakesStyle;
    QString m_family;
    QHash<quint32, QChar> m_characters;
};

} // namespace

ShapedText shapeText(const QString& text, const FontChoice& choice)
{
    const StandIn standIn = standInFor(choice.family);
    ShapedText shaped{.ascent = standIn.ascent * choice.size, .descent = standIn.descent * choice.size};
    if (text.isEmpty() || !(choice.size > 0) || !qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return shaped;
    const FontForText line = fontForText(standIn.face, text);
    if (line.text.isEmpty())
        return shaped;
    // Scratch has only the regular face of each of its fonts, and a browser fakes the rest.
    // Of the families for other scripts we too have only that.
    const bool fakesStyle = standIn.widths || line.needsOthers;
    QFont font = line.font;
    font.setBold(choice.isBold && !fakesStyle);
    font.setItalic(choice.isItalic && !fakesStyle);
    font.setKerning(standIn.isKerned);

    const GlyphFitter fitter(standIn, choice, line, fakesStyle);
    double width = 0;
    double extraAdvance = 0;
    for (const PlacedGlyph& glyph : layOutLine(line.text, font, width))
        shaped.outline.append(fitter.fit(glyph, extraAdvance));
    const double scale = choice.size / shapingSize;
    shaped.outline = shaped.outline.mapped(QTransform::fromScale(scale, scale));
    shaped.advance = (width + extraAdvance) * scale;
    return shaped;
}

QStringList scratchFontNames()
{
    QStringList names;
    for (const StandIn& font : scratchFonts)
        names.append(font.name.toString());
    return names;
}

QFont standInFont(const QString& family)
{
    return fontForText(standInFor(family).face, {}).font;
}

} // namespace windfall::svg
