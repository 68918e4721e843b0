#include "app/features/editor/palette/category_strip.h"

#include "app/features/editor/dialogs/extension_dialog.h"
#include "app/features/editor/layout/block_icons.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace windfall {
namespace {

constexpr int stripWidth = 66;
constexpr int leastNamedRowHeight = 37;

// A dot above a name. In a low window the names give way, so that every dot still shows.
class CategoryDelegate final : public QStyledItemDelegate {
public:
    CategoryDelegate(const PaletteView& palette, QListWidget& list)
        : QStyledItemDelegate(&list), m_palette(palette), m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {stripWidth, std::clamp(m_list.viewport()->height() / std::max(m_list.count(), 1), 24, 50)};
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
        const bool isNamed = option.rect.height() >= leastNamedRowHeight;
        const QRectF dot(cell.center().x() - 9.5, cell.center().y() - (isNamed ? 16.5 : 9.5), 19, 19);
        painter->setPen(colours.edge);
        painter->setBrush(colours.fill);
        painter->drawEllipse(dot);
        if (category->isExtension)
            paintBlockIcon(*painter, category->id, dot.adjusted(3, 3, -3, -3), colours.text);
        if (!isNamed)
            return;

        const QString name = index.data().toString();
        QFont font = interfaceFont(11);
        while (font.pixelSize() > 9 && QFontMetrics(font).horizontalAdvance(name) > cell.width())
            font.setPixelSize(font.pixelSize() - 1);
        painter->setFont(font);
        painter->setPen(themeColours().text);
        painter->drawText(QRectF(cell.left(), dot.bottom(), cell.width(), 16), Qt::AlignCenter,
                          painter->fontMetrics().elidedText(name, Qt::ElideRight, int(cell.width())));
    }

private:
    const PaletteView& m_palette;
    const QListWidget& m_list;
};

} // namespace

CategoryStrip::CategoryStrip(PaletteView& palette, QWidget* parent)
    : QWidget(parent), m_palette(palette), m_list(new QListWidget)
{
    setFixedWidth(stripWidth);
    setRole(m_list, Role::Bare);
    m_list->setObjectName("categories");
    m_list->setAccessibleName(tr("Kinds of blocks"));
    m_list->setItemDelegate(new CategoryDelegate(palette, *m_list));
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QToolButton* add = iconButton("editor/add-extension", tr("Add more blocks"), this, Role::Primary);
    add->setObjectName("addExtension");
    add->setIconSize({26, 26});
    add->setFixedSize(stripWidth - 12, 40);
    add->setFocusPolicy(Qt::TabFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 6);
    column->setSpacing(3);
    column->addWidget(m_list);
    column->addWidget(add, 0, Qt::AlignHCenter);

    const auto jump = [this](const QListWidgetItem* item) {
        if (item)
            m_palette.scrollToCategory(item->data(Qt::UserRole).toString());
    };
    connect(m_list, &QListWidget::itemPressed, this, jump);
    connect(m_list, &QListWidget::currentItemChanged, this, jump);
    connect(add, &QToolButton::clicked, this, &CategoryStrip::chooseExtension);
    connect(&palette, &PaletteView::categoriesChanged, this, &CategoryStrip::listCategories);
    connect(&palette, &BlockView::blocksMoved, this, &CategoryStrip::followPalette);
    listCategories();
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
    followPalette();
}

void CategoryStrip::followPalette()
{
    const QSignalBlocker quiet(m_list);
    const QString current = m_palette.currentCategory();
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->data(Qt::UserRole) == current)
            m_list->setCurrentRow(row);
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
        m_palette.scrollToCategory(id);
    });
    dialog->open();
}

} // namespace windfall
