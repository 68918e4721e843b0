#include "app/platform/clipboard.h"

#include "app/platform/browser/input.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformclipboard.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qwindowsysteminterface.h>

namespace windfall {
namespace {

JsValue pageClipboard()
{
    return browser::pagePart("clipboard");
}

// Without Qt's attempt to write it to the system, which takes only plain text and PNG.
void holdOnClipboard(std::unique_ptr<QMimeData> data)
{
    QGuiApplicationPrivate::platformIntegration()->clipboard()->QPlatformClipboard::setMimeData(
        data.release());
}

// Null means that what we hold is still right, or is all that can be had.
void takeFromSystem(const JsValue& content)
{
    if (content.isNull())
        return;
    std::unique_ptr<QMimeData> data = browser::mimeDataOfFiles(content["files"]);
    if (const QString text = browser::textOf(content["text"]); !text.isEmpty())
        data->setText(text);
    if (const QString svg = browser::textOf(content["svg"]); !svg.isEmpty())
        data->setData("image/svg+xml", svg.toUtf8());
    holdOnClipboard(std::move(data));
}

void tellPageOfCopy()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    pageClipboard().call<void>("noteCopy", data->text().toEcmaString(),
                               QString::fromUtf8(data->data("image/svg+xml")).toEcmaString());
}

} // namespace

void browser::takeClipboardKeys()
{
    QObject::connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, tellPageOfCopy);
    const auto paste = [](const JsValue& content) {
        takeFromSystem(content);
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QWindowSystemInterface::handleKeyEvent(nullptr, type, Qt::Key_V, Qt::ControlModifier);
    };
    pageClipboard().call<void>("onPasteKey", callback(qGuiApp, paste));
}

void putOnClipboard(std::unique_ptr<QMimeData> data)
{
    holdOnClipboard(std::move(data));
    tellPageOfCopy();
}

void readClipboard(QObject* context, const std::function<void(const QMimeData&)>& onRead)
{
    pageClipboard().call<void>("read", browser::callbackOnce(context, [onRead](const JsValue& content) {
                                   takeFromSystem(content);
                                   onRead(*QGuiApplication::clipboard()->mimeData());
                               }));
}

} // namespace windfall
