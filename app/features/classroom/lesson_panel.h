#pragma once

#include <QFrame>

class QBoxLayout;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace windfall {

class Lesson;

// What a learner reads while working: one step of the instructions, or else what the checks found.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(Lesson& lesson, QWidget* parent = nullptr);

    // Of the palette block that the present step is about, if any.
    QString pointedOpcode() const;

Q_SIGNALS:
    void listRequested();
    void handInRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeFooter();
    void refresh();
    void refreshButtons();
    void showSuccess(QBoxLayout& column);
    void showChosenCheck(QBoxLayout& column);
    QBoxLayout* makeCheckRow();
    QString say(const QString& text) const;

    Lesson& m_lesson;

    QScrollArea* m_body;
    QToolButton* m_previous;
    QPushButton* m_next;
    QPushButton* m_steps;
    QPushButton* m_hint;
    QPushButton* m_showMe;
    QPushButton* m_handIn;
    QPushButton* m_check;
    QPushButton* m_more;
    QPushButton* m_goOn;
};

} // namespace windfall
