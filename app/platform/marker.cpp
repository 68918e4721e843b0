#include "app/platform/marker.h"

#include "app/platform/marking_job.h"

namespace windfall {

class Marker::Batch : public QObject {
public:
    Batch(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks, MarkingLimits limits)
        : m_checks(writeProject(projectAround(checker))), m_checkCount(checksIn(checker).size()),
          m_submissions(std::move(submissions)), m_callbacks(std::move(callbacks)), m_limits(limits)
    {
        startMoreSoon();
    }

private:
    void startMoreSoon() { QMetaObject::invokeMethod(this, &Batch::startMore, Qt::QueuedConnection); }

    void startMore()
    {
        while (m_started < m_submissions.size() && m_started - m_marked < mostMarkingHelpers()) {
            const qsizetype index = m_started++;
            const Result<QByteArray> file = m_checks ? m_submissions[index].read() : m_checks;
            if (file)
                launch(index, {m_submissions[index].name.section(u'/', -1), *file});
            else
                report(index, Verdict::ofProblem(m_checkCount, Problem::Unreadable, file.error().message));
        }
        if (m_marked == m_submissions.size() && m_callbacks.onFinished)
            std::exchange(m_callbacks.onFinished, {})();
    }

    void launch(qsizetype index, const UserFile& file)
    {
        auto* holder = new QObject(this);
        const auto finish = [this, index, holder](const QByteArray& answer, Problem ifCutShort) {
            holder->deleteLater();
            report(index, verdictInAnswer(answer, m_checkCount, ifCutShort));
            startMoreSoon();
        };
        startMarkingHelper(markingJob(*m_checks, file, m_limits), m_limits, finish)->setParent(holder);
    }

    void report(qsizetype index, const Verdict& verdict)
    {
        ++m_marked;
        m_callbacks.onMarked(index, verdict);
    }

    Result<QByteArray> m_checks;
    qsizetype m_checkCount;
    QList<Submission> m_submissions;
    Callbacks m_callbacks;
    MarkingLimits m_limits;
    qsizetype m_started = 0;
    qsizetype m_marked = 0;
};

Marker::Marker(const Sprite& checker, QList<Submission> submissions, Callbacks callbacks,
               MarkingLimits limits)
    : m_batch(std::make_unique<Batch>(checker, std::move(submissions), std::move(callbacks), limits))
{
}

Marker::~Marker() = default;

} // namespace windfall
