#include "app/features/classroom/authoring/step_list.h"

#include "app/features/classroom/authoring/step_editor.h"
#include "app/features/classroom/panel_widgets.h"

#include <QBoxLayout>

namespace windfall {

StepList::StepList(const QList<ExerciseStep>& steps, QWidget* parent)
    : QWidget(parent), m_column(new QVBoxLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_column);
    for (const ExerciseStep& step : steps.isEmpty() ? QList<ExerciseStep>(1) : steps)
        addRow(step);
    QPushButton* add = namedButton("addStep", tr("Add a step"), Role::Quiet, "plus");
    layout->addWidget(add, 0, Qt::AlignLeft);
    layout->addStretch();
    connect(add, &QPushButton::clicked, this, [this, add] {
        addRow({});
        // Tab takes new widgets last, after the dialog's own buttons.
        QWidget* previous = nullptr;
        for (const Row& row : std::as_const(m_rows)) {
            for (QWidget* widget : row.widget->findChildren<QWidget*>()) {
                if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->window() == window()
                    && !widget->focusProxy())
                    setTabOrder(std::exchange(previous, widget), widget);
            }
        }
        setTabOrder(previous, add);
        m_rows.last().editor->setFocus();
    });
}

void StepList::addRow(const ExerciseStep& step)
{
    const Row row{new QWidget, new StepEditor(step)};
    QToolButton* up = iconButton("up", tr("Move this step up"));
    QToolButton* remove = iconButton("delete", tr("Delete this step"));
    up->setObjectName("moveStepUp");
    connect(up, &QToolButton::clicked, this, [this, row] { moveUp(row.widget); });
    connect(remove, &QToolButton::clicked, this, [this, row] {
        m_rows.removeAt(indexOf(row.widget));
        row.widget->deleteLater();
    });
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(row.editor, 1);
    for (QWidget* button : {up, remove})
        line->addWidget(button, 0, Qt::AlignTop);
    m_column->addWidget(row.widget);
    m_rows.append(row);
}

qsizetype StepList::indexOf(const QWidget* widget) const
{
    return std::ranges::find(m_rows, widget, &Row::widget) - m_rows.begin();
}

// The contents change places, so that the order of Tab stays that of the rows.
void StepList::moveUp(const QWidget* widget)
{
    const qsizetype index = indexOf(widget);
    if (index == 0)
        return;
    const ExerciseStep moved = m_rows[index].editor->step();
    m_rows[index].editor->setStep(m_rows[index - 1].editor->step());
    m_rows[index - 1].editor->setStep(moved);
}

QList<ExerciseStep> StepList::steps() const
{
    QList<ExerciseStep> steps;
    for (const Row& row : m_rows) {
        if (const ExerciseStep step = row.editor->step(); !step.text.isEmpty())
            steps.append(step);
    }
    return steps;
}

} // namespace windfall
