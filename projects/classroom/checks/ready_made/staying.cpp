#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/ready_made/situation.h"
#include "projects/classroom/checks/silhouette.h"

namespace windfall {

void expectStayingOnStage(BlockCall& call, Examination& exam)
{
    constexpr int framesEach = 450;
    const QRectF stage(-stageWidth / 2.0, -stageHeight / 2.0, stageWidth, stageHeight);
    Situation situation(exam, call.text(0));
    for (const QString key : {"", "left arrow", "right arrow", "up arrow", "down arrow"}) {
        if (!situation.startOver())
            return;
        exam.noteMeasured({situation.sprite(), "x"});
        if (!key.isEmpty())
            exam.running().setKey(key, true);
        for (int frame = 0; frame < framesEach && situation.step(); ++frame) {
            const Target* target = exam.subject(situation.sprite());
            if (!target || situation.lastStep().isNull())
                continue;
            if (const QPointF middle = Silhouette(exam.world(), *target).middle(); !stage.contains(middle)) {
                situation.miss(
                    QT_TRANSLATE_NOOP("ReadyMade", "%1 stays on the stage, whichever arrow key is held."),
                    {QT_TRANSLATE_NOOP("ReadyMade",
                                       "The middle of %1 went past the edge, to x = %3, y = %4."),
                     std::round(middle.x()), std::round(middle.y())});
            }
        }
    }
}

} // namespace windfall
