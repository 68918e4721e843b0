#pragma once

#include "app/features/editor/fields/filter_list.h"
#include "app/features/editor/layout/block_style.h"
#include "app/features/editor/names/choices.h"

namespace windfall {

// A block's drop-down in the block's own colours, which narrows as one types.
class ChoiceMenu : public FilterList {
    Q_OBJECT

public:
    // Commands, such as "New message…", come after the choices whatever is typed.
    ChoiceMenu(QList<Choice> choices, QStringList commands, QString currentValue,
               const BlockColours& colours);

Q_SIGNALS:
    void picked(const windfall::Choice& choice);
    void commanded(int command);
    void resized();

private:
    void showMatches();

    QList<Choice> m_choices;
    QList<Choice> m_matches;
    QStringList m_commands;
    QString m_currentValue;
    QColor m_ink;
};

} // namespace windfall
