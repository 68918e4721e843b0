#include "app/features/classroom/marking/script_viewer.h"

#include "app/features/editor/layout/mirror.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/writer.h"

#include <QGraphicsSimpleTextItem>

namespace windfall {

ScriptViewer::ScriptViewer(QWidget* parent)
    : QGraphicsView(parent), m_style(Catalogue::standard(), blockLanguage(), isHighContrast()),
      m_scene(std::make_unique<ScriptScene>(m_style, nullptr))
{
    constexpr double zoom = 0.58;
    setAccessibleName(tr("The learner's scripts"));
    setScene(m_scene.get());
    setInteractive(false);
    setDragMode(QGraphicsView::ScrollHandDrag);
    setAlignment((m_style.language().isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignTop);
    setFrameShape(QFrame::NoFrame);
    setBackgroundBrush(themeColours().sunken);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setLayoutDirection(m_style.language().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    setTransform(scriptTransform(m_style, zoom));
}

ScriptViewer::~ScriptViewer()
{
    setScene(nullptr);
}

void ScriptViewer::addHeading(const QString& text, double y)
{
    QGraphicsSimpleTextItem* heading =
        m_scene->addSimpleText(text.simplified().left(60), interfaceFont(22, QFont::Bold));
    heading->setBrush(themeColours().mutedText);
    heading->setTransform(scriptTransform(m_style, 1));
    heading->setPos(isRightToLeft() ? heading->boundingRect().width() : 0, y);
}

void ScriptViewer::showScripts(const Project& project, const Project& starter)
{
    constexpr qsizetype mostScripts = 60;
    constexpr double gap = 28;
    QList<Sprite> sprites = project.sprites;
    sprites.removeIf([](const Sprite& sprite) { return sprite.scripts.isEmpty(); });
    std::stable_partition(sprites.begin(), sprites.end(), [&](const Sprite& sprite) {
        const Sprite* given = starter.spriteNamed(sprite.name);
        return !given || writeScripts(given->scripts) != writeScripts(sprite.scripts);
    });

    m_scene->startAfresh();
    Scripts column;
    double y = 0;
    qsizetype leftOut = 0;
    for (const Sprite& sprite : std::as_const(sprites)) {
        const Scripts shown = sprite.scripts.mid(0, mostScripts - column.size());
        leftOut += sprite.scripts.size() - shown.size();
        if (!shown.isEmpty())
            addHeading(sprite.isStage ? tr("Stage") : sprite.name, std::exchange(y, y + gap));
        for (const Script& script : shown) {
            // Ids are unique only within a sprite.
            column.append({{0, y + gap}, withNewIds(script.blocks)});
            y += gap + m_scene->layouter().layOut(column.last().blocks).size.height() + gap / 2;
        }
    }
    if (leftOut > 0)
        addHeading(tr("More scripts: %1. The editor shows them all.").arg(leftOut), y);
    else if (column.isEmpty() && !project.sprites.isEmpty())
        addHeading(tr("There are no scripts."), y);
    m_scene->showScripts(column);
    setSceneRect(m_scene->itemsBoundingRect().adjusted(-6, -12, 6, 6));
    ensureVisible({sceneRect().topLeft(), QSizeF(1, 1)}, 0, 0);
}

} // namespace windfall
