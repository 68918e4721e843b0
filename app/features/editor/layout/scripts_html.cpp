#include "app/features/editor/layout/scripts_html.h"

#include "app/features/editor/layout/block_painter.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/writer.h"
#include "projects/files/html.h"

#include "sprites/drawing/stage_painter.h"
#include <QCoreApplication>

namespace windfall {

QString scriptsHtml(const QList<Sprite>& sprites, const Catalogue& catalogue)
{
    constexpr qsizetype mostScripts = 60;
    constexpr double printedScale = 0.62;
    constexpr double density = 2.5;
    const BlockStyle style(catalogue, blockLanguage(), false);
    QString html;
    qsizetype count = 0;
    for (const Sprite& sprite : sprites) {
        if (!sprite.scripts.isEmpty() && count < mostScripts)
            html += htmlElement("h3", sprite.isStage ? QCoreApplication::translate("ScriptsHtml", "Stage")
                                                     : sprite.name);
        for (const Script& script : sprite.scripts) {
            if (++count > mostScripts)
                continue;
            const QImage picture = stackPicture(style, script.blocks, printedScale * density);
            html += "<span class=\"script\">"
                    + htmlPicture(pngBytes(picture), int(picture.width() / density), writeScripts({script}))
                    + "</span>\n";
        }
    }
    if (count > mostScripts)
        html += htmlElement("p",
                            QCoreApplication::translate("ScriptsHtml", "More scripts are in the project: %1.")
                                .arg(count - mostScripts),
                            "note");
    return html;
}

} // namespace windfall
