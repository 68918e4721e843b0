#pragma once

#include "app/features/stage/monitors/monitor_view.h"

class QLineEdit;

namespace windfall {

// A list on the stage, which can be scrolled, resized and edited. It reads only the rows in view, and keeps
// no copy of the list, which would make a running script copy all of it at its next change.
class ListMonitor final : public MonitorView {
    Q_OBJECT

public:
    using MonitorView::MonitorView;

    // The texts of the rows in view, from firstRow() on.
    const QStringList& rows() const { return m_rows; }
    qsizetype firstRow() const { return qsizetype(m_scroll / rowHeight); }

    // In stage pixels from the monitor's corner.
    QRectF itemRect(qsizetype index) const;
    QRectF addButtonRect() const;
    QRectF gripRect() const;

protected:
    bool readValue() override;
    QSizeF contentSize() const override;
    void paintContent(QPainter& painter) override;
    void fillMenu(QMenu& menu) override;
    bool takePress(QPointF pos) override;
    void dragContent(QPointF pos) override;
    void releaseContent() override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr double rowHeight = 24;
    static constexpr double barHeight = 22; // Of the header, and of the footer.

    QRectF bodyRect() const;
    double mostScroll() const;
    QRectF thumbRect() const;
    void scrollTo(double offset);
    void paintRows(QPainter& painter) const;
    void paintBars(QPainter& painter) const;

    const ValueList* items() const;
    void changeItems(const QString& title, const std::function<void(ValueList&)>& change);
    void insertItem(qsizetype index);
    void removeEditedItem();
    void makeField();
    void beginEditing(qsizetype index);
    void finishEditing();
    void closeField();
    bool handleFieldKey(const QKeyEvent& event);

    QStringList m_rows;
    qsizetype m_length = 0;
    double m_scroll = 0;
    std::optional<QSizeF> m_draggedSize;
    std::optional<QPointF> m_grabOffset; // Of the pointer in the grip or the thumb.
    QLineEdit* m_field = nullptr;
    qsizetype m_editedIndex = -1;
};

} // namespace windfall
