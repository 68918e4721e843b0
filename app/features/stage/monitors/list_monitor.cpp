#include "app/features/stage/monitors/list_monitor.h"

#include "app/features/stage/monitors/list_file.h"
#include "app/features/stage/monitors/monitor_text.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "projects/files/monitor_place.h"

#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QWheelEvent>

namespace windfall {
namespace {

constexpr QSizeF smallestListSize(100, 60);
constexpr QSizeF largestListSize(2 * stageWidth, 2 * stageHeight);
constexpr double scrollBarWidth = 9;

} // namespace

const ValueList* ListMonitor::items() const
{
    return document().player().runtime().monitorItems(monitor());
}

bool ListMonitor::readValue()
{
    const ValueList* list = items();
    if (!list)
        return false;
    const bool isResized = std::exchange(m_length, list->size()) != list->size();
    m_scroll = std::clamp(m_scroll, 0.0, mostScroll());
    QStringList rows;
    const qsizetype end = std::min(m_length, qsizetype((m_scroll + bodyRect().height()) / rowHeight) + 1);
    for (qsizetype index = firstRow(); index < end; ++index)
        rows.append(firstLineOf(list->at(index).toText()));
    if (isResized || rows != m_rows) {
        m_rows = std::move(rows);
        update();
    }
    if (m_editedIndex >= m_length)
        closeField();
    return true;
}

QSizeF ListMonitor::contentSize() const
{
    const QSizeF size = m_draggedSize.value_or(monitor().size);
    return QSizeF(size.width() > 0 ? size.width() : usualListMonitorSize.width(),
                  size.height() > 0 ? size.height() : usualListMonitorSize.height())
        .expandedTo({40, 2 * barHeight})
        .boundedTo(largestListSize);
}

QRectF ListMonitor::bodyRect() const
{
    return QRectF({0, 0}, contentSize()).adjusted(1, barHeight, -1, -barHeight);
}

double ListMonitor::mostScroll() const
{
    return std::max(0.0, double(m_length) * rowHeight - bodyRect().height());
}

QRectF ListMonitor::itemRect(qsizetype index) const
{
    const QString widestNumber = QString::number(firstRow() + m_rows.size());
    const double left = std::ceil(QFontMetricsF(labelFont()).horizontalAdvance(widestNumber)) + 9;
    const double right = bodyRect().right() - (mostScroll() > 0 ? scrollBarWidth : 3);
    return {left, barHeight + double(index) * rowHeight - m_scroll + 2, right - left, rowHeight - 3};
}

QRectF ListMonitor::addButtonRect() const
{
    return {0, bodyRect().bottom(), 18, barHeight};
}

QRectF ListMonitor::gripRect() const
{
    return {contentSize().width() - 16, bodyRect().bottom(), 16, barHeight};
}

QRectF ListMonitor::thumbRect() const
{
    const QRectF body = bodyRect();
    const double height = std::max(12.0, body.height() * body.height() / (double(m_length) * rowHeight));
    return {body.right() - scrollBarWidth, body.top() + (body.height() - height) * m_scroll / mostScroll(),
            scrollBarWidth, height};
}

void ListMonitor::scrollTo(double offset)
{
    m_scroll = std::isfinite(offset) ? offset : 0;
    readValue();
    update();
}

void ListMonitor::paintContent(QPainter& painter)
{
    paintPanel(painter);
    paintBars(painter);
    painter.setClipRect(bodyRect());
    paintRows(painter);
    if (m_length == 0) {
        painter.setFont(valueFont());
        painter.setPen(themeColours().mutedText);
        painter.drawText(bodyRect(), Qt::AlignCenter, tr("(empty)"));
    } else if (mostScroll() > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColours().strongBorder);
        painter.drawRoundedRect(thumbRect().adjusted(2, 1, -2, -1), 2.5, 2.5);
    }
}

