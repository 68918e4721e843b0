#include "app/platform/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace windfall {

void putOnClipboard(std::unique_ptr<QMimeData> data)
{
    QGuiApplication::clipboard()->setMimeData(data.release());
}

void readClipboard(QObject*, const std::function<void(const QMimeData&)>& onRead)
{
    const QMimeData nothing;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    onRead(data ? *data : nothing);
}

} // namespace windfall
