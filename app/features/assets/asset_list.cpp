#include "app/features/assets/asset_list.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScopedValueRollback>

namespace windfall {

AssetList::AssetList(const QString& title, QWidget* parent)
    : QFrame(parent), m_view(new TileView(TileView::Arrangement::Column, {90, 104})),
      m_addMenu(new QMenu(this))
{
    setRole(this, Role::Well);
    setFixedWidth(112);
    m_view->setAccessibleName(title);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    QAction* duplicate = addTileAction("duplicate", tr("Duplicate"), &AssetList::duplicateRequested);
    duplicate->setShortcut(Qt::CTRL | Qt::Key_D);
    addTileAction("export", tr("Export…"), &AssetList::exportRequested);
    m_delete = addTileAction("delete", tr("Delete"), &AssetList::deleteRequested);
    m_delete->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});

    auto* tileButtons = new QHBoxLayout;
    tileButtons->setSpacing(0);
    for (QAction* action : m_view->actions()) {
        QToolButton* button = iconButton("more", action->text());
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        tileButtons->addWidget(button);
    }
    QPushButton* add = textButton(tr("Add"), this, Role::Primary);
    add->setObjectName("add");
    add->setIcon(themeIcon("plus", themeColours().onAccent));
    connect(add, &QPushButton::clicked, this, [this, add] {
        m_addMenu->popup(add->mapToGlobal(QPoint(0, -m_addMenu->sizeHint().height() - 4)));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 6);
    layout->setSpacing(4);
    layout->addWidget(m_view);
    layout->addLayout(tileButtons);
    layout->addWidget(add);

    connect(m_view, &TileView::moveRequested, this, &AssetList::moveRequested);
    connect(m_view, &QWidget::customContextMenuRequested, this, &AssetList::showMenu);
    connect(m_view, &QListWidget::currentRowChanged, this, [this](int index) {
        updateActions();
        if (!m_isBeingSet && index >= 0)
            Q_EMIT chosen(index);
    });
    updateActions();
}

void AssetList::setTiles(const QList<AssetTile>& tiles, int current)
{
    const QScopedValueRollback setting(m_isBeingSet, true);
    m_view->setTiles(tiles);
    setCurrent(current);
}

void AssetList::setCurrent(int index)
{
    const QScopedValueRollback setting(m_isBeingSet, true);
    m_view->setCurrentRow(index);
    updateActions();
}

int AssetList::current() const
{
    return m_view->currentRow();
}

int AssetList::count() const
{
    return m_view->count();
}

void AssetList::setKeepsLast(bool keepsLast)
{
    m_keepsLast = keepsLast;
    updateActions();
}

void AssetList::sendWith(Courier& courier, Parcel::Kind kind, const std::function<Parcel(int)>& parcelAt)
{
    m_view->sendWith(courier, kind, parcelAt);
    auto* action = new QAction(themeIcon("backpack"), tr("Put in Backpack"), this);
    connect(action, &QAction::triggered, this,
            [this, &courier, parcelAt] { courier.putInBackpack(parcelAt(current())); });
    m_view->insertAction(m_delete, action);
}

QAction* AssetList::addTileAction(const QString& icon, const QString& text, void (AssetList::*request)(int))
{
    auto* action = new QAction(themeIcon(icon), text, this);
    action->setObjectName(icon);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(action);
    connect(action, &QAction::triggered, this, [this, request] { Q_EMIT(this->*request)(current()); });
    return action;
}

void AssetList::showMenu(QPoint position)
{
    if (!m_view->indexAt(position).isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_view->actions());
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void AssetList::updateActions()
{
    for (QAction* action : m_view->actions())
        action->setEnabled(current() >= 0 && !(action == m_delete && m_keepsLast && count() == 1));
}

} // namespace windfall
