#pragma once

#include "projects/restore/restore_store.h"

#include <QDialog>

namespace windfall {

// The dialog that shows restore points, each with its stage, name and time. It deletes itself.
class RestoreList : public QDialog {
    Q_OBJECT

public:
    RestoreList(const RestoreStore& store, const QList<RestorePoint>& points, QWidget* parent);

    // Never empty.
    static QString nameOf(const RestorePoint& point);
    // "Today, 14:05:30".
    static QString timeOf(const RestorePoint& point);
    // Null if the point has none.
    static QPixmap pictureOf(const RestoreStore& store, const RestorePoint& point, double pixelRatio);

Q_SIGNALS:
    void chosen(const windfall::RestorePoint& point);
};

} // namespace windfall
