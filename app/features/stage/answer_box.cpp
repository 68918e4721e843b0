#include "app/features/stage/answer_box.h"

#include "app/document/player.h"
#include "app/ui/widgets.h"

#include <QGridLayout>
#include <QLineEdit>

namespace windfall {

AnswerBox::AnswerBox(Player& player, QWidget* stage)
    : QFrame(stage), m_player(player), m_question(wrappedLabel({}, this, Role::Strong)),
      m_field(new QLineEdit(this))
{
    setRole(this, Role::Card);
    setAttribute(Qt::WA_NoMousePropagation);
    m_field->setAccessibleName(tr("Your answer"));
    QToolButton* send = iconButton(QStringLiteral("check"), tr("Send the answer"), this, Role::Primary);
    connect(send, &QToolButton::clicked, this, &AnswerBox::submit);
    connect(m_field, &QLineEdit::returnPressed, this, &AnswerBox::submit);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->addWidget(m_question, 0, 0, 1, 2);
    layout->addWidget(m_field, 1, 0);
    layout->addWidget(send, 1, 1);
    hide();
}

void AnswerBox::followRun()
{
    constexpr qsizetype longestQuestion = 330;
    const std::optional<QString> question = m_player.runtime().question();
    if (!question) {
        if (!isHidden() && isAncestorOf(window()->focusWidget()))
            parentWidget()->setFocus();
        hide();
        return;
    }
    const QString text = question->left(longestQuestion);
    if (!isHidden() && text == m_question->text())
        return;
    m_question->setText(text);
    m_question->setVisible(!text.isEmpty());
    m_field->clear();
    placeOnStage();
    show();
    m_field->setFocus();
}

void AnswerBox::placeOnStage()
{
    constexpr int margin = 8;
    const QSize stage = parentWidget()->size();
    const int width = stage.width() - 2 * margin;
    const int height = std::min(hasHeightForWidth() ? heightForWidth(width) : sizeHint().height(),
                                stage.height() - 2 * margin);
    setGeometry(margin, stage.height() - margin - height, width, height);
}

void AnswerBox::submit()
{
    const QString answer = m_field->text();
    m_field->clear();
    m_player.post(Answer{answer});
}

} // namespace windfall
