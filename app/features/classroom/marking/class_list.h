#pragma once

#include "app/features/classroom/marking/class_marking.h"

#include <QListWidget>

namespace windfall {

// The gradebook as a list: each learner with a tick or cross for each check, the mark, and any problem in
// full.
class ClassList : public QListWidget {
    Q_OBJECT

public:
    enum class Order { ByName, ByMark, ByMiss };

    explicit ClassList(const ClassMarking& marking, QWidget* parent = nullptr);

    void setOrder(Order order);
    // Of the gradebook, or -1.
    qsizetype chosenRow() const;
    // Goes to the next learner down, or up if `direction` is -1.
    void step(int direction);

private:
    void refill();
    void addGroup(const QString& heading, const QList<qsizetype>& rows);
    void addByMiss(const QList<qsizetype>& rows);
    void describe(QListWidgetItem& item) const;

    const ClassMarking& m_marking;
    Order m_order = Order::ByName;
};

} // namespace windfall
