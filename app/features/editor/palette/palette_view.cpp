#include "app/features/editor/palette/palette_view.h"

#include "app/features/editor/layout/mirror.h"
#include "app/features/editor/names/names.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace windfall {
namespace {

using EntryKind = PaletteEntry::Kind;

constexpr double paletteZoom = 0.675;
constexpr double paletteMargin = 14;
constexpr double checkBoxRoom = 38;
constexpr double paletteRowGap = 14;
constexpr double paletteGroupGap = 22;

bool isButton(const PaletteEntry& entry)
{
    return entry.kind == EntryKind::MakeVariable || entry.kind == EntryKind::MakeList
           || entry.kind == EntryKind::MakeBlock;
}

} // namespace

PaletteView::PaletteView(Document& document, const BlockStyle& style, QWidget* parent)
    : BlockView(document, style, parent)
{
    setAccessibleName(tr("Blocks to choose from"));
    setFixedWidth(usualWidth);
    setZoom(paletteZoom);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setStyleSheet(
        QStringLiteral("windfall--PaletteView { background: %1; }").arg(themeColours().surface.name()));

    connect(this, &BlockView::blocksMoved, this, &PaletteView::placeControls);
    connect(&document, &Document::changed, this, &PaletteView::followEdit);
    connect(&document, &Document::currentSpriteChanged, this, &PaletteView::showSprite);
    connect(&document, &Document::replaced, this, [this] {
        m_categories.clear();
        startAfresh();
        showSprite();
        verticalScrollBar()->setValue(0);
    });
    connect(&document.player(), &Player::changed, this, [this] {
        if (this->document().world().monitors() != m_monitors)
            placeControls();
    });
    showSprite();
}

void PaletteView::showSprite()
{
    Q_EMIT interrupted();
    m_ownValues.clear();
    refreshInPlace();
}

void PaletteView::setWidth(int width)
{
    if (width == minimumWidth())
        return;
    setFixedWidth(width);
    startAfresh();
    refreshInPlace();
}

// The rows above may have other heights afterwards, so it is the category that is kept in view.
void PaletteView::refreshInPlace()
{
    const QString category = currentCategory();
    const auto topOf = [&] {
        const auto heading =
            std::ranges::find(m_rows, category, [](const Row& row) { return row.entry.category; });
        return category.isEmpty() || heading == m_rows.end() ? 0 : qRound(heading->rect.top() * zoom());
    };
    const int offset = verticalScrollBar()->value() - topOf();
    refresh();
    verticalScrollBar()->setValue(topOf() + offset);
}

// Most edits change nothing here, and a project may have thousands of variables.
void PaletteView::followEdit(const Project& before)
{
    if (currentPose() != m_pose || !offerTheSame(before, document().project(), document().currentSpriteId()))
        refresh();
}

const Pose& PaletteView::currentPose() const
{
    return document().world().original(document().project().indexOf(document().currentSpriteId())).pose;
}

void PaletteView::refresh()
{
    const Project& project = document().project();
    const Catalogue& catalogue = document().catalogue();
    QStringList extensions = project.extensions;
    if (const BlockSpec* pointed = catalogue.find(m_pointedOpcode))
        extensions.append(pointed->category);
    m_pose = currentPose();
    const Scripts scripts = arrangeRows(paletteEntries(project, document().currentSprite(), m_pose, catalogue,
                                                       blockStyle().language(), extensions));
    showBlocks(scripts);
    fitSheet();
    const QList<const Category*> categories = paletteCategories(catalogue, extensions);
    if (std::exchange(m_categories, categories) != categories)
        Q_EMIT categoriesChanged();
    viewport()->update();
}

void PaletteView::applyOwnValues(Block& block) const
{
    const Project& project = document().project();
    const Sprite& sprite = document().currentSprite();
    const QMap<QString, Choice> values = m_ownValues.value(block.id);
    for (auto value = values.begin(); value != values.end(); ++value) {
        const auto argument = argumentOf(document().catalogue(), block, value.key());
        if (!argument)
            continue;
        // A name may have been changed or deleted since it was chosen.
        const QList<Choice> offered =
            argument->menu.source == MenuSource::None
                ? QList{*value}
                : choicesFor(project, sprite, blockStyle().language(), block, *argument);
        const auto same = std::ranges::find_if(offered, [&](const Choice& choice) {
            return value->id.isEmpty() ? choice.value == value->value : choice.id == value->id;
        });
        if (same != offered.end())
            applyChoice(project, sprite, document().catalogue(), block, *argument, *same);
    }
}

