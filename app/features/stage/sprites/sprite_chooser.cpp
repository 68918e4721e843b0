#include "app/features/stage/sprites/sprite_chooser.h"

#include "app/features/assets/asset_tiles.h"
#include "app/ui/dialogs.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>

namespace windfall {

SpriteChooser::SpriteChooser(const Project& project, const QString& fileName, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Click the sprites to take from \"%1\"").arg(fileName));
    resizeWithinWindow(*this, {690, 460});
    auto* title = new ElidedLabel(windowTitle());
    setRole(title, Role::Heading);
    QPushButton* done = textButton(tr("Done"), nullptr, Role::Primary);
    done->setAutoDefault(false);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);

    auto* view = new TileView(TileView::Arrangement::Grid, {128, 124});
    view->setAccessibleName(tr("Sprites"));
    QList<AssetTile> tiles;
    for (const Sprite& sprite : project.sprites.mid(1))
        tiles.append(spriteTile(sprite));
    view->setTiles(tiles);
    connect(view, &TileView::tileChosen, this, [this, view, project](int index) {
        QList<AssetTile> shown = view->tiles();
        if (!std::exchange(shown[index].detail, tr("Taken")).isEmpty())
            return;
        view->setTiles(shown);
        Q_EMIT chosen(spriteParcel(project, project.sprites[index + 1].id));
    });

    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    header->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->addLayout(header);
    layout->addWidget(view, 1);
    view->setFocus();
}

} // namespace windfall
