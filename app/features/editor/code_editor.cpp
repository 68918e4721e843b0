#include "app/features/editor/code_editor.h"

#include "app/features/editor/commands/block_commands.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/commands/find_bar.h"
#include "app/features/editor/commands/name_commands.h"
#include "app/features/editor/drag/block_drag.h"
#include "app/features/editor/fields/callout.h"
#include "app/features/editor/fields/field_editors.h"
#include "app/features/editor/palette/category_strip.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/ui/panel_grip.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"

#include <QAction>
#include <QBoxLayout>
#include <QFocusEvent>

namespace windfall {
namespace {

QFrame* makeDivider()
{
    auto* line = new QFrame;
    line->setFixedWidth(1);
    line->setStyleSheet(QStringLiteral("background: %1;").arg(themeColours().border.name()));
    return line;
}

} // namespace

CodeEditor::CodeEditor(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_style(std::make_unique<BlockStyle>(document.catalogue(), blockLanguage(), isHighContrast())),
      m_paletteAction(new QAction(tr("Blocks to Choose From"), this))
{
    // Connected before the views are made, so that they find the new catalogue.
    connect(&document, &Document::replaced, this, [this] { m_style->setCatalogue(m_document.catalogue()); });
    m_palette = new PaletteView(document, *m_style);
    m_workspace = new WorkspaceView(document, *m_style);
    m_findBar = new FindBar(*m_workspace);
    m_commands = new BlockCommands(*m_workspace, *m_palette, *m_findBar, this);
    m_editActions = m_commands->editActions();
    m_viewActions = m_commands->viewActions();
    makePaletteFoldable();
    arrangeViews();
    connectViews();
}

// The views use the style, so they go first. An open field uses its view, so it closes before that.
CodeEditor::~CodeEditor()
{
    for (BlockView* view : findChildren<BlockView*>())
        Q_EMIT view->interrupted();
    delete m_commands;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

// As a focus proxy the workspace would make Tab skip the palette.
void CodeEditor::focusInEvent(QFocusEvent*)
{
    m_workspace->setFocus();
}

void CodeEditor::resizeEvent(QResizeEvent*)
{
    setPaletteWidth(m_paletteWidth);
}

bool CodeEditor::isCrampedAt(int width)
{
    return width < 720;
}

void CodeEditor::setPaletteWidth(int width)
{
    constexpr int narrowWidth = 208;
    constexpr int widthForUsual = 760;
    constexpr int leastWidth = 170;
    m_paletteWidth = width;
    const int usual = this->width() < widthForUsual ? narrowWidth : PaletteView::usualWidth;
    m_palette->setWidth(width == 0 ? usual
                                   : std::clamp(width, leastWidth, std::max(usual, this->width() / 2)));
}

void CodeEditor::setCourier(Courier* courier)
{
    m_courier = courier;
    m_commands->setCourier(courier);
}

void CodeEditor::makePaletteFoldable()
{
    m_paletteGrip = new PanelGrip(*m_palette, Qt::RightEdge, tr("Width of the blocks to choose from"));
    m_paletteGrip->setObjectName("paletteGrip");
    m_paletteGrip->setRuled();
    connect(m_paletteGrip, &PanelGrip::dragged, this, &CodeEditor::setPaletteWidth);
    m_paletteAction->setCheckable(true);
    m_paletteAction->setChecked(true);
    m_paletteAction->setShortcut(Qt::CTRL | Qt::Key_B);
    addAction(m_paletteAction);
    m_viewActions.append(m_paletteAction);
    connect(m_paletteAction, &QAction::toggled, this, [this](bool isShown) {
        m_palette->setVisible(isShown);
        m_paletteGrip->setVisible(isShown);
    });
}

void CodeEditor::arrangeViews()
{
    auto* notices = new NoticeBar;
    connect(m_workspace, &WorkspaceView::noticed, notices, &NoticeBar::showNotice);
    connect(&m_document, &Document::currentSpriteChanged, notices, &QWidget::hide);
    connect(&m_document.undoStack(), &UndoStack::stepped, notices, &QWidget::hide);
    connect(&m_document, &Document::replaced, notices, &QWidget::hide);

    auto* column = new QVBoxLayout;
    column->addWidget(m_findBar);
    column->addWidget(m_workspace, 1);
    column->addWidget(notices);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(new CategoryStrip(*m_palette, *m_paletteAction));
    row->addWidget(makeDivider());
    row->addWidget(m_palette);
    row->addWidget(m_paletteGrip);
    row->addLayout(column, 1);
}

void CodeEditor::connectViews()
{
    for (BlockView* view : std::initializer_list<BlockView*>{m_palette, m_workspace}) {
        connect(view, &BlockView::pickedUp, this, &CodeEditor::startDrag);
        connect(view, &BlockView::fieldChosen, this,
                [view](const Spot& spot, const QString& typed) { openFieldEditor(*view, spot, typed); });
        connect(view, &BlockView::valueReported, this,
                [view](const Spot& spot, const QString& text) { showTextCallout(*view, spot, text); });
    }
    connect(m_palette, &PaletteView::buttonPressed, this, [this](PaletteEntry::Kind kind) {
        if (kind == PaletteEntry::Kind::MakeBlock)
            askForNewCustomBlock(*m_workspace);
        else
            askForNewName(m_document, this,
                          kind == PaletteEntry::Kind::MakeList ? NameKind::List : NameKind::Variable);
    });
}

void CodeEditor::startDrag(const Pickup& pickup)
{
    const QRect workspace = inReadingOrder(rect(), m_workspace->geometry());
    const QRect bin =
        inReadingOrder(rect(), {0, 0, workspace.x(), height()}).translated(mapToGlobal(QPoint()));
    new BlockDrag(*m_workspace, pickup, {bin, m_courier});
}

void CodeEditor::pointAtPaletteBlock(const QString& opcode)
{
    if (!opcode.isEmpty())
        m_paletteAction->setChecked(true);
    m_palette->pointAt(opcode);
}

} // namespace windfall
