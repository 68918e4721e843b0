#include "projects/classroom/marking/gradebook.h"

#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/class_layout.h"
#include "projects/classroom/marking/person_name.h"

#include <QCoreApplication>

namespace windfall {
namespace {

QString ownNameOf(const MarkedFile& file)
{
    return file.name.section(u'/', -1);
}

QString keyOfName(const QString& name)
{
    const QStringList orders = nameOrders(name);
    return orders.isEmpty() ? name : std::ranges::min(orders);
}

class Registrar {
    Q_DECLARE_TR_FUNCTIONS(Gradebook)

public:
    Registrar(const Exercise& exercise, const QList<MarkedFile>& files, const Roster& roster)
        : m_checks(exercise.checks()), m_roster(roster), m_book{.files = files},
          m_senders(sendersOf(
              files, roster, exercise.translations.value(exercise.title).inEveryLanguage() << exercise.title))
    {
        for (const Roster::Entry& entry : roster.entries())
            m_book.rows.append({.learner = entry.name, .id = entry.id, .key = keyOfName(entry.name)});
        // A school's own numbers have nothing to do with a platform's.
        m_hasPlatformIds =
            std::ranges::any_of(m_senders, [&](const Sender& sender) { return entryWithIdOf(sender) >= 0; });
        for (qsizetype file = 0; file < files.size(); ++file)
            rowFor(file).otherFiles.append(file);
        for (GradebookRow& row : m_book.rows)
            settle(row);
        std::ranges::stable_sort(m_book.rows.begin() + roster.entries().size(), m_book.rows.end(), {},
                                 [](const GradebookRow& row) {
                                     return std::tuple(row.standing, row.learner.isEmpty(),
                                                       sortingKey(row.learner));
                                 });
    }

    Gradebook withNotes(const QList<TeachersNote>& notes) const
    {
        Gradebook book = m_book;
        for (GradebookRow& row : book.rows)
            applyNotes(row, notes);
        return book;
    }

private:
    qsizetype entryWithIdOf(const Sender& sender) const
    {
        for (const qsizetype entry : sender.id.isEmpty() ? QList<qsizetype>() : m_roster.withId(sender.id)) {
            if (shareAWord(m_roster.entries()[entry].name, sender.name))
                return entry;
        }
        return -1;
    }

    GradebookRow& rowFor(qsizetype file)
    {
        const Sender& sender = m_senders[file];
        if (sender.name.isEmpty()) {
            const bool isWork = isMeantAsProject(m_book.files[file]);
            return m_book.rows.emplace_back(GradebookRow{
                .standing = isWork ? Standing::HandedIn : Standing::Stray,
                .key = m_book.files[file].name,
                .problems = isWork ? QStringList{tr("Nobody's name is on this file.")} : QStringList()});
        }
        // In a name that was misread, or is all signs, every sign counts.
        const bool isExact = m_book.files[file].hasGuessedName || squashedName(sender.name).isEmpty();
        const QString identity = (isExact ? sender.name : squashedName(sender.name)) + u'/' + sender.id;
        if (!m_rowsByIdentity.contains(identity))
            m_rowsByIdentity.insert(identity, findOrAddRow(sender));
        return m_book.rows[m_rowsByIdentity[identity]];
    }

    qsizetype findOrAddRow(const Sender& sender)
    {
        const QString key =
            sender.id.isEmpty() ? keyOfName(sender.name) : keyOfName(sender.name) + u'/' + sender.id;
        QList<qsizetype> entries = m_roster.named(sender.name);
        const qsizetype byId = entryWithIdOf(sender);
        if (byId >= 0)
            entries = {byId};
        else if (m_hasPlatformIds && !sender.id.isEmpty())
            entries.removeIf([this](qsizetype entry) { return !m_roster.entries()[entry].id.isEmpty(); });

        const auto isNamesake = [&](const Sender& other) {
            return other.id != sender.id && !other.id.isEmpty() && !sender.id.isEmpty()
                   && squashedName(other.name) == squashedName(sender.name);
        };
        const bool isClear = byId >= 0 || std::ranges::none_of(m_senders, isNamesake);
        if (entries.size() == 1 && isClear) {
            GradebookRow& row = m_book.rows[entries.first()];
            row.key = key;
            row.id = row.id.isEmpty() ? sender.id : row.id;
            return entries.first();
        }
        m_book.rows.append({.learner = sender.name, .id = sender.id, .key = key});
        if (!m_roster.entries().isEmpty())
            m_book.rows.last().problems.append(entries.isEmpty()
                                                   ? remarkOnStranger(sender)
                                                   : tr("Two learners have this name. Whose is it?"));
        return m_book.rows.size() - 1;
    }

    QString remarkOnStranger(const Sender& sender) const
    {
        QStringList alike;
        const QString own = withoutAccents(squashedName(sender.name));
        for (const Roster::Entry& entry : m_roster.entries()) {
            const auto overlaps = [&](const QString& order) {
                return order.startsWith(own) || own.contains(order);
            };
            if (std::ranges::any_of(nameOrders(withoutAccents(entry.name)), overlaps))
                alike.append(entry.name);
        }
        return alike.size() == 1 ? tr("Not on the roster. Is it %1?").arg(alike.first())
                                 : tr("Not on the roster.");
    }

    // The files of one download are dated within moments of one another, and then the numbers tell.
    std::strong_ordering compareAge(qsizetype one, qsizetype other) const
    {
        constexpr qint64 moment = 60;
        const auto rank = [this](qsizetype file) {
            return std::pair(!m_senders[file].isDraft, m_senders[file].version);
        };
        const qint64 later = m_book.files[one].changedAt - m_book.files[other].changedAt;
        if (rank(one) != rank(other))
            return rank(one) <=> rank(other);
        if (std::abs(later) <= moment && m_senders[one].copy != m_senders[other].copy)
            return m_senders[one].copy <=> m_senders[other].copy;
        return later <=> 0;
    }

