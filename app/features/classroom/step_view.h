#pragma once

#include <QWidget>

class QBoxLayout;

namespace windfall {

class Lesson;

// A lesson's present step, as it is now: a tick or a number for every step, its text, and its answers.
class StepView : public QWidget {
    Q_OBJECT

public:
    StepView(Lesson& lesson, int width);

private:
    QLayout* makeStepRow(int width);
    void addAnswers(QBoxLayout& column);
    QString say(const QString& text) const;

    Lesson& m_lesson;
};

} // namespace windfall
