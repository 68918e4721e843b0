#include "app/features/editor/workspace/workspace_view.h"

#include "app/features/editor/names/names.h"
#include "app/features/editor/workspace/arrangement.h"
#include "app/features/editor/workspace/comment_layer.h"
#include "app/features/editor/workspace/step_marker.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/edits/relatives.h"
#include "blocks/edits/surgery.h"

#include <QKeyEvent>
#include <QNativeGestureEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <QWheelEvent>

namespace windfall {
namespace {

constexpr double leastZoom = 0.05;
constexpr double leastOpeningZoom = 0.55;
constexpr double mostZoom = 3;
constexpr double sheetMargin = 40;
constexpr int zoomButtonSide = 28;

} // namespace

WorkspaceView::WorkspaceView(Document& document, const BlockStyle& style, QWidget* parent)
    : BlockView(document, style, parent), m_comments(new CommentLayer(*this)),
      m_stepMarker(new StepMarker(*this))
{
    setAccessibleName(tr("Scripts"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setStyleSheet(
        QStringLiteral("windfall--WorkspaceView { background: %1; }").arg(themeColours().sunken.name()));
    addZoomButtons();
    connect(this, &BlockView::backgroundClicked, this,
            [this](QPointF scenePos) { m_clickedAt = scenePos.toPoint(); });
    connect(&document, &Document::changed, this, &WorkspaceView::followEdit);
    connect(&document, &Document::currentSpriteChanged, this, &WorkspaceView::showSprite);
    connect(&document, &Document::replaced, this, [this] { setVantages({}); });
    showSprite();
}

// They share a column with the scroll bar, so that they cover nothing.
void WorkspaceView::addZoomButtons()
{
    verticalScrollBar()->setStyleSheet(
        QStringLiteral("QScrollBar:vertical { width: %1px; } QScrollBar::handle { margin: 3px 11px; }")
            .arg(zoomButtonSide));
    const auto add = [&](const QString& icon, const QString& label, auto action) {
        QToolButton* button = iconButton(icon, label);
        button->setObjectName(icon);
        button->setFixedSize(zoomButtonSide, zoomButtonSide);
        connect(button, &QToolButton::clicked, this, action);
        addScrollBarWidget(button, Qt::AlignBottom);
    };
    // From the bottom up.
    add("zoom-fit", tr("Show all scripts"), [this] { zoomToFit(); });
    add("editor/zoom-reset", tr("Normal size"), [this] { resetZoom(); });
    add("zoom-out", tr("Zoom out"), [this] { zoomBy(1 / 1.2); });
    add("zoom-in", tr("Zoom in"), [this] { zoomBy(1.2); });
}

WorkspaceView::Vantages WorkspaceView::vantages() const
{
    Vantages all = m_vantages;
    if (!m_shownSprite.isEmpty())
        all.insert(m_shownSprite, vantage());
    return all;
}

void WorkspaceView::setVantages(const Vantages& vantages)
{
    m_shownSprite.clear();
    m_vantages = vantages;
    showSprite();
}

void WorkspaceView::showSprite()
{
    m_vantages = vantages();
    m_shownSprite = document().currentSpriteId();
    m_comments->forgetItems();
    startAfresh();
    endPreview();
    m_opening.reset();
    m_clickedAt.reset();
    if (m_vantages.contains(m_shownSprite))
        lookFrom(m_vantages[m_shownSprite]);
    else
        showFirstScript();
}

void WorkspaceView::showFirstScript()
{
    lookFrom(withNotedBlocksInView(openingVantage()));
    m_opening = vantage();
}

void WorkspaceView::setNotedBlocks(const QList<BlockId>& blocks)
{
    m_notedBlocks = blocks;
    showFirstScript();
}

// As many as fit, from the first on. The top of all scripts, or else of theirs, stays in view if a smaller
// zoom is enough for that.
WorkspaceView::Vantage WorkspaceView::withNotedBlocksInView(Vantage vantage) const
{
    constexpr double margin = 16;
    const QSizeF view = viewport()->size();
    const auto zoomFor = [&](const QRectF& area) {
        return std::min({vantage.zoom, view.width() / area.width(), view.height() / area.height()});
    };
    QRectF wanted;
    for (const BlockId& id : m_notedBlocks) {
        const PlacedBlock placed = scriptScene().find(id);
        const QRectF row =
            placed ? placed.firstRow().adjusted(-3 * margin, -margin, margin, margin) : QRectF();
        if (placed && (wanted.isNull() || zoomFor(wanted | row) >= leastOpeningZoom))
            wanted |= row;
    }
    if (wanted.isNull())
        return vantage;
    const auto isNoted = [&](const ScriptLayout& script) {
        return script.bounds().contains(wanted.topLeft() + QPointF(3 * margin, margin));
    };
    const auto script = std::ranges::find_if(scriptScene().layouts(), isNoted);
    const QPointF scriptCorner = script == scriptScene().layouts().end()
                                     ? vantage.topLeft
                                     : script->position - QPointF(24, sheetMargin);
    for (const QPointF corner : {vantage.topLeft, scriptCorner}) {
        const QRectF fromCorner(corner, wanted.bottomRight());
        if (fromCorner.contains(wanted.center()) && fromCorner.isValid()
            && zoomFor(fromCorner) >= leastOpeningZoom)
            return {corner, zoomFor(fromCorner)};
    }
    vantage.zoom = std::max(zoomFor(wanted), leastOpeningZoom);
    const QSizeF room = view / vantage.zoom;
    return {{std::min(wanted.left(), std::max(vantage.topLeft.x(), wanted.right() - room.width())),
             std::max(vantage.topLeft.y(), wanted.center().y() - room.height() / 2)},
            vantage.zoom};
}

// A little smaller than usual, if that is enough for a script or comment in view to fit across.
WorkspaceView::Vantage WorkspaceView::openingVantage() const
{
    // The corner of all the scripts together may be empty, so start at the one that is nearest to it.
    const auto first = std::ranges::min_element(
        scripts(), {}, [](const Script& script) { return 2 * script.position.x() + script.position.y(); });
    QPointF corner = first == scripts().end() ? contentBounds().topLeft() : first->position;
    if (const QPointF overall = contentBounds().topLeft(); (corner - overall).manhattanLength() < 300)
        corner = overall + QPointF(10, 20);
    corner -= QPointF(24, sheetMargin);

    double opening = usualZoom;
    for (const QGraphicsItem* item : scene()->items(QRectF(corner, QSizeF(viewport()->size()) / usualZoom))) {
        const double fitting = viewport()->width() / (item->boundingRect().right() + 4 - corner.x());
        if (fitting >= leastOpeningZoom)
            opening = std::min(opening, fitting);
    }
    return {corner, opening};
}

void WorkspaceView::followEdit()
{
    m_opening.reset();
    m_clickedAt.reset();
    endPreview();
    if (cursorSpot() && !scriptScene().find(cursorSpot().block))
        setCursorSpot({});
}

void WorkspaceView::preview(const Scripts& scripts)
{
    const bool wasEmpty = scriptScene().scripts().isEmpty();
    showBlocks(scripts);
    m_comments->refresh();
    fitSheetAround(visibleArea());
    if (wasEmpty || scripts.isEmpty())
        viewport()->update();
}

void WorkspaceView::editScripts(const QString& title, const std::function<void(Project&, Scripts&)>& change,
                                const QString& mergeKey)
{
    const auto changeProject = [&](Project& project) {
        Scripts edited = scripts();
        change(project, edited);
        carryComments(scriptScene().layouter(), scripts(), edited);
        project.sprite(document().currentSpriteId())->scripts = std::move(edited);
    };
    document().edit(title, changeProject, mergeKey);
}

void WorkspaceView::setValue(const Spot& spot, const Choice& choice, const QString& mergeKey)
{
    const Catalogue& catalogue = document().catalogue();
    const auto change = [&](Project& project, Scripts& scripts) {
        changeBlock(scripts, spot.block, [&](Block& block) {
            const auto argument = argumentOf(catalogue, block, spot.argument);
            const Field* old = argument ? valueField(block, *argument) : nullptr;
            if (!argument || (old && old->value == choice.value && old->id == choice.id))
                return;
            applyChoice(project, document().currentSprite(), catalogue, block, *argument, choice);
            if (argument->menu.source == MenuSource::Messages) {
                Stack adopted = {block};
                adoptBlocks(project, catalogue, adopted);
                block = adopted.first();
            }
        });
        shedTailOfCap(catalogue, scripts, spot.block, positionBeside(spot.block));
    };
    editScripts(tr("Change Value"), change, mergeKey);
}

void WorkspaceView::reveal(const SpriteId& sprite, const BlockId& block)
{
    document().setCurrentSprite(sprite);
    setCursorSpot({block});
    scriptScene().setMark(ScriptScene::Mark::Found, {block});
    scrollTo({block});
}

QPointF WorkspaceView::freePositionFor(QSizeF size) const
{
    const QRectF visible = visibleArea().adjusted(sheetMargin, sheetMargin + 10, -sheetMargin, -sheetMargin);
    const QList<ScriptLayout>& layouts = scriptScene().layouts();
    if (m_clickedAt && visibleArea().contains(*m_clickedAt))
        return freePosition(layouts, *m_clickedAt, size);
    // Scripts grow downwards, so a new one is better off beside the others than under them.
    constexpr double roomToGrow = 220;
    const QPointF below = freePosition(layouts, visible.topLeft(), size);
    const QPointF beside =
        freePosition(layouts, {visible.right() - std::max(size.width(), roomToGrow), visible.top()}, size);
    const auto isInView = [&](QPointF position) {
        return position.x() >= visible.left() - 1 && position.y() + metrics::blockHeight <= visible.bottom();
    };
    return isInView(beside) && (!isInView(below) || beside.y() < below.y() - 1) ? beside : below;
}

QPointF WorkspaceView::positionBeside(const BlockId& block) const
{
    for (const ScriptLayout& script : scriptScene().layouts()) {
        if (const PlacedBlock placed = findPlaced(script, block))
            return {script.bounds().right() + 24, placed.origin.y()};
    }
    return {};
}

QRectF WorkspaceView::contentBounds() const
{
    return scriptScene().scriptBounds() | m_comments->bounds();
}

// The sheet has room for new scripts on every side, and never shrinks away from under the user.
void WorkspaceView::fitSheetAround(const QRectF& visible)
{
    const QRectF content = contentBounds();
    const QRectF sheet = content.isNull() ? visible
                                          : content.adjusted(-visible.width() / 2, -visible.height() / 2,
                                                             visible.width() * 0.85, visible.height() * 0.85);
    // A pixel to spare keeps the scroll bars in charge: a sheet that just fits would be aligned instead.
    const double spare = 2 / zoom();
    setSceneRect(sheet | visible.adjusted(-spare, -spare, spare, spare));
}

void WorkspaceView::lookFrom(const Vantage& vantage)
{
    setZoom(vantage.zoom);
    m_startCorner.setX(isRightToLeft() ? viewport()->width() : 0);
    fitSheetAround({vantage.topLeft, QSizeF(viewport()->size()) / vantage.zoom});
    scrollBy((viewportTransform().map(vantage.topLeft) - m_startCorner).toPoint());
    Q_EMIT blocksMoved();
}

void WorkspaceView::scrollFurther(QPoint pixels)
{
    lookFrom({scenePosAt(m_startCorner + pixels), zoom()});
}

void WorkspaceView::zoomBy(double factor)
{
    // Scripts gather in the corner where lines start, and should not slide out of it.
    const QRectF visible = visibleArea();
    const QPointF usual = visible.topLeft() + QPointF(visible.width(), visible.height()) / 8;
    const QPointF corner = contentBounds().topLeft();
    zoomAround({corner.x() >= visible.left() ? std::min(corner.x(), usual.x()) : usual.x(),
                corner.y() >= visible.top() ? std::min(corner.y(), usual.y()) : usual.y()},
               factor);
}

void WorkspaceView::zoomAround(QPointF scenePos, double factor)
{
    const double wanted = std::clamp(zoom() * factor, leastZoom, mostZoom);
    lookFrom({scenePos - (scenePos - vantage().topLeft) * zoom() / wanted, wanted});
}

void WorkspaceView::zoomToFit()
{
    const QRectF content = contentBounds().adjusted(-16, -16, 16, 16);
    const QSizeF room = viewport()->size();
    const double fitting = std::min(room.width() / content.width(), room.height() / content.height());
    lookFrom({content.topLeft(), scripts().isEmpty() ? usualZoom : std::clamp(fitting, leastZoom, 1.0)});
}

std::optional<Pickup> WorkspaceView::pickUp(const Hit& hit, QPoint) const
{
    if (hit.part && hit.part->kind == BlockPart::Kind::Parameter)
        return Pickup{.copy = withNewIds({hit.part->inner->block}), .grip = -hit.part->rect.topLeft()};
    return Pickup{.taken = hit.placed.block().id};
}

bool WorkspaceView::handleCursorKey(const QKeyEvent& event)
{
    if (BlockView::handleCursorKey(event))
        return true;
    const Spot spot = cursorSpot();
    if (event.modifiers() & Qt::AltModifier && (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down)) {
        editScripts(tr("Move Block"), [&](Project&, Scripts& scripts) {
            shiftBlock(document().catalogue(), scripts, spot.block, event.key() == Qt::Key_Up ? -1 : 1);
        });
        setCursorSpot(spot);
        return true;
    }
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const QString typed = event.text().trimmed();
    if (!isEnter && (typed.isEmpty() || !typed.front().isPrint()))
        return false;
    const PlacedBlock placed = scriptScene().find(spot.block);
    const BlockPart* part = placed ? placed.layout->part(spot.argument) : nullptr;
    if (isEnter && placed && spot.argument.isEmpty())
        run(spot.block);
    else if (part && part->isEditable())
        Q_EMIT fieldChosen(spot, typed);
    else
        Q_EMIT insertWanted(typed);
    return true;
}

void WorkspaceView::drawBackground(QPainter* painter, const QRectF& area)
{
    painter->fillRect(area, themeColours().sunken);
    const double spacing = zoom() < 0.3 ? 400 : 40;
    QPolygonF dots;
    for (auto row = qint64(std::floor(area.top() / spacing)); row * spacing <= area.bottom() + 2; ++row) {
        for (auto column = qint64(std::floor(area.left() / spacing)); column * spacing <= area.right() + 2;
             ++column)
            dots.append({column * spacing, row * spacing});
    }
    for (const QPointF& dot : std::as_const(dots))
        painter->fillRect(QRectF(dot, QSizeF(2, 2) / zoom()),
                          isHighContrast() ? themeColours().hover : themeColours().border);
}

void WorkspaceView::drawForeground(QPainter* painter, const QRectF& area)
{
    BlockView::drawForeground(painter, area);
    m_stepMarker->paint(*painter);
    if (!contentBounds().isNull())
        return;
    painter->setWorldMatrixEnabled(false);
    painter->setFont(interfaceFont(15));
    painter->setPen(themeColours().mutedText);
    painter->drawText(viewport()->rect().adjusted(48, 0, -48, 0), Qt::AlignCenter | Qt::TextWordWrap,
                      tr("Drag blocks here and snap them together.\nOr press %1 and type a block's name.")
                          .arg(QKeySequence(Qt::CTRL | Qt::Key_Space).toString(QKeySequence::NativeText)));
    painter->setWorldMatrixEnabled(true);
}

void WorkspaceView::resizeEvent(QResizeEvent* event)
{
    const Vantage before = vantage();
    BlockView::resizeEvent(event);
    if (before == m_opening
        && (!m_notedBlocks.isEmpty() || event->size().width() != event->oldSize().width()))
        showFirstScript();
    else
        lookFrom(before);
}

void WorkspaceView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    QPoint pixels = event->pixelDelta().isNull() ? turn * 0.6 : event->pixelDelta();
    if (event->modifiers() & Qt::ShiftModifier && pixels.x() == 0)
        pixels = pixels.transposed();
    if (event->modifiers() & Qt::ControlModifier)
        zoomAround(scenePosAt(event->position()), std::pow(1.15, turn.y() / 120.0));
    else
        scrollBy(-pixels);
}

bool WorkspaceView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::NativeGesture)
        return BlockView::viewportEvent(event);
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture)
        zoomAround(scenePosAt(gesture->position()), 1 + gesture->value());
    return true;
}

} // namespace windfall
