#pragma once

#include "projects/classroom/checks/examination.h"

namespace windfall {

// What was seen instead: a text of the context "ReadyMade", in which %1 is the sprite, %2 the other, and %3
// and %4 are the numbers.
struct Finding {
    const char* text;
    double value = 0;
    double secondValue = 0;
};

// A sprite in fresh runs of the learner's project, and the ground or planet that it is measured against.
// Every function that gives false has ended the check, unless it says otherwise.
class Situation {
public:
    // What the author has set up just before holds in each of the runs.
    Situation(Examination& exam, QString sprite, QString other = {});

    // Nothing has run yet afterwards.
    bool startOver();
    // Starts over with the top of the ground at `level`, and the sprite this high above it. False, and no
    // miss yet, if the sprite never moves.
    bool tryDrop(double level, double height, int patience = Examination::framesOfPatience);
    bool drop(double level, double height);
    bool awaitMotion();
    bool step();

    Examination& exam() const { return m_exam; }
    const QString& sprite() const { return m_sprite; }
    QPointF position() const;
    QPointF otherPosition() const;
    QPointF lastStep() const;
    double rise() const { return lastStep().y(); }
    // Above the place where it would first touch the ground. Below zero if it has sunk in.
    double height();
    // Neither shows as motion.
    void moveBy(QPointF offset);
    void moveOtherBy(QPointF offset);

    // These end the check, and give false. `expected` is a text as that of a Finding.
    bool miss(const char* expected, const Finding& finding);
    bool missAtHeight(const char* expected);

private:
    double footBelowPosition();
    void findSurface();

    Examination& m_exam;
    QString m_sprite;
    QString m_other;
    QList<Trial::Arrangement> m_authors;
    double m_surface = 0;
    double m_foot = 0;
    std::optional<Pose> m_poseOfFoot;
};

} // namespace windfall
