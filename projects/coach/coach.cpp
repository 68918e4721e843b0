#include "projects/coach/coach.h"

#include "projects/coach/kinds/kinds.h"

#include <QCoreApplication>

namespace windfall {

QList<Advice> adviseOn(const Project& project, const InputScript& input, qint64 frames)
{
    // One of a kind teaches as much as ten, and a long list would hide the first.
    constexpr qsizetype mostOfOneKind = 2;
    coach::Inquiry inquiry(project, input, frames);
    QList<Advice> all;
    for (const coach::Kind& kind : coach::allKinds) {
        kind.find(inquiry);
        qsizetype count = 0;
        for (Advice& advice : inquiry.takeAdvice()) {
            advice.kind = kind.name;
            const bool isSaid = std::ranges::any_of(all, [&](const Advice& earlier) {
                const bool isAboutSame =
                    earlier.kind == advice.kind
                    && (earlier.sprite == advice.sprite
                            ? earlier.text == advice.text
                            : earlier.words.size() > 1 && earlier.words.mid(1) == advice.words.mid(1));
                return isAboutSame || (kind.isSymptom && earlier.sprite == advice.sprite);
            });
            if (!isSaid && ++count <= mostOfOneKind)
                all.append(advice);
        }
    }
    return all;
}

QString adviceKindTitle(const QString& kind)
{
    const auto found = std::ranges::find_if(
        coach::allKinds, [&](const coach::Kind& one) { return kind == QLatin1String(one.name); });
    return found == coach::allKinds.end() ? kind : QCoreApplication::translate("Coach", found->title);
}

QStringList adviceKinds()
{
    QStringList names;
    for (const coach::Kind& kind : coach::allKinds)
        names.append(kind.name);
    return names;
}

InputScript inputPlayedIn(const Timeline& timeline, qint64 mostFrames)
{
    const qint64 origin = timeline.originFrame();
    const qint64 frames =
        timeline.firstFrame() == origin ? std::min(timeline.lastFrame() - origin, mostFrames) : 0;
    InputScript input;
    for (qint64 frame = 1; frame <= frames; ++frame) {
        for (const InputEvent& event : timeline.eventsBefore(origin + frame)) {
            if (std::holds_alternative<KeyChange>(event) || std::holds_alternative<MouseChange>(event)
                || std::holds_alternative<Answer>(event))
                input.append({frame, event});
        }
    }
    return input;
}

std::unique_ptr<Timeline> replayAdvice(const Project& project, const Advice& advice)
{
    constexpr qint64 framesAfter = 30;
    auto timeline = std::make_unique<Timeline>(project);
    timeline->apply(GreenFlag{});
    Pacer counting;
    for (qint64 frame = 1; frame <= advice.frame + framesAfter; ++frame) {
        for (const ScriptedEvent& scripted : advice.input) {
            if (scripted.frame == frame)
                timeline->apply(scripted.event);
        }
        timeline->beginFrame(frameTimeMs(frame));
        timeline->continueFrame(counting);
    }
    return timeline;
}

} // namespace windfall
