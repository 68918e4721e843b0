#include "app/features/classroom/marking/class_marking.h"

namespace windfall {

ClassMarking::ClassMarking(Store& store) : m_store(store)
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(std::chrono::seconds(1));
    connect(&m_keeping, &QTimer::timeout, this, &ClassMarking::keepNotes);
}

ClassMarking::~ClassMarking()
{
    blockSignals(true);
    keepNotes();
}

Result<> ClassMarking::start(const Exercise& exercise, const ClassSource& source, const QString& namesIn)
{
    const Result<QList<Submission>> submissions = source(namesIn);
    if (!submissions)
        return submissions.error();
    if (std::ranges::all_of(*submissions, &Submission::isPaper))
        return Error{tr("Choose the folder or zip that holds your learners' projects.")};

    keepNotes();
    if (exercise.id != m_exercise.id)
        m_unkept.clear();
    delete m_marker;
    m_exercise = exercise;
    m_scheme = schemeOf(exercise);
    m_source = source;
    m_namesIn = namesIn;
    m_markedCount = 0;
    m_files.clear();
    for (const Submission& submission : *submissions)
        m_files.append({submission});
    const auto note = [this](qsizetype index, const Verdict& verdict) {
        m_files[index].verdict = verdict;
        ++m_markedCount;
        Q_EMIT progressed();
    };
    const auto finish = [this] {
        std::exchange(m_marker, nullptr)->deleteLater();
        makeGradebook();
    };
    m_marker = new Marker(m_scheme, *submissions, {note, finish});
    m_marker->setParent(this);
    makeGradebook();
    return {};
}

void ClassMarking::stop()
{
    delete m_marker;
    Q_EMIT progressed();
}

void ClassMarking::setRoster(const Roster& roster)
{
    m_roster = roster;
    makeGradebook();
}

// With some files unmarked, learners would seem to be missing.
void ClassMarking::makeGradebook()
{
    keepNotes();
    m_gradebook = {};
    if (m_markedCount > 0 && m_markedCount == m_files.size()) {
        const Result<QList<TeachersNote>> notes = TeachersNotes(m_store, m_exercise.id).read();
        if (!notes)
            Q_EMIT keepingFailed(notes.error().message);
        QList<TeachersNote> all = notes ? *notes : QList<TeachersNote>();
        m_gradebook = gradebookOf(m_exercise, m_files, m_roster, all + m_unkept);
    }
    Q_EMIT gradebookReplaced();
    Q_EMIT progressed();
}

void ClassMarking::setTeachersWord(qsizetype row, std::optional<double> score, const QString& comment)
{
    GradebookRow& changed = m_gradebook.rows[row];
    changed.teachersScore = score;
    changed.comment = comment;
    m_unkept.removeIf([&](const TeachersNote& note) { return note.learner == changed.key; });
    m_unkept.append(m_gradebook.noteOf(changed));
    if (!m_keeping.isActive())
        m_keeping.start();
    Q_EMIT rowChanged(row);
}

void ClassMarking::keepNotes()
{
    m_keeping.stop();
    for (; !m_unkept.isEmpty(); m_unkept.removeFirst()) {
        const Result<> kept = TeachersNotes(m_store, m_exercise.id).keep(m_unkept.first());
        if (!std::exchange(m_isKeepingFailing, !kept) && !kept)
            Q_EMIT keepingFailed(kept.error().message);
        if (!kept)
            return;
    }
}

} // namespace windfall
