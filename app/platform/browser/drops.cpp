#include "app/platform/browser/input.h"
#include "projects/files/limits.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace windfall::browser {
namespace {

// Qt passes the first event up to a widget that wants the files, and then sends that widget the second.
void deliverDrop(const JsValue& drop)
{
    const QPoint global(drop["x"].as<int>(), drop["y"].as<int>());
    QWidget* widget = QApplication::widgetAt(global);
    const QWidget* modal = QApplication::activeModalWidget();
    if (!widget || (modal && widget->window() != modal))
        return;
    const std::unique_ptr<QMimeData> files = mimeDataOfFiles(drop["files"]);
    const QPoint local = widget->mapFromGlobal(global);
    QDragEnterEvent enter(local, Qt::CopyAction, files.get(), Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(widget, &enter);
    if (!enter.isAccepted())
        return;
    QDropEvent dropping(local, Qt::CopyAction, files.get(), Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(widget, &dropping);
}

} // namespace

void takeDrops()
{
    pagePart("files").call<void>("onDrop", double(limits::fileBytes), callback(qApp, deliverDrop));
}

} // namespace windfall::browser
