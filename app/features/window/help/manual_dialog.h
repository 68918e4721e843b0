#pragma once

#include "projects/bundled/manual/manual.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QScrollArea;

namespace windfall {

// The learner's manual. It can stay open beside the work.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    // Or brings forward the one that is open.
    static void showOver(QWidget& window);

private:
    explicit ManualDialog(QWidget* parent);

    void listTopics();
    void showTopic(int index);

    QList<ManualTopic> m_topics;
    QLineEdit* m_search;
    QListWidget* m_list;
    QScrollArea* m_page;
};

} // namespace windfall
