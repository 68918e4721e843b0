#include "app/features/paint/controls/selection_bar.h"

#include "app/features/paint/clipboard.h"
#include "app/platform/clipboard.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QMenu>

namespace windfall::paint {
namespace {

constexpr QPointF pasteStep(10, 10);

// With nothing selected, the whole picture is flipped about its centre, which turns a walker around.
void flip(Artwork& artwork, double across, double down)
{
    const auto selected = artwork.selectionBounds();
    const QPointF pivot = selected ? selected->center() : artwork.mount().centre;
    if (!selected)
        artwork.selectAll();
    artwork.transformSelection({across, 0, 0, down, pivot.x() * (1 - across), pivot.y() * (1 - down)});
    if (!selected)
        artwork.deselect();
}

} // namespace

SelectionBar::SelectionBar(Easel& easel, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_easel(easel), m_canvas(canvas)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    addClipboardCommands();
    addArrangingCommands();
    canvas.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&canvas, &QWidget::customContextMenuRequested, this, &SelectionBar::showMenu);
    connect(&easel, &Easel::markingsChanged, this, &SelectionBar::refresh);
    connect(&easel, &Easel::opened, this, [this] { m_copiesInPlace = 0; });
    refresh();
}

void SelectionBar::addClipboardCommands()
{
    addCommand({"select-all", tr("Select all"), {QKeySequence::SelectAll}, Needs::Nothing, false}, [this] {
        Q_EMIT selectToolNeeded();
        m_easel.select(&Artwork::selectAll);
    });
    addCommand({"cut", tr("Cut"), {QKeySequence::Cut}, Needs::Selection, false}, [this] {
        copy();
        m_copiesInPlace = 0;
        m_easel.commit(tr("Cut"), &Artwork::deleteSelection);
    });
    addCommand({"copy", tr("Copy"), {QKeySequence::Copy}}, [this] { copy(); });
    m_paste = addCommand({"paste", tr("Paste"), {QKeySequence::Paste}, Needs::Nothing},
                         [this] { readClipboard(this, [this](const QMimeData& data) { paste(data); }); });
    m_paste->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addEdit({"duplicate", tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, Needs::Selection, false},
            [](Artwork& artwork) { artwork.duplicateSelection(pasteStep); });
    addEdit({"delete", tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, &Artwork::deleteSelection);
}

void SelectionBar::addArrangingCommands()
{
    using Stacking = VectorArt::Stacking;
    const auto addGap = [this] { static_cast<QBoxLayout*>(layout())->addSpacing(6); };
    const auto restack = [](Stacking stacking) {
        return [stacking](Artwork& artwork) { artwork.asVector()->restack(stacking); };
    };
    addGap();
    addEdit({"paint/flip-across", tr("Flip left and right"), {}, Needs::Nothing},
            [](Artwork& artwork) { flip(artwork, -1, 1); });
    addEdit({"paint/flip-down", tr("Flip upside down"), {}, Needs::Nothing},
            [](Artwork& artwork) { flip(artwork, 1, -1); });
    addGap();
    addEdit({"paint/front", tr("Bring to the front"), {}, Needs::Pieces}, restack(Stacking::Front));
    addEdit({"paint/forward", tr("Bring forward"), {}, Needs::Pieces}, restack(Stacking::Forward));
    addEdit({"paint/backward", tr("Send backward"), {}, Needs::Pieces}, restack(Stacking::Backward));
    addEdit({"paint/back", tr("Send to the back"), {}, Needs::Pieces}, restack(Stacking::Back));
    addGap();
    addEdit({"paint/group", tr("Group"), {Qt::CTRL | Qt::Key_G}, Needs::SeveralPieces},
            [](Artwork& artwork) { artwork.asVector()->group(); });
    addEdit({"paint/ungroup", tr("Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, Needs::Group},
            [](Artwork& artwork) { artwork.asVector()->ungroup(); });
}

QAction* SelectionBar::addCommand(const Command& command, const std::function<void()>& act)
{
    auto* action = new QAction(command.text, this);
    action->setShortcuts(command.keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas.addAction(action);
    m_commands.append({action, command.needs});
    connect(action, &QAction::triggered, this, [this, act] {
        m_canvas.restartTool();
        m_canvas.setFocus();
        act();
    });
    if (command.hasButton) {
        action->setIcon(themeIcon(command.name));
        QToolButton* button = iconButton(command.name, command.text);
        button->setObjectName(command.name);
        button->setIconSize({22, 22});
        button->setMinimumWidth(26);
        button->setDefaultAction(action);
        layout()->addWidget(button);
    }
    return action;
}

void SelectionBar::addEdit(const Command& command, const Easel::Change& change)
{
    addCommand(command, [this, title = command.text, change] { m_easel.commit(title, change); });
}

void SelectionBar::copy()
{
    copySelection(m_easel.artwork());
    m_copiesInPlace = 1;
}

void SelectionBar::paste(const QMimeData& clipboard)
{
    const std::unique_ptr<Artwork> copied = copiedArtwork(clipboard);
    if (!copied) {
        Q_EMIT foreignPasteRequested();
        return;
    }
    Q_EMIT selectToolNeeded();
    m_easel.commit(tr("Paste"),
                   [&](Artwork& artwork) { artwork.paste(*copied, pasteStep * m_copiesInPlace); });
    ++m_copiesInPlace;
}

bool SelectionBar::isMet(Needs needs) const
{
    const VectorArt* drawing = m_easel.vectorArt();
    switch (needs) {
    case Needs::Nothing:
        break;
    case Needs::Selection:
        return m_easel.artwork().selectionBounds().has_value();
    case Needs::Pieces:
        return drawing && drawing->selectionBounds();
    case Needs::SeveralPieces:
        return drawing && drawing->canGroup();
    case Needs::Group:
        return drawing && drawing->canUngroup();
    }
    return true;
}

void SelectionBar::refresh()
{
    for (const auto& [action, needs] : std::as_const(m_commands))
        action->setEnabled(isMet(needs));
}

void SelectionBar::showMenu(QPoint position)
{
    if (m_canvas.toolKind() == ToolKind::Select)
        m_easel.select([&](Artwork& artwork) {
            artwork.selectAt(m_canvas.mapToScene(position), 4 / m_canvas.zoom(), false);
        });
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [action, needs] : std::as_const(m_commands)) {
        if (isMet(needs))
            menu->addAction(action);
    }
    menu->popup(m_canvas.viewport()->mapToGlobal(position));
}

} // namespace windfall::paint
