#pragma once

#include "projects/classroom/checks/scheme.h"
#include "projects/classroom/checks/verdict.h"
#include "projects/classroom/marking/submissions.h"

#include <QObject>

namespace windfall {

// For one submission.
struct MarkingLimits {
    // Of the processor's time, so that a busy computer gives the same marks.
    int seconds = 10;
    int megabytes = 1024;
};

// Marks submissions without holding up the window, each in a helper: see marking_job.h.
// Whatever a submission does costs only its own verdict. All calls back come from the event loop,
// and none from the constructor. Deleting it cancels what is left; inside a callback, use deleteLater().
class Marker : public QObject {
public:
    struct Callbacks {
        std::function<void(qsizetype index, const Verdict& verdict)> onMarked; // In no fixed order.
        std::function<void()> onFinished;
    };

    Marker(const MarkingScheme& scheme, QList<Submission> submissions, Callbacks callbacks,
           MarkingLimits limits = {});
    ~Marker() override;

private:
    class Batch;
    std::unique_ptr<Batch> m_batch;
};

} // namespace windfall