void ListMonitor::paintBars(QPainter& painter) const
{
    const QRectF body = bodyRect();
    painter.setPen(themeColours().border);
    painter.drawLine(QLineF(body.topLeft(), body.topRight()).translated(0, -0.5));
    painter.drawLine(QLineF(body.bottomLeft(), body.bottomRight()).translated(0, 0.5));

    painter.setPen(themeColours().text);
    painter.setFont(labelFont());
    painter.drawText(QRectF(body.left(), 0, body.width(), barHeight), Qt::AlignCenter,
                     QFontMetricsF(labelFont()).elidedText(label(), Qt::ElideRight, body.width() - 6));
    const QRectF between(addButtonRect().topRight(), gripRect().bottomLeft());
    const QString length = tr("length %1").arg(m_length);
    const bool fits = QFontMetricsF(valueFont()).horizontalAdvance(length) <= between.width();
    painter.setFont(valueFont());
    painter.drawText(between, Qt::AlignCenter, fits ? length : QString::number(m_length));
    themeIcon("plus").paint(&painter, addButtonRect().toRect().adjusted(4, 0, 0, 0));
    if (isEditable())
        themeIcon("stage/grip").paint(&painter, gripRect().toRect().adjusted(0, 0, -3, 0));
}

void ListMonitor::paintRows(QPainter& painter) const
{
    const QFontMetricsF metrics(valueFont());
    QRectF patch = itemRect(firstRow());
    for (qsizetype row = 0; row < m_rows.size(); ++row, patch.translate(0, rowHeight)) {
        painter.setPen(themeColours().text);
        painter.setFont(labelFont());
        painter.drawText(QRectF(0, patch.top(), patch.left() - 4, patch.height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(firstRow() + row + 1));
        paintPatch(painter, patch);
        painter.setFont(valueFont());
        const QRectF inner = patch.adjusted(5, 0, -2, 0);
        painter.drawText(inner, Qt::AlignVCenter,
                         metrics.elidedText(m_rows[row], Qt::ElideRight, inner.width()));
    }
}

bool ListMonitor::takePress(QPointF pos)
{
    finishEditing();
    if (addButtonRect().contains(pos)) {
        insertItem(m_length);
        return true;
    }
    if (isEditable() && gripRect().contains(pos)) {
        m_draggedSize = contentSize();
        m_grabOffset = pos - QPointF(m_draggedSize->width(), m_draggedSize->height());
        return true;
    }
    if (!bodyRect().contains(pos))
        return false;
    if (mostScroll() > 0 && pos.x() >= thumbRect().left()) {
        m_grabOffset = (thumbRect().contains(pos) ? pos : thumbRect().center()) - thumbRect().topLeft();
        dragContent(pos);
        return true;
    }
    const auto index = qsizetype((pos.y() - barHeight + m_scroll) / rowHeight);
    if (index >= m_length || !itemRect(index).contains(pos))
        return false;
    beginEditing(index);
    return true;
}

void ListMonitor::dragContent(QPointF pos)
{
    if (!m_grabOffset)
        return;
    const QPointF corner = pos - *m_grabOffset;
    if (m_draggedSize) {
        const QSizeF room(stageWidth - stageRect().x(), stageHeight - stageRect().y());
        m_draggedSize = QSizeF(std::round(corner.x()), std::round(corner.y()))
                            .boundedTo(room)
                            .expandedTo(smallestListSize);
        readValue();
        updatePlace();
    } else {
        scrollTo((corner.y() - barHeight) / (bodyRect().height() - thumbRect().height()) * mostScroll());
    }
}

void ListMonitor::releaseContent()
{
    m_grabOffset.reset();
    if (m_draggedSize)
        editMonitor(tr("Resize List"), [size = *m_draggedSize](Monitor& monitor) { monitor.size = size; });
    m_draggedSize.reset();
}

void ListMonitor::wheelEvent(QWheelEvent* event)
{
    constexpr double rowsPerNotch = 2;
    finishEditing();
    scrollTo(m_scroll
             - event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep) * rowsPerNotch
                   * rowHeight);
}

