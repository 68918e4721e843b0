#include "app/features/window/restore/work_keeper.h"

#include "app/features/work/session.h"
#include "projects/classroom/learners.h"
#include "sprites/drawing/stage_painter.h"

namespace windfall {
namespace {

Result<> packAndAdd(RestoreWriter& writer, NewRestorePoint point, const Work::Packer& pack,
                    const QImage& picture)
{
    const Result<QByteArray> bytes = pack();
    if (!bytes)
        return bytes.error();

    point.bytes = *bytes;
    point.png = pngBytes(picture);
    return writer.add(point);
}

} // namespace

WorkKeeper::WorkKeeper(Session& session, Learners& learners) : m_session(session), m_learners(learners)
{
    learners.shared().onLateFailure = [this] {
        m_session.work().doubtKeeping();
        if (m_writer)
            keep();
    };
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &WorkKeeper::keep);
    connect(&session, &Session::edited, this, &WorkKeeper::noteChange);
    connect(&session, &Session::statusChanged, this, &WorkKeeper::followStatus);
    connect(&session, &Session::aboutToStart, this, [this] {
        catchUp();
        endWork();
    });
}

WorkKeeper::~WorkKeeper()
{
    m_learners.shared().onLateFailure = {};
    endWork();
}

RestoreStore WorkKeeper::store() const
{
    return RestoreStore(m_learners);
}

RestoreStore WorkKeeper::teachersStore() const
{
    return RestoreStore(m_learners.shared());
}

void WorkKeeper::letGo()
{
    catchUp();
    endWork();
    finishWriting();
}

// Further changes do not put the keeping off.
void WorkKeeper::noteChange()
{
    if (!m_due.isActive())
        m_due.start(std::min(m_session.work().keepingDelay(), m_learners.longestWait()));
}

void WorkKeeper::followStatus()
{
    if (m_session.work().status() == Work::Status::Unsaved)
        noteChange();
    else if (m_writer)
        m_background.runInBackground([writer = m_writer] { writer->markSettled(); });
}

void WorkKeeper::catchUp()
{
    if (m_due.isActive())
        keep();
}

void WorkKeeper::takeOver(const RestorePoint& source)
{
    const QList<RestorePoint> lost = storeOf(source).lostWork();
    const bool isLost = std::ranges::find(lost, source.key, &RestorePoint::key) != lost.end();
    keepAndSettle(isLost ? source.work : QString());
}

void WorkKeeper::keepAndSettle(const QString& otherWork)
{
    constexpr QSize pictureSize(192, 144);
    Work& work = m_session.work();
    work.keep();
    m_due.stop();
    const NewRestorePoint point{.name = work.name(),
                                .userFile = work.file(),
                                .isUnsaved = work.status() == Work::Status::Unsaved,
                                .time = QDateTime::currentDateTimeUtc(),
                                .ending = work.fileKind().type.endings.first()};
    const RestoreStore destination = work.fileKind().isSecret ? teachersStore() : store();
    if (!m_writer)
        m_writer = std::make_shared<RestoreWriter>(destination);
    const auto written = std::make_shared<Result<>>();
    m_background.runInBackground(
        [destination, point, otherWork, written, writer = m_writer, pack = work.packer(work.id()),
         picture = stagePicture(m_session.document().world(), pictureSize)] {
            *written = packAndAdd(*writer, point, pack, picture);
            if (*written && !otherWork.isEmpty())
                destination.markSettled(otherWork);
        },
        [this, written] { receive(*written); });
}

void WorkKeeper::receive(const Result<>& written)
{
    const bool wasFailing = std::exchange(m_isFailing, !written);
    if (written)
        return;
    noteChange();
    if (!wasFailing)
        Q_EMIT failed(written.error().message);
}

// The user has been asked about unsaved changes by now. The last point stays, for a change of mind.
void WorkKeeper::endWork()
{
    if (m_writer)
        m_background.runInBackground([writer = std::exchange(m_writer, nullptr)] { writer->markSettled(); });
}

} // namespace windfall
