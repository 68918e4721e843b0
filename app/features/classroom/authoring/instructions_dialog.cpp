#include "app/features/classroom/authoring/instructions_dialog.h"

#include "app/features/classroom/authoring/draft.h"
#include "app/features/classroom/authoring/step_list.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "blocks/language/block_language.h"
#include "blocks/language/interface_language.h"

#include "app/features/classroom/authoring/step_editor.h"
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabWidget>

namespace windfall {

InstructionsDialog::InstructionsDialog(Draft& draft, QWidget* parent)
    : QDialog(parent), m_exercise(draft.exercise()), m_title(new QLineEdit(m_exercise.title)),
      m_summary(new QLineEdit(m_exercise.summary)), m_steps(new StepList(m_exercise.steps)),
      m_language(new QComboBox), m_translations(textScroller())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Instructions"));
    resizeWithinWindow(*this, {860, 600});
    auto* tabs = new QTabWidget;
    tabs->addTab(makeTaskPage(), tr("Task"));
    tabs->addTab(makeTeachingPage(), tr("For Teachers"));
    tabs->addTab(makeTranslationPage(), tr("Translations"));
    connect(tabs, &QTabWidget::currentChanged, this, &InstructionsDialog::listTranslations);

    QPushButton* cancel = namedButton("cancelInstructions", tr("Cancel"));
    QPushButton* done = namedButton("keepInstructions", tr("OK"), Role::Primary);
    done->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QWidget::close);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_title, &QLineEdit::textChanged, done,
            [done](const QString& text) { done->setEnabled(!text.trimmed().isEmpty()); });
    connect(this, &QDialog::accepted, &draft, [this, &draft] { draft.setTexts(edited()); });
    askBeforeDiscarding(this, [this, before = edited()] { return !haveSameTexts(edited(), before); });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->addWidget(tabs);
    layout->addLayout(buttons);
    m_title->selectAll();
    m_title->setFocus();
}

QWidget* InstructionsDialog::makeTaskPage()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    const auto addField = [&](const QString& label, QWidget* field) {
        field->setAccessibleName(label);
        layout->addWidget(plainLabel(label, page, Role::Strong));
        layout->addWidget(field);
    };
    addField(tr("Title"), m_title);
    addField(tr("The task in one sentence"), m_summary);
    QScrollArea* scroller = textScroller();
    scroller->setFocusPolicy(Qt::NoFocus);
    newColumnIn(*scroller)->addWidget(m_steps);
    // A new step, or the answers of one, may not fit under what is shown.
    connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, scroller, [scroller] {
        if (QWidget* focus = scroller->widget()->focusWidget())
            scroller->ensureWidgetVisible(focus, 0, 200);
    });
    addField(tr("Steps"), scroller);
    return page;
}

QWidget* InstructionsDialog::makeTeachingPage()
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(wrappedLabel(
        tr("These are printed on the worksheet with answers. The copy for learners does not have them."),
        page, Role::Muted));
    TeachingNotes& notes = m_exercise.teaching;
    for (const auto& [label, words] :
         {std::pair(tr("Aims"), &notes.aims), std::pair(tr("Usual mistakes"), &notes.mistakes)}) {
        QPlainTextEdit* field = sentenceField(*words, label);
        field->setFixedHeight(100);
        connect(field, &QPlainTextEdit::textChanged, this,
                [field, kept = words] { *kept = field->toPlainText().trimmed(); });
        layout->addWidget(plainLabel(label, page, Role::Strong));
        layout->addWidget(field);
    }
    auto* minutes = new QSpinBox;
    minutes->setRange(0, 999);
    minutes->setValue(notes.minutes);
    minutes->setButtonSymbols(QAbstractSpinBox::NoButtons);
    minutes->setAccessibleName(tr("Minutes that it takes"));
    connect(minutes, &QSpinBox::valueChanged, this, [&notes](int value) { notes.minutes = value; });
    layout->addWidget(plainLabel(minutes->accessibleName(), page, Role::Strong));
    layout->addWidget(minutes, 0, Qt::AlignLeft);
    layout->addStretch();
    return page;
}

QWidget* InstructionsDialog::makeTranslationPage()
{
    m_language->setObjectName("translationLanguage");
    m_language->setAccessibleName(tr("Language"));
    for (const QString& code : interfaceLanguages())
        m_language->addItem(BlockLanguage::forLocale(code).name(), code);
    m_language->setCurrentIndex(m_language->findData(interfaceLanguage()) == 0 ? 1 : 0);
    connect(m_language, &QComboBox::currentIndexChanged, this, &InstructionsDialog::listTranslations);
    auto* header = new QHBoxLayout;
    header->addWidget(m_language);
    header->addWidget(
        wrappedLabel(tr("Learners who use Windfall in this language read these. Where one is empty, they "
                        "read yours."),
                     nullptr, Role::Muted),
        1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addLayout(header);
    layout->addWidget(m_translations);
    return page;
}

void InstructionsDialog::listTranslations()
{
    const QString language = m_language->currentData().toString();
    auto* grid = new QGridLayout;
    newColumnIn(*m_translations)->addLayout(grid);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (const QString& text : edited().texts()) {
        const LocalisedText known = m_exercise.translations.value(text);
        QPlainTextEdit* field = sentenceField(known.has(language) ? known.in(language) : QString(), text);
        field->setObjectName("translation");
        connect(field, &QPlainTextEdit::textChanged, this, [this, field, text, language] {
            m_exercise.translations[text].set(language, field->toPlainText().trimmed());
        });
        const int row = grid->rowCount();
        grid->addWidget(wrappedLabel(text), row, 0);
        grid->addWidget(field, row, 1);
    }
}

Exercise InstructionsDialog::edited() const
{
    Exercise exercise = m_exercise;
    exercise.title = m_title->text().trimmed();
    exercise.summary = m_summary->text().trimmed();
    exercise.steps = m_steps->steps();
    return exercise;
}

} // namespace windfall
