#include "app/features/window/restore/restore_keeper.h"

#include "app/features/classroom/classroom.h"
#include "app/features/window/files/session.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/project_file.h"
#include "sprites/drawing/stage_painter.h"

#include <QBuffer>
#include <QStandardPaths>

namespace windfall {

struct RestoreKeeper::Copy {
    NewRestorePoint point; // Without its bytes.
    Project project;
    std::optional<Exercise> draft; // It takes the project's place.
    QImage picture;

    Result<> writeTo(RestoreWriter& writer) const
    {
        const Result<QByteArray> bytes = draft ? writeExercise(*draft) : writeProject(project);
        if (!bytes)
            return bytes.error();
        QBuffer png;
        picture.save(&png, "png");
        NewRestorePoint packed = point;
        packed.ending = draft ? QString(exerciseEnding) : QStringLiteral("sb3");
        packed.bytes = *bytes;
        packed.png = png.data();
        return writer.add(packed);
    }
};

RestoreKeeper::RestoreKeeper(Session& session, Classroom& classroom)
    : m_session(session), m_classroom(classroom),
      m_store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/restore-points")
{
    // Half of the promised 30 seconds is left for a slow disk.
    constexpr std::chrono::seconds delay(15);
    m_due.setSingleShot(true);
    m_due.setInterval(delay);
    m_background.setMaxThreadCount(1);
    connect(&m_due, &QTimer::timeout, this, [this] { keep(); });
    connect(&session.document(), &Document::changed, this, &RestoreKeeper::noteChange);
    connect(&session, &Session::statusChanged, this, &RestoreKeeper::followStatus);
    connect(&session, &Session::aboutToStart, this, [this] {
        catchUp();
        endWork();
    });
}

RestoreKeeper::~RestoreKeeper()
{
    endWork();
    finishWriting();
}

// Further changes do not put the point off.
void RestoreKeeper::noteChange()
{
    if (!m_due.isActive())
        m_due.start();
}

void RestoreKeeper::followStatus()
{
    if (m_session.hasUnsavedChanges())
        noteChange();
    else if (m_writer)
        m_background.start([writer = m_writer] { writer->markSettled(); });
}

void RestoreKeeper::catchUp()
{
    if (m_due.isActive())
        keep();
}

void RestoreKeeper::takeOver(const RestorePoint& source)
{
    const QList<RestorePoint> lost = m_store.lostWork();
    const bool isLost = std::ranges::find(lost, source.file, &RestorePoint::file) != lost.end();
    keep(isLost ? source.work : QString());
}

void RestoreKeeper::keep(const QString& workToSettle)
{
    constexpr QSize pictureSize(192, 144);
    m_due.stop();
    const Draft* draft = m_classroom.draft();
    Copy copy{.point = {.name = m_session.name(),
                        .userFile = draft ? draft->path() : m_session.origin().path,
                        .isUnsaved = m_session.hasUnsavedChanges(),
                        .time = QDateTime::currentDateTimeUtc()},
              .picture = stagePicture(m_session.document().world(), pictureSize)};
    if (draft)
        copy.draft = draft->exercise();
    else
        copy.project = m_session.document().snapshot();
    const Copy* kept = m_copies.emplace_back(std::make_unique<const Copy>(std::move(copy))).get();

    if (!m_writer)
        m_writer = std::make_shared<RestoreWriter>(m_store);
    m_background.start([this, kept, workToSettle, writer = m_writer] {
        const Result<> written = kept->writeTo(*writer);
        if (written && !workToSettle.isEmpty())
            m_store.markSettled(workToSettle);
        QMetaObject::invokeMethod(
            this, [this, written] { receive(written); }, Qt::QueuedConnection);
    });
}

void RestoreKeeper::receive(const Result<>& written)
{
    m_copies.pop_front();
    const bool wasFailing = std::exchange(m_isFailing, !written);
    if (written)
        return;
    noteChange();
    if (!wasFailing)
        Q_EMIT failed(written.error().message);
}

// The user has been asked about unsaved changes by now. The last point stays, for a change of mind.
void RestoreKeeper::endWork()
{
    if (m_writer)
        m_background.start([writer = std::exchange(m_writer, nullptr)] { writer->markSettled(); });
}

} // namespace windfall
