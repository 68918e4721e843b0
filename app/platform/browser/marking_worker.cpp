#include "app/platform/browser/page.h"
#include "app/platform/browser/startup.h"
#include "app/platform/marking_job.h"

#include <QCoreApplication>
#include <QLocale>

// The helper for marking is this program again, in a web worker: see page/marking.js.

namespace windfall {
namespace {

// A browser does not tell a worker's processor time, so the wall clock has to leave room for a slow computer.
constexpr int wallSecondsPerSecond = 6;

class MarkingWorker final : public QObject {
public:
    MarkingWorker(const QByteArray& job, MarkingLimits limits, const HelperEnded& onEnded)
    {
        const auto finish = [onEnded](const JsValue& end) {
            const QString why = browser::textOf(end["why"]);
            onEnded(browser::bytesOf(end["answer"]), why == u"time"     ? Problem::OutOfTime
                                                     : why == u"memory" ? Problem::OutOfMemory
                                                                        : Problem::Crash);
        };
        JsValue terms = JsValue::object();
        terms.set("language", QLocale().name().toEcmaString());
        terms.set("seconds", limits.seconds * wallSecondsPerSecond);
        terms.set("megabytes", limits.megabytes);
        m_cancel = browser::pagePart("marking").call<JsValue>("start", browser::arrayOf(job), terms,
                                                              browser::callbackOnce(this, finish));
    }
    ~MarkingWorker() override { m_cancel(); }

private:
    JsValue m_cancel;
};

} // namespace

int mostMarkingHelpers()
{
    return browser::pagePart("marking")["mostWorkers"].as<int>();
}

QObject* startMarkingHelper(const QByteArray& job, MarkingLimits limits, const HelperEnded& onEnded)
{
    return new MarkingWorker(job, limits, onEnded);
}

std::optional<QString> browser::languageOfWorker()
{
    const JsValue worker = pagePart("worker");
    return worker.isUndefined() ? std::nullopt : std::optional(textOf(worker["language"]));
}

void browser::serveMarkingJobs()
{
    const MarkingHelper helper = {
        .limit = [](MarkingLimits) {}, // The page has set them.
        .addToAnswer =
            [](const QByteArray& bytes) { pagePart("worker").call<void>("addToAnswer", arrayOf(bytes)); }};
    pagePart("worker").set(
        "doJob", callback(qApp, [helper](const JsValue& job) { doMarkingJob(bytesOf(job), helper); }));
}

} // namespace windfall
