#include "app/features/classroom/authoring/step_list.h"

#include "app/features/classroom/panel_widgets.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/writer.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace windfall {
namespace {

QString wordsOn(const BlockSpec& spec)
{
    static const QRegularExpression notation(R"( v(?=[\])])| ::.*|@)");
    return writeStack({makeBlock(spec)}, BlockLanguage::forLocale(interfaceLanguage()))
        .section(u'\n', 0, 0)
        .remove(notation);
}

QComboBox* blockMenu(const QString& chosen)
{
    auto* menu = new QComboBox;
    menu->setObjectName("pointedBlock");
    menu->setAccessibleName(StepList::tr("The block that this step points at"));
    menu->setFixedWidth(220);
    menu->setMaxVisibleItems(16);
    menu->addItem(StepList::tr("Points at no block"));
    for (const std::shared_ptr<const Category>& category : Catalogue::standard().categories()) {
        menu->insertSeparator(menu->count());
        for (const BlockSpec& spec : category->blocks) {
            if ((!spec.hidden && !category->isExtension) || spec.opcode == chosen)
                menu->addItem(wordsOn(spec), spec.opcode);
        }
    }
    menu->setCurrentIndex(std::max(menu->findData(chosen), 0));
    return menu;
}

} // namespace

QPlainTextEdit* sentenceField(const QString& text, const QString& accessibleName)
{
    auto* field = new QPlainTextEdit(text);
    field->setAccessibleName(accessibleName);
    field->setTabChangesFocus(true);
    field->setFixedHeight(58);
    return field;
}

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
            for (QWidget* widget : row.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                setTabOrder(std::exchange(previous, widget), widget);
        }
        setTabOrder(previous, add);
        m_rows.last().text->setFocus();
    });
}

void StepList::addRow(const ExerciseStep& step)
{
    const Row row{new QWidget, sentenceField(step.text, tr("A step")), blockMenu(step.block)};
    row.text->setObjectName("stepText");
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
    line->addWidget(row.text, 1);
    for (QWidget* widget : QList<QWidget*>{row.block, up, remove})
        line->addWidget(widget);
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
    const Row& lower = m_rows[index];
    const Row& upper = m_rows[index - 1];
    const ExerciseStep moved{lower.text->toPlainText(), lower.block->currentData().toString()};
    lower.text->setPlainText(upper.text->toPlainText());
    lower.block->setCurrentIndex(std::max(lower.block->findData(upper.block->currentData()), 0));
    upper.text->setPlainText(moved.text);
    upper.block->setCurrentIndex(std::max(upper.block->findData(moved.block), 0));
}

QList<ExerciseStep> StepList::steps() const
{
    QList<ExerciseStep> steps;
    for (const Row& row : m_rows) {
        if (const QString text = row.text->toPlainText().trimmed(); !text.isEmpty())
            steps.append({text, row.block->currentData().toString()});
    }
    return steps;
}

} // namespace windfall
