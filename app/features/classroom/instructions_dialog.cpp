#include "app/features/classroom/instructions_dialog.h"

#include "app/features/classroom/draft.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace windfall {

InstructionsDialog::InstructionsDialog(Draft& draft, QWidget* parent)
    : QDialog(parent), m_draft(draft), m_title(new QLineEdit), m_summary(new QLineEdit),
      m_steps(new QPlainTextEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Instructions"));
    resize(620, 460);
    const Exercise exercise = draft.exercise();
    m_title->setText(exercise.title);
    m_title->selectAll();
    m_summary->setText(exercise.summary);
    m_steps->setTabChangesFocus(true);
    for (const ExerciseStep& step : exercise.steps)
        m_steps->appendPlainText(step.text);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    const auto addField = [&](const QString& label, QWidget* field) {
        field->setAccessibleName(label);
        layout->addWidget(plainLabel(label, this, Role::Strong));
        layout->addWidget(field);
        layout->addSpacing(6);
    };
    addField(tr("Title"), m_title);
    addField(tr("The task in one sentence, with the names of its sprites"), m_summary);
    addField(tr("Steps, each on a line of its own"), m_steps);

    QPushButton* cancel = namedButton("cancelInstructions", tr("Cancel"));
    QPushButton* done = namedButton("keepInstructions", tr("OK"), Role::Primary);
    done->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QWidget::close);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_title, &QLineEdit::textChanged, done,
            [done](const QString& text) { done->setEnabled(!text.trimmed().isEmpty()); });
    connect(this, &QDialog::accepted, this, &InstructionsDialog::apply);
    askBeforeDiscarding(this, [this, before = texts()] { return texts() != before; });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(done);
    layout->addLayout(buttons);
}

QStringList InstructionsDialog::texts() const
{
    return {m_title->text(), m_summary->text(), m_steps->toPlainText()};
}

void InstructionsDialog::apply()
{
    const QList<ExerciseStep> before = m_draft.exercise().steps;
    QList<ExerciseStep> steps;
    for (const QString& line : m_steps->toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty())
            steps.append({line.trimmed()});
    }
    // A step keeps the block that it points at if it is only moved, or only reworded.
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (const auto same = std::ranges::find(before, steps[index].text, &ExerciseStep::text);
            same != before.end())
            steps[index].block = same->block;
        else if (steps.size() == before.size())
            steps[index].block = before[index].block;
    }
    m_draft.setTexts(m_title->text().trimmed(), m_summary->text().trimmed(), steps);
}

} // namespace windfall
