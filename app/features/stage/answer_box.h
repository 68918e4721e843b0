#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;

namespace windfall {

class Player;

// Lies over the bottom of the stage while an `ask` block waits.
class AnswerBox : public QFrame {
    Q_OBJECT

public:
    AnswerBox(Player& player, QWidget* stage);

    void followRun();
    void placeOnStage();

private:
    void submit();

    Player& m_player;
    QLabel* m_question;
    QLineEdit* m_field;
};

} // namespace windfall
