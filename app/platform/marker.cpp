#include "app/platform/marker.h"

#include "app/platform/marking_job.h"
#include "projects/restore/known_file.h"

namespace windfall {

class Marker::Batch : public QObject {
public:
    Batch(const MarkingScheme& scheme, QList<Submission> submissions, Callbacks callbacks,
          MarkingLimits limits)
        : m_scheme(packedScheme(scheme)), m_checkCount(checksIn(scheme.checker).size()),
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
            const Result<QByteArray> file = m_submissions[index].read();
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
        const QByteArray fingerprint = KnownFile::of(file).fingerprint;
        const auto finish = [this, index, holder, fingerprint](const QByteArray& answer, Problem ifCutShort) {
            holder->deleteLater();
            Verdict verdict = verdictInAnswer(answer, m_checkCount, ifCutShort);
            verdict.fingerprint = fingerprint;
            report(index, verdict);
            startMoreSoon();
        };
        startMarkingHelper(markingJob(m_scheme, file, m_limits), m_limits, finish)->setParent(holder);
    }

    void report(qsizetype index, const Verdict& verdict)
    {
        ++m_marked;
        m_callbacks.onMarked(index, verdict);
    }

    QByteArray m_scheme;
    qsizetype m_checkCount;
    QList<Submission> m_submissions;
    Callbacks m_callbacks;
    MarkingLimits m_limits;
    qsizetype m_started = 0;
    qsizetype m_marked = 0;
};

Marker::Marker(const MarkingScheme& scheme, QList<Submission> submissions, Callbacks callbacks,
               MarkingLimits limits)
    : m_batch(std::make_unique<Batch>(scheme, std::move(submissions), std::move(callbacks), limits))
{
}

Marker::~Marker() = default;

} // namespace windfall
