#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {

// A clone that sets the variable before it uses it has only borrowed it.
void findSharedByClones(Inquiry& inquiry)
{
    constexpr int framesInRow = 4;
    for (const VariableUse* velocity : inquiry.velocities()) {
        if (velocity->owner != 0)
            continue;
        const QList<Step> writes = inquiry.run().writesOf(*velocity);
        QHash<int, int> lastFrameOf;
        int lastShared = 0;
        int inRow = 0;
        for (qsizetype index = 1; index < writes.size() && inRow < framesInRow; ++index) {
            const Step& step = writes[index];
            const Step& before = writes[index - 1];
            const bool isFirstInFrame = std::exchange(lastFrameOf[step.clone], step.frame) != step.frame;
            const bool movesItself =
                std::ranges::count(velocity->moves, step.node->sprite, &Node::sprite) > 0;
            if (!isFirstInFrame || !movesItself || !step.node->buildsOnItself() || before.node != step.node
                || before.clone == step.clone || before.frame != step.frame || step.frame == lastShared)
                continue;
            inRow = step.frame - std::exchange(lastShared, step.frame) <= 3 ? inRow + 1 : 1;
            if (inRow == framesInRow)
                inquiry.advise(
                    *step.node,
                    QT_TRANSLATE_NOOP("Coach",
                                      "All the clones of %1 change the same \"%2\", because it is a variable "
                                      "for all sprites. How could each clone have one of its own?"),
                    {velocity->name}, {&inquiry.run(), step.frame, velocity});
        }
    }
}

} // namespace windfall::coach
