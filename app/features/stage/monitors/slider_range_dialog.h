#pragma once

#include <QDialog>

class QLineEdit;

namespace windfall {

struct SliderRange {
    double lowest = 0;
    double highest = 100;
    bool isDiscrete = true;
};

// Asks for the two ends of a slider. As in Scratch, a decimal point in either lets it stop between
// whole numbers. It deletes itself when closed.
class SliderRangeDialog : public QDialog {
    Q_OBJECT

public:
    SliderRangeDialog(const SliderRange& range, QWidget* parent);

    SliderRange range() const;

private:
    bool holdsNumbers() const;

    QLineEdit* m_lowest;
    QLineEdit* m_highest;
};

} // namespace windfall
