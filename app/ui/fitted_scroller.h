#pragma once

#include <QScrollArea>

namespace windfall {

// For wrapped text. It asks for the height that its widget needs at the present width, and scrolls if it
// gets less.
class FittedScroller : public QScrollArea {
public:
    explicit FittedScroller(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    int m_neededHeight = 0;
};

} // namespace windfall
