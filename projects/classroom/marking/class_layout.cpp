#include "projects/classroom/marking/class_layout.h"

#include "projects/classroom/marking/person_name.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace windfall {
namespace {

constexpr QLatin1String dash(" - ");

std::optional<Sender> senderOnPlatform(const QString& path)
{
    static const QRegularExpression moodle(R"((?:^|/)([^/]+?)_(\d+)_assign(?:submission|feedback)_)");
    static const QRegularExpression canvas(
        R"((?:^|/)([^/_\s]+)_(?:LATE_|late_)?(\d+)_(?:(\d{3,})_|(?:text|link)\.html$))");
    static const QRegularExpression teams(R"((?:^|/)(?:Submitted|(Working)) files/([^/]+)/)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = moodle.match(path); match.hasMatch())
        return Sender{match.captured(1), match.captured(2)};
    if (const QRegularExpressionMatch match = teams.match(path); match.hasMatch())
        return Sender{.name = match.captured(2), .isDraft = match.hasCaptured(1)};
    if (const QRegularExpressionMatch match = canvas.match(path); match.hasMatch())
        return Sender{match.captured(1), match.captured(2), match.captured(3).toLongLong()};
    return std::nullopt;
}

// Without its endings, and without what a computer adds to a copy.
QString stemOf(QString name)
{
    static const QRegularExpression endings(R"((\.[A-Za-z][A-Za-z0-9]{1,3}|\.exercise)+$)");
    static const QRegularExpression copyMark(R"( ?\(\d+\)| (- )?(copy( \d+)?|副本|複製|Kopie|copia)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return name.remove(endings).remove(copyMark).simplified();
}

int copyNumberIn(const QString& name)
{
    static const QRegularExpression number(R"(\((\d{1,4})\))");
    return number.match(name).captured(1).toInt();
}

class ClassLayout {
public:
    ClassLayout(const QList<MarkedFile>& files, const Roster& roster, const QStringList& titles)
        : m_files(files), m_roster(roster), m_senders(files.size())
    {
        for (const QString& title :
             titles
                 + QString("Scratch Project|My project|Untitled|Project|Screenshot|Screen Shot|"
                           "Scratch作品|Scratch專案|我的專案|我的作品|未命名")
                       .split(u'|'))
            m_nobodysNames.append(squashedName(title));

        static const QRegularExpression version(R"(/(?:Version|Versión|版本) ?(\d+)/)");
        QList<qsizetype> unplaced;
        for (qsizetype index = 0; index < files.size(); ++index) {
            const QString path = files[index].name.normalized(QString::NormalizationForm_C);
            m_paths.append(path.split(u'/', Qt::SkipEmptyParts));
            if (const std::optional<Sender> sender = senderOnPlatform(path))
                m_senders[index] = *sender;
            else if (!m_paths.last().isEmpty())
                unplaced.append(index);
            m_senders[index].version += version.match(path).captured(1).toInt();
            m_senders[index].copy = copyNumberIn(path);
        }
        placeIn(unplaced, 0);
    }

    const QList<Sender>& senders() const { return m_senders; }

private:
    bool isOnRoster(const QString& text) const { return !m_roster.named(text).isEmpty(); }
    bool isNobodys(const QString& text) const
    {
        static const QRegularExpression number(R"(\d+$)");
        return m_nobodysNames.contains(squashedName(text))
               || m_nobodysNames.contains(squashedName(text).remove(number));
    }
    bool isPerson(const QString& text) const
    {
        return isOnRoster(text) || (looksLikeName(text) && !isNobodys(text));
    }

    // The folders and files at one level of the paths.
    void placeIn(const QList<qsizetype>& files, qsizetype depth)
    {
        QMap<QString, QList<qsizetype>> folders;
        QList<qsizetype> loose;
        for (const qsizetype file : files)
            (depth + 1 < m_paths[file].size() ? folders[m_paths[file][depth]] : loose).append(file);
        const bool isOnlyFolder =
            folders.size() == 1
            && std::ranges::none_of(
                loose, isMeantAsProject, [&](qsizetype at) -> auto& { return m_files[at]; });
        for (const auto& [folder, inside] : folders.asKeyValueRange()) {
            if (holdsAClass(stemOf(folder), inside, depth + 1, isOnlyFolder)) {
                placeIn(inside, depth + 1);
                continue;
            }
            for (const qsizetype file : inside)
                m_senders[file].name = isPerson(stemOf(folder)) || m_files[file].verdict.learner.isEmpty()
                                           ? stemOf(folder)
                                           : m_files[file].verdict.learner;
        }
        placeLoose(loose);
    }

    // Or else it is one learner's.
    bool holdsAClass(const QString& folder, const QList<qsizetype>& files, qsizetype depth,
                     bool isOnlyFolder) const
    {
        if (isOnRoster(folder))
            return false;
        QSet<QString> people;
        QSet<QString> signers;
        bool hasSubfolders = false;
        for (const qsizetype file : files) {
            const bool isInSubfolder = depth + 1 < m_paths[file].size();
            hasSubfolders = hasSubfolders || isInSubfolder;
            if (!isInSubfolder && !isMeantAsProject(m_files[file]))
                continue;
            for (const QString& piece : stemOf(m_paths[file][depth]).split(dash)) {
                if (isOnRoster(piece))
                    return true;
                if (isPerson(piece))
                    people.insert(piece);
            }
            if (!m_files[file].verdict.learner.isEmpty())
                signers.insert(m_files[file].verdict.learner);
        }
        if (isOnlyFolder && (hasSubfolders || !isPerson(folder) || people.size() > 1))
            return true;
        return people.size() >= (isPerson(folder) ? 4 : 2) || (signers.size() > 1 && !isPerson(folder));
    }

    void placeLoose(const QList<qsizetype>& files)
    {
        // Google Classroom writes "title - Name", and a teacher's rule is as often "Name - title".
        QSet<QString> first;
        QSet<QString> last;
        for (const qsizetype file : files) {
            const QStringList pieces = stemOf(m_paths[file].last()).split(dash);
            if (pieces.size() > 1 && isPerson(pieces.first()))
                first.insert(pieces.first());
            if (pieces.size() > 1 && isPerson(pieces.last()))
                last.insert(pieces.last());
        }
        QSet<QString> owners;
        for (const qsizetype file : files) {
            const QString stem = stemOf(m_paths[file].last());
            const QString piece =
                first.size() > last.size() ? stem.section(dash, 0, 0) : stem.section(dash, -1);
            m_senders[file].name =
                nameOfLoose(m_files[file], first.isEmpty() && last.isEmpty() ? stem : piece, stem);
            if (isMeantAsProject(m_files[file]))
                owners.insert(squashedName(m_senders[file].name));
        }
        // A picture or an essay is somebody's only if it bears a name.
        for (const qsizetype file : files) {
            QString& name = m_senders[file].name;
            if (!isPerson(name) && !owners.contains(squashedName(name)))
                name.clear();
        }
    }

    QString nameOfLoose(const MarkedFile& file, const QString& likeliest, const QString& stem) const
    {
        const QString& signedBy = file.verdict.learner;
        for (const QString& text : QStringList{stem} + stem.split(dash) + QStringList{signedBy}) {
            if (isOnRoster(text))
                return text;
        }
        // Without a roster, "Falling Ball" cannot be told from a name, so the file's own word goes first.
        if (!signedBy.isEmpty() && !(isPerson(likeliest) && shareAWord(likeliest, signedBy)))
            return signedBy;
        return isNobodys(likeliest) ? QString() : likeliest;
    }

    const QList<MarkedFile>& m_files;
    const Roster& m_roster;
    QStringList m_nobodysNames;
    QList<QStringList> m_paths;
    QList<Sender> m_senders;
};

} // namespace

bool isMeantAsProject(const MarkedFile& file)
{
    static const QRegularExpression scratchEnding(R"(\.sb[23]?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherEnding(R"(\.(?!zip$|json$)\w{2,8}$)",
                                                QRegularExpression::CaseInsensitiveOption);
    const Problem problem = file.verdict.problem;
    return file.name.contains(scratchEnding)
           || (problem != Problem::Unreadable
               && (problem != Problem::MissingSprite || !file.name.contains(otherEnding)));
}

QList<Sender> sendersOf(const QList<MarkedFile>& files, const Roster& roster, const QStringList& titles)
{
    return ClassLayout(files, roster, titles).senders();
}

} // namespace windfall
