#include "app/features/editor/commands/find_bar.h"

#include "app/features/editor/fields/filter_list.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>

namespace windfall {
namespace {

constexpr qsizetype mostFoundRows = 500;

// A match inside a reporter belongs to that reporter, not to each block around it.
bool saysItself(const BlockLayout& block, const QString& text)
{
    if (block.block.comment && block.block.comment->text.contains(text, Qt::CaseInsensitive))
        return true;
    return describe(block).contains(text, Qt::CaseInsensitive)
           && std::ranges::none_of(block.parts, [&](const BlockPart& part) {
                  return part.kind == BlockPart::Kind::Covered
                         && describe(*part.inner).contains(text, Qt::CaseInsensitive);
              });
}

QIcon colourDot(const BlockColours& colours)
{
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.edge, 2));
    painter.setBrush(colours.fill);
    painter.drawEllipse(4, 4, 24, 24);
    QIcon icon(dot);
    icon.addPixmap(dot, QIcon::Selected);
    return icon;
}

} // namespace

FindBar::FindBar(WorkspaceView& workspace, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_filter(new FilterList(tr("Find blocks in all sprites"))),
      m_count(plainLabel({}, nullptr, Role::Muted)), m_layouter(workspace.blockStyle())
{
    setStyleSheet(QStringLiteral("windfall--FindBar { background: %1; border-bottom: 1px solid %2; }")
                      .arg(themeColours().surface.name(), themeColours().border.name()));
    setRole(&m_filter->list(), Role::Bare);
    m_filter->list().setUniformItemSizes(true);
    QToolButton* close = iconButton("close", tr("Close"));
    m_filter->addBesideBox(m_count);
    m_filter->addBesideBox(close);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 4);
    row->addWidget(m_filter);
    hide();

    m_filter->box().installEventFilter(this);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(&m_filter->box(), &QLineEdit::textEdited, this, [this](const QString& text) {
        m_search = [this, text] { return blocksSaying(text.simplified()); };
        m_filter->list().clear();
        refresh();
    });
    connect(&m_filter->list(), &QListWidget::currentRowChanged, this, &FindBar::goTo);
    connect(m_filter, &FilterList::chosen, this, &FindBar::goTo);
    connect(&workspace.document(), &Document::changed, this, &FindBar::refresh);
    connect(&workspace.document(), &Document::replaced, this, &FindBar::dismiss);
}

void FindBar::startSearch()
{
    present(isVisible() ? m_filter->box().text() : QString(), m_search);
}

void FindBar::listUses(const Name& name)
{
    // It may be renamed while its uses are listed, and some of them know it only by name.
    present(name.text, [this, name] {
        const Project& project = m_workspace.document().project();
        const Sprite* owner = project.sprite(name.owner);
        const Scope scope(name.kind, owner ? *owner : project.stage(), project);
        const Scope::Entry* entry = scope.withId(name.id);
        return entry ? usesOf(project, entry->name) : QList<BlockRef>();
    });
}

void FindBar::listCalls(const QString& code)
{
    const auto search = [this, code, id = m_workspace.document().currentSpriteId()] {
        QList<BlockRef> calls;
        const Sprite* sprite = m_workspace.document().project().sprite(id);
        forEachBlock(sprite ? sprite->scripts : Scripts(), [&](const Block& block) {
            if (isCall(block) && block.procedure->code == code)
                calls.append({id, block.id});
        });
        return calls;
    };
    present(splitProcedureCode(code).value(0).text, search);
}

void FindBar::present(const QString& text, Search search)
{
    m_search = std::move(search);
    m_filter->box().setText(text);
    m_filter->box().selectAll();
    m_filter->list().clear();
    show();
    refresh();
    m_filter->setFocus();
}

QList<BlockRef> FindBar::blocksSaying(const QString& text)
{
    QList<BlockRef> found;
    for (const Sprite& sprite : m_workspace.document().project().sprites) {
        for (const Script& script : text.isEmpty() ? Scripts() : sprite.scripts) {
            const ScriptLayout layout = m_layouter.layOut(script);
            visitBlocks(layout, layout.bounds(), [&](const BlockLayoutPtr& block, QPointF) {
                if (saysItself(*block, text))
                    found.append({sprite.id, block->block.id});
            });
        }
    }
    return found;
}

void FindBar::refresh()
{
    if (isHidden())
        return;
    m_found = m_search ? m_search() : QList<BlockRef>();
    m_count->setText(m_filter->box().text().isEmpty() ? QString() : tr("Found: %1").arg(m_found.size()));
    m_found = m_found.mid(0, mostFoundRows);

    QListWidget& list = m_filter->list();
    const QSignalBlocker quiet(list);
    const int current = list.currentRow();
    list.clear();
    for (const Sprite& sprite : m_workspace.document().project().sprites)
        addRowsOf(sprite);
    list.setCurrentRow(std::min(current, list.count() - 1));
    list.setVisible(!m_found.isEmpty());
    m_filter->fitRows(130);
}

void FindBar::addRowsOf(const Sprite& sprite)
{
    QHash<BlockId, const Block*> blocks;
    for (const BlockRef& found : std::as_const(m_found)) {
        if (found.sprite != sprite.id)
            continue;
        if (blocks.isEmpty())
            forEachBlock(sprite.scripts, [&](const Block& block) { blocks.insert(block.id, &block); });
        const BlockLayoutPtr layout = m_layouter.layOut(*blocks[found.block], false);
        const QString text = tr("%1: %2").arg(sprite.isStage ? tr("Stage") : sprite.name, describe(*layout));
        m_filter->list().addItem(new QListWidgetItem(colourDot(layout->colours), text));
    }
}

void FindBar::goTo(int row)
{
    if (row < 0 || row >= m_found.size())
        return;
    const BlockRef found = m_found[row];
    m_workspace.reveal(found.sprite, found.block);
}

// Enter goes on to the next block, as in any search.
bool FindBar::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape)
        dismiss();
    else if (isEnter && !m_found.isEmpty())
        m_filter->list().setCurrentRow((m_filter->list().currentRow() + 1) % m_filter->list().count());
    return key == Qt::Key_Escape;
}

void FindBar::dismiss()
{
    if (isAncestorOf(QApplication::focusWidget()))
        m_workspace.setFocus();
    hide();
    m_search = {};
    m_layouter.forget();
}

} // namespace windfall
