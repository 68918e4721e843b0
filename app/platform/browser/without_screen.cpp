#include "app/platform/browser/startup.h"

#include <QGuiApplication>
#include <private/qeventdispatcher_wasm_p.h>
#include <private/qfreetypefontdatabase_p.h>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformtheme.h>

namespace windfall::browser {
namespace {

class OwnFontsOnly final : public QFreeTypeFontDatabase {
public:
    void populateFontDatabase() override {}
};

// Qt's only platform for WebAssembly needs a document, and a worker has none.
class ScreenlessPlatform final : public QPlatformIntegration {
public:
    QPlatformWindow* createPlatformWindow(QWindow*) const override { return nullptr; }
    QPlatformBackingStore* createPlatformBackingStore(QWindow*) const override { return nullptr; }
    QAbstractEventDispatcher* createEventDispatcher() const override { return new QEventDispatcherWasm; }
    QPlatformFontDatabase* fontDatabase() const override { return &m_fonts; }

private:
    mutable OwnFontsOnly m_fonts;
};

} // namespace

void startWithoutScreen()
{
    static char name[] = "windfall";
    static char* arguments[] = {name, nullptr};
    static int count = 1;
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QGuiApplicationPrivate::platform_integration = new ScreenlessPlatform;
    QGuiApplicationPrivate::platform_theme = new QPlatformTheme;
    new QGuiApplication(count, arguments);
}

} // namespace windfall::browser
