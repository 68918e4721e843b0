#include "app/features/classroom/authoring/step_editor.h"

#include "app/features/classroom/panel_widgets.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/writer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace windfall {
namespace {

// Remembered, since every step's menu has every block.
QString wordsOn(const BlockSpec& spec)
{
    static const QRegularExpression notation(R"( v(?=[\])])| ::.*|\\)");
    static QHash<QString, QString> known;
    QString& words = known[blockLanguage().code() + spec.opcode];
    if (words.isEmpty())
        words = writeStack({makeBlock(spec)}, blockLanguage())
                    .section(u'\n', 0, 0)
                    .remove(notation)
                    .replace("@greenFlag", "⚑")
                    .replace("@turnRight", "↻")
                    .replace("@turnLeft", "↺");
    return words;
}

QComboBox* blockMenu()
{
    auto* menu = new QComboBox;
    menu->setObjectName("pointedBlock");
    menu->setAccessibleName(StepEditor::tr("The block that this step points at"));
    menu->setFixedWidth(250);
    menu->setMaxVisibleItems(16);
    menu->addItem(StepEditor::tr("Points at no block"));
    for (const std::shared_ptr<const Category>& category : Catalogue::standard().categories()) {
        menu->insertSeparator(menu->count());
        for (const BlockSpec& spec : category->blocks) {
            if (!spec.hidden && !category->isExtension)
                menu->addItem(wordsOn(spec), spec.opcode);
        }
    }
    return menu;
}

// In the order of StepGoal.
QComboBox* goalMenu()
{
    auto* menu = new QComboBox;
    menu->setObjectName("stepGoal");
    menu->setAccessibleName(StepEditor::tr("What ticks this step off"));
    menu->setFixedWidth(250);
    menu->setMaxVisibleItems(16);
    menu->addItems({StepEditor::tr("Done by reading it"), StepEditor::tr("Done by adding blocks"),
                    StepEditor::tr("Done by watching a run"), StepEditor::tr("Done by plotting a run"),
                    StepEditor::tr("Done by fitting a line"), StepEditor::tr("Done by sketching a line"),
                    StepEditor::tr("Done by keeping a run"), StepEditor::tr("Done by an experiment"),
                    StepEditor::tr("A prediction"), StepEditor::tr("A question"),
                    StepEditor::tr("Done by full marks")});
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

StepEditor::StepEditor(const ExerciseStep& step)
    : m_text(sentenceField({}, tr("A step"))), m_goal(goalMenu()), m_block(blockMenu()),
      m_pattern(sentenceField({}, tr("The blocks that it waits for"))), m_answers(makeAnswers())
{
    m_text->setObjectName("stepText");
    m_text->setFixedHeight(72);
    m_pattern->setObjectName("stepPattern");
    m_pattern->setPlaceholderText(tr("The blocks that it waits for, as text, such as: change y by (-5). If "
                                     "this is empty, it waits for the block that it points at."));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 8);
    grid->setSpacing(4);
    grid->addWidget(m_text, 0, 0, 2, 1);
    grid->addWidget(m_goal, 0, 1);
    grid->addWidget(m_block, 1, 1);
    grid->addWidget(m_pattern, 2, 0, 1, 2);
    grid->addWidget(m_answers, 3, 0, 1, 2);
    setFocusProxy(m_text);
    connect(m_goal, &QComboBox::currentIndexChanged, this, &StepEditor::showWhatGoalNeeds);
    connect(m_block, &QComboBox::activated, this, [this](int index) {
        if (index > 0 && StepGoal(m_goal->currentIndex()) == StepGoal::Reading)
            m_goal->setCurrentIndex(int(StepGoal::Blocks));
    });
    setStep(step);
}

QWidget* StepEditor::makeAnswers()
{
    constexpr int mostAnswers = 4;
    auto* answers = new QWidget;
    auto* grid = new QGridLayout(answers);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int index = 0; index < mostAnswers; ++index) {
        const AnswerRow row{new QCheckBox(tr("Right")), new QLineEdit, new QLineEdit};
        const QString number = QString::number(index + 1);
        row.isRight->setObjectName("isRight" + number);
        row.text->setObjectName("answerText" + number);
        row.text->setPlaceholderText(tr("Answer %1").arg(number));
        row.reply->setPlaceholderText(tr("Your reply to it"));
        for (QLineEdit* field : {row.text, row.reply})
            field->setAccessibleName(field->placeholderText());
        grid->addWidget(row.text, index, 0);
        grid->addWidget(row.isRight, index, 1);
        grid->addWidget(row.reply, index, 2);
        m_answerRows.append(row);
    }
    grid->addWidget(wrappedLabel(tr("A prediction is not judged. A question without answers takes those of "
                                    "the prediction before it."),
                                 nullptr, Role::Muted),
                    mostAnswers, 0, 1, 3);
    return answers;
}

void StepEditor::showWhatGoalNeeds()
{
    const ExerciseStep present{.goal = StepGoal(m_goal->currentIndex())};
    m_pattern->setHidden(present.goal != StepGoal::Blocks);
    m_answers->setHidden(!present.asks());
}

void StepEditor::setStep(const ExerciseStep& step)
{
    if (const BlockSpec* spec = Catalogue::standard().find(step.block);
        spec && m_block->findData(step.block) < 0)
        m_block->addItem(wordsOn(*spec), step.block);
    m_text->setPlainText(step.text);
    m_goal->setCurrentIndex(int(step.goal));
    m_block->setCurrentIndex(std::max(m_block->findData(step.block), 0));
    m_pattern->setPlainText(step.pattern);
    for (qsizetype index = 0; index < m_answerRows.size(); ++index) {
        const StepAnswer answer = step.answers.value(index);
        m_answerRows[index].text->setText(answer.text);
        m_answerRows[index].reply->setText(answer.reply);
        m_answerRows[index].isRight->setChecked(answer.isRight);
        for (QLineEdit* field : {m_answerRows[index].text, m_answerRows[index].reply})
            field->setCursorPosition(0);
    }
    showWhatGoalNeeds();
}

ExerciseStep StepEditor::step() const
{
    ExerciseStep step{m_text->toPlainText().trimmed(), m_block->currentData().toString(),
                      StepGoal(m_goal->currentIndex()), m_pattern->toPlainText().trimmed()};
    for (const AnswerRow& row : m_answerRows) {
        if (const QString text = row.text->text().trimmed(); !text.isEmpty())
            step.answers.append({text, row.reply->text().trimmed(), row.isRight->isChecked()});
    }
    return step;
}

} // namespace windfall
