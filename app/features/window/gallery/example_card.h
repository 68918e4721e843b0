#pragma once

#include "projects/bundled/examples/examples.h"

#include <QAbstractButton>

namespace windfall {

// An example's picture above its title and summary. Its object name is the example's.
class ExampleCard : public QAbstractButton {
public:
    static constexpr int leastWidth = 196;

    explicit ExampleCard(const Example& example, QWidget* parent = nullptr);

    // Its height follows.
    void setCardWidth(int width);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect pictureRect() const;
    const QPixmap& picture();

    QString m_summary;
    QString m_picturePath;
    QPixmap m_picture; // Read when the card first comes into view.
};

} // namespace windfall
