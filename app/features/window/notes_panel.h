#pragma once

#include "projects/bundled/examples/examples.h"

#include <QFrame>

#include <array>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace windfall {

// An example's notes in three columns: what to press, what to watch and what to try. It is as tall as they
// need, up to a share of the window, and then scrolls.
class NotesPanel : public QFrame {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);

    void setExample(const Example& example);
    // Before the button that closes the notes.
    void addToHeader(QWidget* widget);

Q_SIGNALS:
    void closeRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* addColumn(QBoxLayout& columns, const QString& icon, const QString& heading);
    void balanceColumns();
    void fitText();

    QBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_summary;
    QScrollArea* m_scroller;
    std::array<QLabel*, 3> m_columns = {};
};

} // namespace windfall