Scripts PaletteView::arrangeRows(const QList<PaletteEntry>& entries)
{
    m_rows.clear();
    Scripts scripts;
    const double rowWidth =
        (minimumWidth() - verticalScrollBar()->sizeHint().width() - 2) / paletteZoom - paletteMargin;
    Layouter& layouter = scriptScene().layouter();
    double y = 0;
    for (PaletteEntry entry : entries) {
        const bool followsHeading = m_rows.isEmpty() || m_rows.last().entry.kind == EntryKind::Heading;
        y += entry.startsGroup && !followsHeading ? paletteGroupGap : 0;
        QRectF rect(paletteMargin, y, rowWidth, entry.kind == EntryKind::Note ? 76 : 46);
        if (entry.kind == EntryKind::Block) {
            applyOwnValues(entry.block);
            layouter.setWidest(rowWidth - (entry.isMonitorable ? checkBoxRoom : 0));
            const BlockLayoutPtr layout = layouter.layOut(entry.block, false);
            const QPointF inset(entry.isMonitorable ? checkBoxRoom : 0,
                                layout->shape == windfall::Shape::Hat ? metrics::hatRise : 0);
            rect = {rect.topLeft() + inset, layout->size};
            scripts.append({rect.topLeft(), {entry.block}});
        }
        y = rect.bottom() + (entry.kind == EntryKind::Heading ? 12 : paletteRowGap);
        m_rows.append({std::move(entry), rect});
    }
    return scripts;
}

// There is room for the last heading to reach the top.
void PaletteView::fitSheet()
{
    const QSizeF view = QSizeF(viewport()->size()) / zoom();
    double bottom = 0;
    for (const Row& row : std::as_const(m_rows))
        bottom = std::max(bottom, row.entry.kind == EntryKind::Heading ? row.rect.top() + view.height()
                                                                       : row.rect.bottom() + 40);
    setSceneRect(0, 0, view.width() - 2, bottom);
    verticalScrollBar()->setSingleStep(24);
}

QWidget* PaletteView::makeButton(const PaletteEntry& entry)
{
    QPushButton* button = textButton(entry.text, viewport());
    button->setCursor(Qt::ArrowCursor);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, kind = entry.kind] { Q_EMIT buttonPressed(kind); });
    button->installEventFilter(this);
    button->adjustSize();
    return button;
}

QCheckBox* PaletteView::makeCheckBox(const BlockId& reporter)
{
    auto* box = new QCheckBox(viewport());
    box->setObjectName(reporter);
    box->setCursor(Qt::ArrowCursor);
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(plainToolTip(tr("Show on the stage")));
    box->resize(20, 20);
    connect(box, &QCheckBox::clicked, this,
            [this, reporter] { toggleMonitor(scriptScene().find(reporter).block()); });
    return box;
}

void PaletteView::toggleMonitor(const Block& reporter)
{
    const bool show = !isMonitored(m_monitors, document().currentSprite(), reporter);
    document().edit(show ? tr("Show on Stage") : tr("Hide from Stage"), [&](Project& project) {
        setMonitored(project, document().currentSpriteId(), reporter, show);
    });
}

// Tab may reach a button that is scrolled away.
bool PaletteView::eventFilter(QObject* watched, QEvent* event)
{
    const auto* button = qobject_cast<QPushButton*>(watched);
    if (button && event->type() == QEvent::FocusIn && !viewport()->rect().contains(button->geometry()))
        scrollBy({0, button->y() - button->height()});
    return BlockView::eventFilter(watched, event);
}

void PaletteView::placeControls()
{
    const auto place = [this](QWidget& control, const Row& row) {
        control.move(mapFromScene(paletteMargin, row.rect.center().y())
                     - QPoint(isRightToLeft() ? control.width() : 0, control.height() / 2));
        control.show();
    };
    m_monitors = document().world().monitors();
    const QRectF visible = visibleArea();
    QHash<BlockId, QCheckBox*> old = std::exchange(m_boxes, {});
    for (const Row& row : std::as_const(m_rows)) {
        if (isButton(row.entry)) {
            QWidget*& button = m_buttons[row.entry.kind];
            if (!button)
                button = makeButton(row.entry);
            place(*button, row);
        } else if (row.entry.isMonitorable && row.rect.bottom() > visible.top()
                   && row.rect.top() < visible.bottom()) {
            const Block& reporter = row.entry.block;
            QCheckBox* box = old.contains(reporter.id) ? old.take(reporter.id) : makeCheckBox(reporter.id);
            box->setChecked(isMonitored(m_monitors, document().currentSprite(), reporter));
            place(*box, row);
            m_boxes.insert(reporter.id, box);
        }
    }
    qDeleteAll(old);
}

