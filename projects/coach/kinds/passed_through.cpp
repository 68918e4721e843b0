#include "projects/coach/kinds/kinds.h"
#include <QLineF>

namespace windfall::coach {
namespace {

constexpr double probeSpacing = 3;

// How far along a line the test holds, in steps.
double touchedLength(Inquiry& inquiry, const Node& test, int frame, const QLineF& line)
{
    double length = 0;
    for (int probe = 1; probe * probeSpacing < line.length(); ++probe)
        length +=
            inquiry.wouldTouch(inquiry.run(), frame, test, line.pointAt(probe * probeSpacing / line.length()))
                ? probeSpacing
                : 0;
    return length;
}

struct Stride {
    QLineF line;
    const Node* move = nullptr;
    int frame = 0;
    int moves = 0;
};

// The long ways that the sprite and its clones went in one frame, leaving out jumps to a place.
QList<Stride> stridesOf(const Rehearsal& run, int sprite)
{
    constexpr double shortest = 12;
    std::map<std::pair<int, int>, Stride> strides; // By frame and clone.
    for (const Step& step : run.steps) {
        if (step.node->sprite != sprite || step.node->variable)
            continue;
        Stride& stride =
            strides
                .try_emplace({step.frame, step.clone}, Stride{{step.from, step.from}, step.node, step.frame})
                .first->second;
        const auto isPlace = [](const Node* part) {
            return part->variable && part->variable->isPlace
                   && std::ranges::any_of(part->variable->writes, &Node::buildsOnItself);
        };
        if (step.node->isStepMove()
            || (step.frame > 1 && lengthOf(step.shift()) < 100
                && std::ranges::any_of(step.node->inSlots, isPlace)))
            stride = {
                {stride.line.p1(), step.to}, step.node, step.frame, stride.moves + int(step.from != step.to)};
        else
            stride = {{step.to, step.to}, step.node, step.frame};
    }
    QList<Stride> found;
    for (const auto& [when, stride] : strides) {
        if (stride.line.length() >= shortest)
            found.append(stride);
    }
    return found;
}

// Says whether it has found something.
bool examineStride(Inquiry& inquiry, const Node& test, const Stride& stride)
{
    const Rehearsal& run = inquiry.run();
    const QLineF& line = stride.line;
    if (inquiry.wouldTouch(run, stride.frame, test, line.p1()))
        return false;
    const QStringList words = {inquiry.nameTestedBy(test), roundedText(std::round(line.length())),
                               QString::number(stride.frame)};
    if (!inquiry.wouldTouch(run, stride.frame, test, line.p2())) {
        // Grazing a corner is no fault.
        if (touchedLength(inquiry, test, stride.frame, line) < 3 * probeSpacing)
            return false;
        inquiry.advise(
            *stride.move,
            QT_TRANSLATE_NOOP("Coach", "In frame %4, %1 goes %3 steps at once and jumps right over %2, so it "
                                       "is never seen touching it. How could it look more often on the way?"),
            words, {&run, stride.frame});
        return true;
    }
    const bool isFall = std::abs(line.dx()) < std::abs(line.dy()) / 4 && stride.moves == 1;
    if (!isFall || inquiry.wouldTouch(run, stride.frame, test, line.pointAt(2))
        || touchedLength(inquiry, test, stride.frame, {line.p1(), line.pointAt(2)}) + 2 * probeSpacing
               > line.length())
        return false;
    inquiry.advise(*stride.move,
                   QT_TRANSLATE_NOOP(
                       "Coach",
                       "%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different "
                       "height it would jump right over it. How could it look more often on the way?"),
                   words, {&run, stride.frame});
    return true;
}

} // namespace

void findPassedThrough(Inquiry& inquiry)
{
    for (const int sprite : inquiry.sprites()) {
        const Nodes tests = inquiry.groundTestsOf(sprite);
        const QList<Stride> strides =
            tests.isEmpty() ? QList<Stride>() : stridesOf(inquiry.run(), sprite).mid(0, 80);
        for (const Node* test : tests) {
            if (std::ranges::any_of(
                    strides, [&](const Stride& stride) { return examineStride(inquiry, *test, stride); }))
                break;
        }
    }
}

} // namespace windfall::coach
