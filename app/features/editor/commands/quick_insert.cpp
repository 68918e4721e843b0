#include "app/features/editor/commands/quick_insert.h"

#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/commands/block_matching.h"
#include "app/features/editor/fields/callout.h"
#include "app/features/editor/layout/block_painter.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/edits/signatures.h"
#include "blocks/edits/surgery.h"

#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace windfall {
namespace {

constexpr qsizetype mostQuickMatches = 20;

// A chosen block keeps its colours, which a list would tint.
class BlockPictureDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->icon.addPixmap(index.data(Qt::DecorationRole).value<QPixmap>(), QIcon::Selected);
    }
};

Stack parametersAtCursor(const WorkspaceView& workspace)
{
    const auto at = locate(workspace.scripts(), workspace.cursorSpot().block);
    if (!at || !isDefinition(workspace.scripts()[at->script].blocks.first()))
        return {};
    Stack reporters;
    for (const SignaturePart& part : signatureOf(*workspace.scripts()[at->script].blocks.first().procedure)) {
        if (part.kind != SignaturePart::Kind::Words)
            reporters.append(makeParameterReporter(part));
    }
    return reporters;
}

} // namespace

void QuickInsert::open(WorkspaceView& workspace, const BlockView& palette, const QString& typed)
{
    Q_EMIT workspace.interrupted();
    Stack offered = parametersAtCursor(workspace);
    for (const Script& script : palette.scriptScene().scripts())
        offered += script.blocks;
    // At a slot, what fits into it comes first.
    const Spot cursor = workspace.cursorSpot();
    if (!cursor.argument.isEmpty() && !isMouthName(cursor.argument)) {
        const Scripts owner = {{{}, {workspace.scriptScene().find(cursor.block).block()}}};
        std::stable_partition(offered.begin(), offered.end(), [&](const Block& block) {
            return fits(workspace.document().catalogue(), owner, {block},
                        {Place::Kind::Slot, cursor.block, cursor.argument});
        });
    }
    workspace.setKeyboardEditing(true);
    workspace.scrollTo(cursor);

    auto* chooser = new QuickInsert(workspace, offered);
    auto* callout = new Callout(workspace, cursor, themeColours().surface, themeColours().strongBorder);
    connect(&chooser->box(), &QLineEdit::textChanged, callout, &Callout::place);
    connect(chooser, &FilterList::chosen, &workspace, [&workspace, chooser, callout](int row) {
        callout->dismiss();
        workspace.setKeyboardEditing(true);
        insertAtCursor(workspace, tr("Add Blocks"), withNewIds({chooser->m_matches[row]}));
    });
    callout->present(chooser);
    chooser->box().setText(typed);
    chooser->setFocus();
}

QuickInsert::QuickInsert(WorkspaceView& workspace, Stack offered)
    : FilterList(tr("Type a block's name, such as “move 20”")), m_workspace(workspace),
      m_offered(std::move(offered))
{
    setFixedWidth(300);
    setRole(&list(), Role::Bare);
    list().setItemDelegate(new BlockPictureDelegate(this));
    list().setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    connect(&box(), &QLineEdit::textChanged, this, &QuickInsert::showMatches);
    showMatches();
}

void QuickInsert::showMatches()
{
    const Document& document = m_workspace.document();
    const BlockStyle& style = m_workspace.blockStyle();
    const BlockMatcher matcher(document.project(), document.currentSprite(), document.catalogue(),
                               style.language());
    m_matches = matcher.matches(m_offered, box().text()).mid(0, mostQuickMatches);
    list().clear();
    for (const Block& block : std::as_const(m_matches)) {
        QPixmap picture = QPixmap::fromImage(stackPicture(style, {block}, 0.64 * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        auto* item = new QListWidgetItem(&list());
        item->setData(Qt::DecorationRole, picture);
        item->setData(Qt::AccessibleTextRole, describe(*Layouter(style).layOut(block, false)));
        item->setToolTip(plainToolTip(helpFor(document.catalogue(), block)));
    }
    if (m_matches.isEmpty())
        (new QListWidgetItem(tr("No block has that name."), &list()))->setFlags(Qt::NoItemFlags);
    else
        list().setCurrentRow(0);
    fitRows(230);
}

} // namespace windfall