QString PaletteView::currentCategory() const
{
    QString current;
    for (const Row& row : m_rows) {
        if (row.entry.kind == EntryKind::Heading
            && (current.isEmpty() || row.rect.top() <= scenePosAt({0, 16}).y()))
            current = row.entry.category;
    }
    return current;
}

void PaletteView::scrollToCategory(const QString& id)
{
    for (const Row& row : std::as_const(m_rows)) {
        if (row.entry.category == id)
            verticalScrollBar()->setValue(qRound(row.rect.top() * zoom()));
    }
}

BlockId PaletteView::blockFor(const QString& opcode) const
{
    const auto found =
        std::ranges::find(m_rows, opcode, [](const Row& row) { return row.entry.block.opcode; });
    return found == m_rows.end() ? BlockId() : found->entry.block.id;
}

void PaletteView::pointAt(const QString& opcode)
{
    m_pointedOpcode = opcode;
    refresh();
    if (const BlockSpec* spec = document().catalogue().find(opcode))
        scrollToCategory(spec->category == u"lists" ? QStringLiteral("data") : spec->category);
    scrollTo({pointedAt()});
}

void PaletteView::setValue(const Spot& spot, const Choice& choice, const QString&)
{
    m_ownValues[spot.block].insert(spot.argument, choice);
    refresh();
}

std::optional<Pickup> PaletteView::pickUp(const Hit& hit, QPoint movement) const
{
    if (std::abs(movement.y()) > 2 * std::abs(movement.x()))
        return std::nullopt;
    // A block that stands here in several lines is carried in one, by that line.
    const double extraHeight = hit.placed.layout->firstRowHeight() - metrics::blockHeight;
    const double depth = scenePosAt(pressPos()).y() - hit.placed.origin.y();
    const bool isOnLowerLine = extraHeight > metrics::fieldHeight / 2 && depth > metrics::blockHeight;
    return Pickup{.copy = withNewIds({hit.placed.block()}),
                  .grip = {0, isOnLowerLine ? metrics::blockHeight / 2 - depth : 0}};
}

bool PaletteView::handleCursorKey(const QKeyEvent& event)
{
    if (BlockView::handleCursorKey(event))
        return true;
    const PlacedBlock placed = scriptScene().find(cursorSpot().block);
    const auto isMonitorableAtCursor = [this](const Row& row) {
        return row.entry.isMonitorable && row.entry.block.id == cursorSpot().block;
    };
    if (event.key() == Qt::Key_Space && std::ranges::any_of(m_rows, isMonitorableAtCursor))
        toggleMonitor(placed.block());
    else if (placed && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter))
        Q_EMIT blockChosen(placed.block());
    else
        return false;
    return true;
}

void PaletteView::drawBackground(QPainter* painter, const QRectF& area)
{
    painter->fillRect(area, themeColours().surface);
    for (const Row& row : std::as_const(m_rows)) {
        const bool isHeading = row.entry.kind == EntryKind::Heading;
        if ((!isHeading && row.entry.kind != EntryKind::Note) || !row.rect.intersects(area))
            continue;
        QFont font = isHeading ? interfaceFont(20, QFont::Bold) : interfaceFont(18);
        font.setHintingPreference(QFont::PreferNoHinting);
        painter->setFont(font);
        painter->setPen(isHeading ? themeColours().text : themeColours().mutedText);
        const Unmirrored unmirrored(*painter, row.rect);
        painter->drawText(
            row.rect, Qt::AlignLeading | (isHeading ? Qt::AlignBottom : Qt::AlignVCenter | Qt::TextWordWrap),
            row.entry.text);
    }
}

void PaletteView::drawForeground(QPainter* painter, const QRectF& area)
{
    BlockView::drawForeground(painter, area);
    const PlacedBlock pointed = scriptScene().find(pointedAt());
    if (!pointed)
        return;
    const QRectF row = pointed.firstRow();
    const QPointF tip(std::min(row.right() + 10, sceneRect().right() - 64), row.center().y());
    const QPolygonF arrow({{0, 0}, {26, -23}, {26, -10}, {58, -10}, {58, 10}, {26, 10}, {26, 23}});
    painter->strokePath(pointed.outline(), QPen(themeColours().highlight, 6));
    painter->setPen(QPen(themeColours().text, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(themeColours().highlight);
    painter->drawPolygon(arrow.translated(tip));
}

void PaletteView::resizeEvent(QResizeEvent* event)
{
    BlockView::resizeEvent(event);
    fitSheet();
    placeControls();
}

} // namespace windfall
