#include "app/platform/translation_files.h"

#include "app/platform/browser/page.h"

namespace windfall {

QByteArray translationFile(const QString& name)
{
    const QString path = "translations/" + name;
    const QByteArray packed =
        browser::bytesOf(browser::pagePart("supplies").call<JsValue>("waitFor", path.toEcmaString()));
    return packed.isEmpty() ? packed : qUncompress(packed);
}

} // namespace windfall
