#include "app/features/editor/fields/choice_menu.h"

#include "app/ui/icons.h"

#include <QLineEdit>
#include <QListWidget>

namespace windfall {

ChoiceMenu::ChoiceMenu(QList<Choice> choices, QStringList commands, QString currentValue,
                       const BlockColours& colours)
    : FilterList(tr("Type to search")), m_choices(std::move(choices)), m_commands(std::move(commands)),
      m_currentValue(std::move(currentValue)), m_ink(colours.text)
{
    setStyleSheet(
        QStringLiteral("QListView { background: transparent; border: none; color: %1; font-weight: 700; }"
                       "QListView::item:hover { background: rgba(0, 0, 0, 25); }"
                       "QListView::item:selected { background: rgba(0, 0, 0, 55); color: %1; }"
                       "QScrollBar::handle { background: %2; }"
                       "QLineEdit { border-color: %2; padding: 2px 4px; }")
            .arg(colours.text.name(), colours.edge.name()));
    list().setUniformItemSizes(true);
    list().setIconSize({14, 14});
    showMatches();

    QFont bold = font();
    bold.setBold(true);
    int widest = 0;
    for (int row = 0; row < list().count(); ++row)
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(list().item(row)->text().left(60)));
    setFixedWidth(std::clamp(widest + 56, 150, 320));

    connect(&box(), &QLineEdit::textChanged, this, &ChoiceMenu::showMatches);
    connect(this, &FilterList::chosen, this, [this](int row) {
        if (row < m_matches.size())
            Q_EMIT picked(m_matches[row]);
        else
            Q_EMIT commanded(int(row - m_matches.size()));
    });
}

void ChoiceMenu::showMatches()
{
    const QString wanted = box().text().trimmed();
    const auto rank = [&](const Choice& choice) {
        return choice.label.startsWith(wanted, Qt::CaseInsensitive) ? int(choice.label.size() > wanted.size())
                                                                    : 2;
    };
    m_matches = m_choices;
    m_matches.removeIf(
        [&](const Choice& choice) { return !choice.label.contains(wanted, Qt::CaseInsensitive); });
    if (!wanted.isEmpty())
        std::ranges::stable_sort(m_matches, {}, rank);

    QPixmap blank(list().iconSize());
    blank.fill(Qt::transparent);
    list().clear();
    int current = 0;
    for (const Choice& choice : std::as_const(m_matches)) {
        const bool isCurrent = choice.value == m_currentValue;
        if (isCurrent && wanted.isEmpty())
            current = list().count();
        list().addItem(
            new QListWidgetItem(isCurrent ? themeIcon("check", m_ink) : QIcon(blank), choice.label));
    }
    for (const QString& command : std::as_const(m_commands))
        list().addItem(new QListWidgetItem(blank, command));
    list().setCurrentRow(m_matches.isEmpty() && !wanted.isEmpty() ? -1 : current);
    fitRows(250);
    Q_EMIT resized();
}

} // namespace windfall
