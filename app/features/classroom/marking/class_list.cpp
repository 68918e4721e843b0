#include "app/features/classroom/marking/class_list.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/checks/miss_text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace windfall {
namespace {

constexpr int rowRole = Qt::UserRole; // A heading has none.

class LearnerDelegate : public QStyledItemDelegate {
public:
    LearnerDelegate(const ClassMarking& marking, QListWidget* list)
        : QStyledItemDelegate(list), m_marking(marking), m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const int width = m_list->viewport()->width() - 2 * padding;
        const GradebookRow* row = rowAt(index);
        if (!row)
            return {width, heightOf(index.data().toString(), m_headingFont, width) + 2 * padding};
        const int below = row->problems.isEmpty() ? 0 : heightOf(problemsOf(*row), m_smallFont, width) + 4;
        return {width, lineHeight + below};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ThemeColours& colours = themeColours();
        const QRect area = option.rect.adjusted(padding, 0, -padding, 0);
        painter->save();
        if (const GradebookRow* row = rowAt(index)) {
            option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                                  option.widget);
            paintLine(*painter, {area.topLeft(), QSize(area.width(), lineHeight)}, *row);
            painter->setFont(m_smallFont);
            painter->setPen(row->standing == Standing::HandedIn ? colours.danger : colours.mutedText);
            painter->drawText(area.adjusted(0, lineHeight - 3, 0, 0), Qt::TextWordWrap, problemsOf(*row));
        } else {
            painter->setFont(m_headingFont);
            painter->setPen(colours.accent);
            painter->drawText(area.adjusted(0, 0, 0, -3), Qt::TextWordWrap | Qt::AlignBottom,
                              index.data().toString());
        }
        painter->restore();
    }

private:
    static constexpr int padding = 8;
    static constexpr int lineHeight = 30;

    // The pane beside the list has them all.
    static QString problemsOf(const GradebookRow& row)
    {
        constexpr qsizetype mostLetters = 200;
        const QString all = row.problems.join(u' ').simplified();
        return all.size() > mostLetters ? all.left(mostLetters) + u'…' : all;
    }

    static int heightOf(const QString& text, const QFont& font, int width)
    {
        return QFontMetrics(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
    }

    const GradebookRow* rowAt(const QModelIndex& index) const
    {
        const QVariant row = index.data(rowRole);
        const QList<GradebookRow>& rows = m_marking.gradebook().rows;
        return row.isValid() && row.toInt() < rows.size() ? &rows[row.toInt()] : nullptr;
    }

    void paintLine(QPainter& painter, QRect line, const GradebookRow& row) const
    {
        constexpr int markWidth = 40;
        constexpr int side = 14;
        constexpr qsizetype mostTicks = 8;
        const QRect whole = line;
        const std::optional<double> score = row.score();
        painter.setFont(interfaceFont(14, QFont::Bold));
        painter.setPen(row.teachersScore ? themeColours().accent : themeColours().text);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                         score ? roundedText(*score) : QStringLiteral("–"));
        line.setRight(line.right() - markWidth);
        const auto addIcon = [&](const QIcon& icon) {
            icon.paint(&painter, inReadingOrder(
                                     whole, {line.right() - side, line.center().y() - side / 2, side, side}));
            line.setRight(line.right() - side - 2);
        };
        const QList<CheckResult> results =
            row.checkedScore ? m_marking.gradebook().fileOf(row)->verdict.results : QList<CheckResult>();
        for (qsizetype index = results.size() > mostTicks ? -1 : results.size() - 1; index >= 0; --index)
            addIcon(results[index].passed ? m_tick : m_cross);
        line.setRight(line.right() - 6);
        if (row.teachersScore || !row.comment.isEmpty())
            addIcon(m_pencil);
        painter.setFont(interfaceFont(14));
        painter.setPen(themeColours().text);
        painter.drawText(inReadingOrder(whole, line), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(m_marking.gradebook().labelOf(row), Qt::ElideMiddle,
                                                          line.width() - 4));
    }

    const ClassMarking& m_marking;
    QListWidget* m_list;
    QFont m_headingFont = interfaceFont(13, QFont::Bold);
    QFont m_smallFont = interfaceFont(12);
    QIcon m_tick = themeIcon("check", themeColours().success);
    QIcon m_cross = themeIcon("close", themeColours().danger);
    QIcon m_pencil = themeIcon("rename", themeColours().accent);
};

} // namespace

