#include "app/features/editor/fields/filter_list.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace windfall {

FilterList::FilterList(const QString& placeholder, QWidget* parent)
    : QWidget(parent), m_box(new QLineEdit), m_list(new QListWidget), m_boxRow(new QHBoxLayout)
{
    m_box->setPlaceholderText(placeholder);
    m_box->setAccessibleName(placeholder);
    m_box->installEventFilter(this);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(m_box);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_box);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    m_boxRow->addWidget(m_box, 1);
    column->addLayout(m_boxRow);
    column->addWidget(m_list);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.flags() & Qt::ItemIsEnabled)
            Q_EMIT chosen(index.row());
    });
}

void FilterList::addBesideBox(QWidget* widget)
{
    m_boxRow->addWidget(widget);
}

void FilterList::fitRows(int tallest)
{
    m_list->ensurePolished();
    int height = 2 * m_list->frameWidth();
    for (int row = 0; row < m_list->count() && height < tallest; ++row)
        height += m_list->sizeHintForRow(row);
    m_list->setFixedHeight(std::min(height, tallest));
    layout()->activate();
}

bool FilterList::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const int count = m_list->count();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (m_list->currentRow() >= 0)
            Q_EMIT chosen(m_list->currentRow());
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    if (count > 0)
        m_list->setCurrentRow((std::max(m_list->currentRow(), key == Qt::Key_Up ? 0 : -1) + count
                               + (key == Qt::Key_Up ? -1 : 1))
                              % count);
    return true;
}

} // namespace windfall
