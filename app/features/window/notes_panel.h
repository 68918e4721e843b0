#pragma once

#include "projects/bundled/examples/examples.h"

#include <QFrame>

#include <array>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace windfall {

// An example's notes in three columns: what to press, what to watch and what to try. A method's have a second
// page, on its physics. A note that is about a block is a link to it.
class NotesPanel : public QFrame {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);

    void setExample(const Example& example);
    // Before the button that closes the notes.
    void addToHeader(QWidget* widget);

Q_SIGNALS:
    void closeRequested();
    void blockRequested(const windfall::BlockId& block);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Column {
        QLabel* picture = nullptr;
        QLabel* heading = nullptr;
        QLabel* points = nullptr;
    };

    Column addColumn(QBoxLayout& columns);
    void showPage(bool isOfPhysics);
    void balanceColumns();

    QBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_summary;
    QScrollArea* m_scroller;
    QPushButton* m_physicsButton = nullptr;
    std::array<Column, 3> m_columns = {};
    QStringList m_notes;
    QStringList m_physics;
    QList<QList<BlockId>> m_blocks; // By column and line.
};

} // namespace windfall
