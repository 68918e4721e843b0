#pragma once

#include <QWidget>

class QHBoxLayout;
class QLineEdit;
class QListWidget;

namespace windfall {

// A box to type in above a list. The focus stays in the box, where Up, Down and Enter work the list.
// Its owner fills the list.
class FilterList : public QWidget {
    Q_OBJECT

public:
    explicit FilterList(const QString& placeholder, QWidget* parent = nullptr);

    QLineEdit& box() const { return *m_box; }
    QListWidget& list() const { return *m_list; }
    void addBesideBox(QWidget* widget);
    // Makes the list as tall as its rows, up to a limit.
    void fitRows(int tallest);

Q_SIGNALS:
    void chosen(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    // Keys that the box leaves must not reach the running project.
    void keyPressEvent(QKeyEvent*) override {}

private:
    QLineEdit* m_box;
    QListWidget* m_list;
    QHBoxLayout* m_boxRow;
};

} // namespace windfall