ClassList::ClassList(const ClassMarking& marking, QWidget* parent) : QListWidget(parent), m_marking(marking)
{
    setAccessibleName(tr("The class"));
    setItemDelegate(new LearnerDelegate(marking, this));
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming would change the wrapping of the rows.
    connect(&marking, &ClassMarking::gradebookReplaced, this, &ClassList::refill);
    connect(&marking, &ClassMarking::rowChanged, this, [this] {
        describe(*currentItem());
        viewport()->update();
    });
}

void ClassList::setOrder(Order order)
{
    m_order = order;
    refill();
}

qsizetype ClassList::chosenRow() const
{
    const QVariant row = currentItem() ? currentItem()->data(rowRole) : QVariant();
    return row.isValid() && row.toInt() < m_marking.gradebook().rows.size() ? row.toInt() : -1;
}

void ClassList::step(int direction)
{
    for (int index = currentRow() + direction; item(index); index += direction) {
        if (item(index)->data(rowRole).isValid())
            return setCurrentRow(index);
    }
}

void ClassList::refill()
{
    clear();
    const QList<GradebookRow>& rows = m_marking.gradebook().rows;
    QMap<Standing, QList<qsizetype>> byStanding;
    for (qsizetype row = 0; row < rows.size(); ++row)
        byStanding[rows[row].standing].append(row);
    QList<qsizetype>& handedIn = byStanding[Standing::HandedIn];
    if (m_order == Order::ByMark)
        std::ranges::stable_sort(handedIn, {}, [&](qsizetype row) { return rows[row].score().value_or(-1); });
    if (m_order == Order::ByMiss)
        addByMiss(handedIn);
    else
        addGroup({}, handedIn);
    addGroup(tr("Missing"), byStanding[Standing::Missing]);
    addGroup(tr("Other files"), byStanding[Standing::Stray]);
    setCurrentRow(-1);
    step(1);
}

// By the first miss, since the later ones often follow from it.
void ClassList::addByMiss(const QList<qsizetype>& rows)
{
    struct Group {
        Expectation miss;
        QList<qsizetype> rows;
    };
    const Gradebook& book = m_marking.gradebook();
    QList<Group> groups;
    QList<qsizetype> perfect;
    QList<qsizetype> unclear;
    for (const qsizetype row : rows) {
        const Verdict& verdict = book.fileOf(book.rows[row])->verdict;
        const std::optional<Expectation> miss =
            verdict.results.value(verdict.checkToExplain(m_marking.exercise().checks())).expected;
        if (!book.rows[row].checkedScore || !miss) {
            (book.rows[row].checkedScore && verdict.isPerfect() ? perfect : unclear).append(row);
        } else if (const auto group = std::ranges::find(groups, *miss, &Group::miss); group != groups.end()) {
            group->rows.append(row);
        } else {
            groups.append({*miss, {row}});
        }
    }
    std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.rows.size(); });
    const MissText text(m_marking.exercise(), interfaceLanguage());
    for (const Group& group : std::as_const(groups))
        addGroup(tr("Missed: %1").arg(text.expected(group.miss)), group.rows);
    addGroup(tr("Could not be checked"), unclear);
    addGroup(tr("Full marks"), perfect);
}

void ClassList::addGroup(const QString& heading, const QList<qsizetype>& rows)
{
    if (!heading.isEmpty() && !rows.isEmpty()) {
        //: A heading, and how many are under it.
        (new QListWidgetItem(tr("%1 (%2)").arg(heading, QString::number(rows.size())), this))
            ->setFlags(Qt::NoItemFlags);
    }
    for (const qsizetype row : rows) {
        auto* entry = new QListWidgetItem(this);
        entry->setData(rowRole, int(row));
        describe(*entry);
    }
}

// For screen readers, and for finding a name by typing it.
void ClassList::describe(QListWidgetItem& item) const
{
    const Gradebook& book = m_marking.gradebook();
    const GradebookRow& row = book.rows[item.data(rowRole).toInt()];
    const std::optional<double> score = row.score();
    QStringList words =
        QStringList{book.labelOf(row), score ? roundedText(*score) : QString()} + row.problems;
    words.removeAll(QString());
    item.setText(words.join(u", "));
}

} // namespace windfall
