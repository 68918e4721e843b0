#include "app/features/editor/palette/category_strip.h"

#include "app/features/editor/dialogs/extension_dialog.h"
#include "app/features/editor/layout/block_icons.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace windfall {
namespace {

constexpr int stripWidth = 66;
constexpr int leastTallRowHeight = 37;
constexpr int stripButtonHeight = 32;
constexpr int roomForLowDot = 24;

// A dot above a name. In a low window it stands beside the name.
class CategoryDelegate final : public QStyledItemDelegate {
public:
    CategoryDelegate(const PaletteView& palette, QListWidget& list)
        : QStyledItemDelegate(&list), m_palette(palette)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Category* category = m_palette.categories().value(index.row());
        if (!category)
            return;
        const bool isCurrent = option.state & QStyle::State_Selected;
        const QRectF cell = QRectF(option.rect).adjusted(3, 1, -3, -1);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(themeColours().accent)
                                                              : QPen(Qt::NoPen));
        painter->setBrush(isCurrent ? themeColours().softAccent : themeColours().hover);
        if (isCurrent || option.state & QStyle::State_MouseOver)
            painter->drawRoundedRect(cell, 8, 8);

        const BlockColours colours = m_palette.blockStyle().coloursFrom(QColor(category->colour));
        const bool isTall = option.rect.height() >= leastTallRowHeight;
        const QRectF dot =
            isTall ? QRectF(cell.center() - QPointF(9.5, 16.5), QSizeF(19, 19))
                   : QRectF(inReadingOrder(option.rect,
                                           QRectF(cell.left() + 3, cell.center().y() - 7, 14, 14).toRect()));
        painter->setPen(colours.edge);
        painter->setBrush(colours.fill);
        painter->drawEllipse(dot);
        if (category->isExtension)
            paintBlockIcon(*painter, category->id, dot.adjusted(3, 3, -3, -3), colours.text);

        const QString name = index.data().toString();
        const QRectF room =
            isTall ? QRectF(cell.left(), dot.bottom(), cell.width(), 16)
                   : QRectF(inReadingOrder(option.rect, cell.adjusted(roomForLowDot - 3, 0, 0, 0).toRect()));
        QFont font = interfaceFont(11);
        while (font.pixelSize() > 9 && QFontMetrics(font).horizontalAdvance(name) > room.width())
            font.setPixelSize(font.pixelSize() - 1);
        painter->setFont(font);
        painter->setPen(themeColours().text);
        painter->drawText(room, isTall ? Qt::AlignCenter : Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(name, Qt::ElideRight, int(room.width())));
    }

private:
    const PaletteView& m_palette;
};

} // namespace

CategoryStrip::CategoryStrip(PaletteView& palette, QAction& paletteAction, QWidget* parent)
    : QWidget(parent), m_palette(palette), m_paletteAction(paletteAction), m_list(new QListWidget)
{
    setFixedWidth(stripWidth);
    setRole(m_list, Role::Bare);
    m_list->setObjectName("categories");
    m_list->setAccessibleName(tr("Kinds of blocks"));
    m_list->setItemDelegate(new CategoryDelegate(palette, *m_list));
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 3);
    column->setSpacing(3);
    column->addWidget(m_list);
    column->addLayout(makeButtons());

    const auto jump = [this](const QListWidgetItem* item) {
        if (item)
            jumpTo(item->data(Qt::UserRole).toString());
    };
    connect(m_list, &QListWidget::itemPressed, this, jump);
    connect(m_list, &QListWidget::currentItemChanged, this, jump);
    connect(&paletteAction, &QAction::toggled, this, &CategoryStrip::followPalette);
    connect(&palette, &PaletteView::categoriesChanged, this, &CategoryStrip::listCategories);
    connect(&palette, &BlockView::blocksMoved, this, &CategoryStrip::followPalette);
    listCategories();
}

QLayout* CategoryStrip::makeButtons()
{
    QToolButton* add = iconButton("editor/add-extension", tr("Add more blocks"), this, Role::Primary);
    add->setObjectName("addExtension");
    add->setIconSize({24, 24});
    add->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    add->setFixedHeight(stripButtonHeight);
    connect(add, &QToolButton::clicked, this, &CategoryStrip::chooseExtension);

    QToolButton* fold = iconButton(backIconName(), tr("Fold the blocks away, or bring them back"), this);
    fold->setObjectName("foldPalette");
    fold->setIconSize({16, 16});
    fold->setFixedSize(26, stripButtonHeight);
    connect(fold, &QToolButton::clicked, &m_paletteAction, &QAction::trigger);
    connect(&m_paletteAction, &QAction::toggled, fold,
            [fold](bool isShown) { fold->setIcon(themeIcon(isShown ? backIconName() : onwardIconName())); });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(3, 0, 1, 0);
    row->setSpacing(1);
    row->addWidget(add);
    row->addWidget(fold);
    return row;
}

void CategoryStrip::listCategories()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Category* category : m_palette.categories()) {
        auto* item = new QListWidgetItem(m_palette.blockStyle().language().categoryName(*category), m_list);
        item->setData(Qt::UserRole, category->id);
        item->setToolTip(plainToolTip(item->text()));
    }
    fitRows();
    followPalette();
}

void CategoryStrip::resizeEvent(QResizeEvent*)
{
    fitRows();
}

void CategoryStrip::fitRows()
{
    const int share = m_list->height() / std::max(m_list->count(), 1);
    const int rowHeight = std::clamp(share, 18, 50);
    const QFontMetrics letters(interfaceFont(11));
    int width = stripWidth;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setSizeHint({stripWidth, rowHeight});
        if (rowHeight < leastTallRowHeight)
            width = std::max(width, roomForLowDot + letters.horizontalAdvance(item->text()) + 6);
    }
    setFixedWidth(width + (share < rowHeight ? m_list->verticalScrollBar()->sizeHint().width() : 0));
}

void CategoryStrip::jumpTo(const QString& category)
{
    if (!m_paletteAction.isChecked())
        m_paletteAction.trigger();
    m_palette.scrollToCategory(category);
    followPalette();
}

void CategoryStrip::followPalette()
{
    const QSignalBlocker quiet(m_list);
    const QString current = m_paletteAction.isChecked() ? m_palette.currentCategory() : QString();
    if (current.isEmpty())
        m_list->clearSelection();
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(Qt::UserRole) == current)
            m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

void CategoryStrip::chooseExtension()
{
    auto* dialog = new ExtensionDialog(m_palette.blockStyle(), this);
    connect(dialog, &ExtensionDialog::chosen, this, [this](const QString& id) {
        m_palette.document().edit(tr("Add Extension"), [&](Project& project) {
            if (!project.extensions.contains(id))
                project.extensions.append(id);
        });
        jumpTo(id);
    });
    dialog->open();
}

} // namespace windfall
