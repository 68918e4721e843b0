#include "projects/classroom/marking/roster.h"

#include "interpreter/measuring/csv.h"
#include "projects/classroom/marking/person_name.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace windfall {
namespace {

constexpr qsizetype mostRosterBytes = 5 << 20;
constexpr qsizetype mostRowsAboveHeadings = 30;

struct RosterText {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

QString digitsOf(QString id)
{
    static const QRegularExpression notDigits(R"(\D+)");
    return id.remove(notDigits);
}

// Where the headings are, and what they say is in each column.
struct RosterColumns {
    qsizetype whole = -1;
    qsizetype given = -1;
    qsizetype family = -1;
    qsizetype id = -1;

    static RosterColumns in(const QStringList& row)
    {
        static const QRegularExpression bracketed(R"(\s*[(\[（].*)");
        QStringList headings;
        for (QString cell : row)
            headings.append(withoutAccents(squashedName(cell.remove(bracketed))));
        const auto find = [&](const QString& names) {
            for (const QString& name : names.split(u' ')) {
                if (headings.contains(name))
                    return headings.indexOf(name);
            }
            return qsizetype(-1);
        };
        return {
            .whole =
                find("fullname studentname learnername pupilname displayname name names student students "
                     "learner pupil 姓名 學生姓名 学生姓名 全名 學生 学生 nombrecompleto estudiante alumno "
                     "vollstandigername schuler الاسمالكامل اسمالطالب الاسم الطالب"),
            .given = find("firstname givenname forename first 名 名字 nombre vorname الاسمالاول"),
            .family = find("lastname surname familyname last 姓 姓氏 apellido apellidos nachname اسمالعايلة"),
            .id =
                find("identifier id studentid idnumber 識別碼 识别码 標識符 标识符 學號 学号 identificador")};
    }

    bool hasNames() const { return whole >= 0 || given >= 0 || family >= 0; }

    // Beside one part of the name, "Name" means the other.
    QString nameIn(const QStringList& row) const
    {
        if (given < 0 && family < 0)
            return row.value(whole).simplified();
        const QString first = row.value(given >= 0 ? given : whole).simplified();
        const QString last = row.value(family >= 0 ? family : whole).simplified();
        if (given < 0 && first.endsWith(u' ' + last))
            return first;
        if (family < 0 && last.startsWith(first + u' '))
            return last;
        const auto isHan = [](const QString& part) {
            return !part.isEmpty() && part[0].script() == QChar::Script_Han;
        };
        return isHan(first) && isHan(last) ? last + first : (first + u' ' + last).trimmed();
    }
};

bool isLearner(const QString& name)
{
    static const QRegularExpression other(
        R"(^(date|points(possible)?|studenttest|teststudent|(grand|sub)?total|sum|(class)?average|mean|總計|总计|合計|合计|平均|)\d*$)");
    return !other.match(squashedName(name)).hasMatch() && !name.startsWith(u'#');
}

std::optional<Roster> rosterUnderHeadings(const QList<QStringList>& rows)
{
    // A title above may be "Students", so the row with the most headings wins.
    qsizetype top = -1;
    qsizetype mostCells = 0;
    for (qsizetype index = 0; index < std::min(rows.size(), mostRowsAboveHeadings); ++index) {
        const qsizetype cells = rows[index].size() - rows[index].count(QString());
        if (cells > mostCells && RosterColumns::in(rows[index]).hasNames())
            std::tie(top, mostCells) = std::pair(index, cells);
    }
    if (top < 0)
        return std::nullopt;
    const RosterColumns columns = RosterColumns::in(rows[top]);
    Roster roster;
    for (const QStringList& row : rows.sliced(top + 1)) {
        if (const QString name = columns.nameIn(row); isLearner(name) && name != columns.nameIn(rows[top]))
            roster.add({name, row.value(columns.id).trimmed()});
    }
    return roster;
}

// A name on each line, perhaps as "Birch, Ada". Anything else in it leaves the names in doubt.
std::optional<Roster> rosterOfLines(const QList<QStringList>& rows)
{
    static const QRegularExpression notOfName(R"([\d@;\t])");
    Roster roster;
    for (QStringList row : rows) {
        row.removeIf([](const QString& cell) { return cell.trimmed().isEmpty(); });
        if (row.size() > 2 || row.join(u',').contains(notOfName))
            return std::nullopt;
        if (const QString name = row.join(u", ").simplified(); isLearner(name))
            roster.add({name, {}});
    }
    return roster;
}

QList<qsizetype> entriesUnder(const QMultiHash<QString, qsizetype>& index, const QStringList& keys)
{
    QList<qsizetype> found;
    for (const QString& key : keys)
        found += index.values(key);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace

void Roster::add(const Entry& entry)
{
    // One learner in two sections has two rows.
    if (!entry.id.isEmpty()
        && std::ranges::any_of(withId(entry.id), [&](qsizetype at) { return m_entries[at] == entry; }))
        return;
    const qsizetype index = m_entries.size();
    m_entries.append(entry);
    m_byName.insert(squashedName(entry.name), index);
    for (const QString& order : nameOrders(entry.name)) {
        m_byOrder.insert(order, index);
        m_byPlainOrder.insert(withoutAccents(order), index);
    }
    if (!digitsOf(entry.id).isEmpty())
        m_byId.insert(digitsOf(entry.id), index);
}

QList<qsizetype> Roster::named(const QString& name) const
{
    QList<qsizetype> found = entriesUnder(m_byName, {squashedName(name)});
    if (found.isEmpty())
        found = entriesUnder(m_byOrder, nameOrders(name));
    return found.isEmpty() ? entriesUnder(m_byPlainOrder, nameOrders(withoutAccents(name))) : found;
}

QList<qsizetype> Roster::withId(const QString& id) const
{
    return entriesUnder(m_byId, {digitsOf(id)});
}

Result<Roster> readRoster(const UserFile& file, const QString& namesIn)
{
    const auto refusal = [&](const QString& why) {
        //: %2 is a whole sentence that calls the file "it".
        return Error{RosterText::tr("The roster \"%1\" cannot be read. %2").arg(file.name, why)};
    };
    if (file.bytes.size() > mostRosterBytes)
        return refusal(RosterText::tr("It is larger than %1 MB.").arg(mostRosterBytes >> 20));
    // The same download may have names in Big5 and a roster in Unicode.
    const Result<QString> text = tableText(file.bytes, namesIn);
    if (!text)
        return refusal(text.error().message);
    if (text->count(u'\n') > mostTableRows)
        return refusal(tooManyRows().message);

    // The right separator is the one that shows the most headings, and with one column any will do.
    std::optional<Roster> roster;
    qsizetype mostColumns = 0;
    for (const QChar separator : QStringView(u",;\t|")) {
        const QList<QStringList> rows = readTable(*text, separator);
        const qsizetype columns = rows.isEmpty() ? 0 : rows[rows.size() / 2].size();
        if (std::optional<Roster> found =
                columns > mostColumns || !roster ? rosterUnderHeadings(rows) : std::nullopt)
            std::tie(roster, mostColumns) = std::pair(found, columns);
    }
    if (!roster)
        roster = rosterOfLines(readTable(*text, u','));
    if (!roster) {
        return refusal(
            RosterText::tr("It has no column called \"Name\", or \"First name\" and \"Last name\". Give "
                           "the names such a heading."));
    }
    if (roster->entries().isEmpty())
        return refusal(RosterText::tr("There are no names in it."));
    return *roster;
}

} // namespace windfall