void ListMonitor::fillMenu(QMenu& menu)
{
    menu.addAction(tr("Import…"), this, [this] {
        importListFile(window(), [self = QPointer<ListMonitor>(this)](const ValueList& imported) {
            if (self)
                self->changeItems(tr("Import List"), [&](ValueList& list) { list = imported; });
        });
    });
    menu.addAction(tr("Export…"), this, [this] {
        if (const ValueList* list = items())
            exportListFile(window(), monitor().parameters.value("LIST"), *list);
    });
}

// In the editor a typed item is the learner's work, to be undone and saved. In play it is only input.
void ListMonitor::changeItems(const QString& title, const std::function<void(ValueList&)>& change)
{
    if (!items())
        return;
    ValueList changed = *items();
    change(changed);
    if (!isEditable()) {
        document().player().post(ListChange{monitor().sprite, monitor().id, changed});
        return;
    }
    document().edit(title, [&](Project& project) {
        Sprite* owner = project.sprite(monitor().sprite);
        for (List& list : (owner ? *owner : project.sprites.first()).lists) {
            if (list.id == monitor().id)
                list.items = changed;
        }
    });
}

void ListMonitor::insertItem(qsizetype index)
{
    changeItems(tr("Add List Item"),
                [index](ValueList& list) { list.insert(std::min(index, list.size()), QString()); });
    beginEditing(index);
}

void ListMonitor::removeEditedItem()
{
    const qsizetype index = m_editedIndex;
    closeField();
    changeItems(tr("Delete List Item"), [index](ValueList& list) {
        if (index >= 0 && index < list.size())
            list.removeAt(index);
    });
    beginEditing(std::min(index, m_length - 1));
}

void ListMonitor::makeField()
{
    m_field = new QLineEdit(this);
    m_field->setObjectName(QStringLiteral("listItemField"));
    m_field->setAccessibleName(tr("List item"));
    m_field->setMaxLength(std::numeric_limits<int>::max());
    m_field->installEventFilter(this);
    QAction* remove = m_field->addAction(themeIcon("close"), QLineEdit::TrailingPosition);
    remove->setText(tr("Delete this item"));
    connect(remove, &QAction::triggered, this, &ListMonitor::removeEditedItem);
}

void ListMonitor::beginEditing(qsizetype index)
{
    const ValueList* list = items();
    if (!list || index < 0 || index >= list->size())
        return;
    if (!m_field)
        makeField();
    const double top = double(index) * rowHeight;
    scrollTo(std::min(top, std::max(m_scroll, top + rowHeight - bodyRect().height())));
    m_editedIndex = index;
    m_field->setText(list->at(index).toText());
    m_field->setFont(interfaceFont(std::max(9, qRound(12 * scale()))));
    m_field->setGeometry(QTransform::fromScale(scale(), scale()).mapRect(itemRect(index)).toAlignedRect());
    m_field->selectAll();
    m_field->show();
    m_field->setFocus();
}

void ListMonitor::finishEditing()
{
    const qsizetype index = m_editedIndex;
    if (index < 0)
        return;
    closeField();
    if (!m_field->isModified())
        return;
    changeItems(tr("Change List Item"), [&](ValueList& list) {
        if (index < list.size())
            list.replace(index, m_field->text());
    });
}

void ListMonitor::closeField()
{
    m_editedIndex = -1;
    if (m_field->hasFocus())
        parentWidget()->setFocus();
    m_field->hide();
}

bool ListMonitor::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        finishEditing();
    return event->type() == QEvent::KeyPress && handleFieldKey(*static_cast<QKeyEvent*>(event));
}

bool ListMonitor::handleFieldKey(const QKeyEvent& event)
{
    const qsizetype index = m_editedIndex;
    const auto step = [&](qsizetype rows) {
        finishEditing();
        beginEditing((index + rows + m_length) % std::max<qsizetype>(m_length, 1));
    };
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        finishEditing();
        insertItem(event.modifiers().testFlag(Qt::ShiftModifier) ? index : index + 1);
        return true;
    case Qt::Key_Down:
    case Qt::Key_Tab:
        step(1);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Backtab:
        step(-1);
        return true;
    case Qt::Key_Escape:
        closeField();
        return true;
    default:
        return false;
    }
}

} // namespace windfall