    void settle(GradebookRow& row) const
    {
        if (row.otherFiles.isEmpty()) {
            row.standing = Standing::Missing;
            row.problems.append(tr("No file with this name was handed in."));
            return;
        }
        QList<qsizetype> projects = row.otherFiles;
        projects.removeIf([this](qsizetype file) { return !isMeantAsProject(m_book.files[file]); });
        if (projects.isEmpty())
            return settleWithoutProject(row);

        const auto isUnreadable = [this](qsizetype file) {
            return m_book.files[file].verdict.problem == Problem::Unreadable;
        };
        const auto isOlder = [&](qsizetype one, qsizetype other) {
            const std::strong_ordering order = compareAge(one, other);
            return std::is_eq(order) ? scoreOf(one) < scoreOf(other) : std::is_lt(order);
        };
        row.file = std::ranges::max(projects, isOlder);
        const qsizetype newest = row.file;
        projects.removeIf([&](qsizetype file) { return isUnreadable(file) || m_senders[file].isDraft; });
        if (!projects.isEmpty())
            row.file = std::ranges::max(projects, isOlder);
        if (row.file != newest)
            row.problems.append(tr("The newest file, \"%1\", is damaged. These marks are for an earlier one.")
                                    .arg(ownNameOf(m_book.files[newest])));
        for (const qsizetype rival : std::as_const(projects)) {
            if (std::is_eq(compareAge(rival, row.file)) && scoreOf(rival) != scoreOf(row.file)) {
                row.problems.append(tr("\"%1\" is just as new, and gets %2.")
                                        .arg(ownNameOf(m_book.files[rival]), roundedText(scoreOf(rival))));
                break;
            }
        }
        row.otherFiles.removeOne(row.file);
        judge(row);
    }

    void settleWithoutProject(GradebookRow& row) const
    {
        row.file = row.otherFiles.takeFirst();
        const MarkedFile& file = m_book.files[row.file];
        if (row.standing != Standing::Stray)
            row.problems.append(tr("No project was handed in."));
        // Why a picture or an essay cannot be opened as a project is of no interest.
        const bool mayHoldWork =
            isExercisePath(file.name) || file.name.endsWith(u".zip") || !ownNameOf(file).contains(u'.');
        row.problems.append(mayHoldWork && file.verdict.problem == Problem::Unreadable
                                ? file.verdict.problemText()
                                : tr("\"%1\" is not a project.").arg(ownNameOf(file)));
    }

    void judge(GradebookRow& row) const
    {
        const MarkedFile& file = m_book.files[row.file];
        row.problems += file.verdict.remarks();
        if (file.hasGuessedName)
            row.problems.append(tr("The letters of this name may be wrong."));
        if (!file.verdict.learner.isEmpty() && !shareAWord(file.verdict.learner, row.learner))
            row.problems.append(tr("It was saved by someone called \"%1\".").arg(file.verdict.learner));
        if (m_senders[row.file].isDraft)
            row.problems.append(tr("This is a draft, which was not handed in. It would get %1.")
                                    .arg(roundedText(scoreOf(row.file))));
        else if (file.verdict.isJudged())
            row.checkedScore = scoreOf(row.file);
    }

    double scoreOf(qsizetype file) const { return m_book.files[file].verdict.score(m_checks); }

    void applyNotes(GradebookRow& row, const QList<TeachersNote>& notes) const
    {
        const QByteArray counted = m_book.noteOf(row).fingerprint;
        // Another class may have an Ada too, so a first name alone needs a file in common.
        const bool isWellKnown = !row.id.isEmpty() || looksLikeName(row.learner);
        const TeachersNote* same = nullptr;
        const TeachersNote* earlier = nullptr;
        for (const TeachersNote& note : notes) {
            const auto isItsFile = [&](qsizetype file) {
                return m_book.files[file].verdict.fingerprint == note.fingerprint;
            };
            if (note.learner == row.key && note.fingerprint == counted)
                same = &note;
            else if (note.learner == row.key
                     && (isWellKnown || std::ranges::any_of(row.otherFiles, isItsFile)))
                earlier = &note;
        }
        if (same) {
            row.teachersScore = same->score;
            row.comment = same->comment;
            return;
        }
        if (earlier)
            row.comment = earlier->comment;
        if (earlier && earlier->score)
            row.problems.append(tr("You gave %1 before this work came. Does that still hold?")
                                    .arg(roundedText(*earlier->score)));
    }

    QList<Check> m_checks;
    const Roster& m_roster;
    Gradebook m_book;
    QList<Sender> m_senders;
    QHash<QString, qsizetype> m_rowsByIdentity;
    bool m_hasPlatformIds = false;
};

} // namespace

QStringList Gradebook::otherFilesOf(const GradebookRow& row) const
{
    QStringList names;
    for (const qsizetype file : row.otherFiles)
        names.append(files[file].name);
    return names;
}

QString Gradebook::labelOf(const GradebookRow& row) const
{
    return row.learner.isEmpty() ? ownNameOf(files[row.file]) : row.learner;
}

TeachersNote Gradebook::noteOf(const GradebookRow& row) const
{
    return {row.key, row.file < 0 ? QByteArray() : files[row.file].verdict.fingerprint, row.teachersScore,
            row.comment};
}

Gradebook gradebookOf(const Exercise& exercise, const QList<MarkedFile>& files, const Roster& roster,
                      const QList<TeachersNote>& notes)
{
    return Registrar(exercise, files, roster).withNotes(notes);
}

} // namespace windfall
