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
// page, on its physics. It is as tall as they need, up to a share of the window, and then scrolls.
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
    struct Column {
        QLabel* picture = nullptr;
        QLabel* heading = nullptr;
        QLabel* points = nullptr;
    };

    static Column addColumn(QBoxLayout& columns);
    void showPage(bool isOfPhysics);
    void balanceColumns();
    void fitText();

    QBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_summary;
    QScrollArea* m_scroller;
    QPushButton* m_physicsButton = nullptr;
    std::array<Column, 3> m_columns = {};
    QStringList m_notes;
    QStringList m_physics;
};

} // namespace windfall
