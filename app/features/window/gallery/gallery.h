#pragma once

#include <QScrollArea>

class QBoxLayout;
class QGridLayout;
class QPushButton;

namespace windfall {

class ExampleCard;
class FileCommands;

// The page that Windfall starts on: a welcome, New and Open, recent files, and the examples with pictures.
class Gallery : public QScrollArea {
    Q_OBJECT

public:
    explicit Gallery(FileCommands& files, QWidget* parent = nullptr);

    // Offers the way back to the project that is open.
    void setCanGoBack(bool canGoBack);
    // Beside New Project and Open.
    void addButton(QWidget* button);
    void listRecentFiles();

Q_SIGNALS:
    void backRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Group {
        QGridLayout* grid;
        QList<ExampleCard*> cards;
    };

    QLayout* makeWelcome();
    void addExamples(QBoxLayout& page);

    FileCommands& m_files;
    QBoxLayout* m_buttons = nullptr;
    QPushButton* m_back = nullptr;
    QWidget* m_recent;
    QList<Group> m_groups;
};

} // namespace windfall
