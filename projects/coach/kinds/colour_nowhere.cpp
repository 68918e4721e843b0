#include "projects/coach/kinds/kinds.h"
#include "sprites/drawing/picture.h"
#include <QColor>
#include <span>

namespace windfall::coach {
namespace {

// The bits that Scratch compares.
constexpr QRgb comparedBits = 0xF8F8F0;

// Any of these can put a colour on the stage that no costume has.
bool makesColours(const Node& node)
{
    return node.isLive
           && (node.block->opcode.startsWith(u"pen_")
               || node.isAnyOf({u"looks_seteffectto", u"looks_changeeffectby"}));
}

// None if the pictures are too many to look through.
std::optional<QSet<QRgb>> coloursBeside(const Project& project, int sprite, qint64& pixelsLeft)
{
    QSet<QRgb> colours;
    for (int other = 0; other < project.sprites.size(); ++other) {
        for (const Costume& costume : other == sprite ? QList<Costume>() : project.sprites[other].costumes) {
            const QSize size = costume.picture().size().toSize().expandedTo({1, 1});
            if ((pixelsLeft -= 20'000 + qint64(size.width()) * size.height()) < 0)
                return std::nullopt;
            const QImage image = costume.picture().thumbnail(size).convertToFormat(QImage::Format_ARGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   size_t(image.sizeInBytes()) / sizeof(QRgb));
            QRgb last = 0;
            for (const QRgb pixel : pixels) {
                if (std::exchange(last, pixel) != pixel && (qAlpha(pixel) > 0 || other == 0))
                    colours.insert(qAlpha(pixel) > 0 ? pixel & comparedBits : comparedBits);
            }
        }
    }
    return colours << comparedBits; // White shows wherever the backdrop ends.
}

} // namespace

void findColourNowhere(Inquiry& inquiry)
{
    if (std::ranges::any_of(inquiry.outline().nodes(), makesColours))
        return;
    qint64 pixelsLeft = 3'000'000;
    for (const int sprite : inquiry.sprites()) {
        Nodes tests = inquiry.outline().liveIn(sprite);
        const bool hasClones =
            std::ranges::any_of(tests, [](const Node* node) { return node->is(u"control_start_as_clone"); });
        tests.removeIf(
            [](const Node* node) { return !node->is(u"sensing_touchingcolor") || !node->typed(u"COLOR"); });
        const std::optional<QSet<QRgb>> colours =
            tests.isEmpty() ? std::nullopt
                            : coloursBeside(inquiry.project(), hasClones ? -1 : sprite, pixelsLeft);
        for (const Node* test : std::as_const(tests)) {
            if (const QColor colour(inquiry.nameTestedBy(*test));
                colours && colour.isValid() && !colours->contains(colour.rgb() & comparedBits))
                inquiry.advise(
                    *test,
                    QT_TRANSLATE_NOOP(
                        "Coach",
                        "%1 asks whether it is touching the colour %2, but no other sprite or backdrop has "
                        "exactly that colour. Can you pick it from the stage with the dropper?"),
                    {colour.name()});
        }
    }
}

} // namespace windfall::coach
