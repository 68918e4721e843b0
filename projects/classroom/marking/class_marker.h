#pragma once

#include "projects/classroom/marking/marking_process.h"
#include "projects/classroom/marking/submissions.h"

#include <QObject>

class QProcess;

namespace windfall {

struct MarkedFile {
    QString name;
    Verdict verdict;
};

// Marks submissions, each in a child process with limits on time and memory, and as many at once as there
// are cores. Whatever a submission does costs only its own verdict. It needs an event loop, from which it
// calls back. Deleting it cancels what is left; inside a callback, use deleteLater().
class ClassMarker : public QObject {
public:
    struct Callbacks {
        std::function<void(qsizetype index, const Verdict& verdict)> onMarked; // In no fixed order.
        std::function<void()> onFinished;
    };

    ClassMarker(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks,
                MarkingLimits limits = {});
    ~ClassMarker() override;

private:
    void startMore();
    void launch(qsizetype index, const QByteArray& file);
    Verdict verdictOf(QProcess& process, bool wasTooSlow) const;
    void report(qsizetype index, const Verdict& verdict);

    Result<QByteArray> m_checks;
    qsizetype m_checkCount;
    QList<Submission> m_submissions;
    Callbacks m_callbacks;
    MarkingLimits m_limits;
    qsizetype m_started = 0;
    qsizetype m_marked = 0;
};

// The same for callers that can wait. The rows are in the order of the submissions.
QList<MarkedFile> markClass(const Sprite& checker, const QList<Submission>& submissions,
                            MarkingLimits limits = {});

} // namespace windfall
