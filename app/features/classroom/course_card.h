#pragma once

#include "projects/bundled/examples/examples.h"
#include "projects/classroom/progress.h"

#include <QAbstractButton>

namespace windfall {

// An exercise or an example: its stage, with the title, the task and the progress beside it. Its object name
// is the exercise's id or the example's name.
class CourseCard : public QAbstractButton {
    Q_OBJECT

public:
    CourseCard(const Exercise& exercise, const ExerciseProgress& progress);
    explicit CourseCard(const Example& example);

    // It is where the learner has got to.
    void markAsNext();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CourseCard(const QString& name, const QString& title, QString summary, std::function<QImage(QSize)> draw);
    void setStatus(const QString& words, const QString& icon, const QColor& colour);
    void paintWords(QPainter& painter, const QRect& area) const;

    QString m_summary;
    std::function<QImage(QSize)> m_draw;
    QPixmap m_picture; // Drawn when the card first comes into view.
    QString m_status;
    QString m_statusIcon;
    QColor m_statusColour;
    bool m_isNext = false;
};

} // namespace windfall
