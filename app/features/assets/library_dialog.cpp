#include "app/features/assets/library_dialog.h"

#include "app/features/assets/tile_view.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "sprites/drawing/picture.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace windfall {
namespace {

QImage libraryPicture(const LibraryItem& item, QSize box)
{
    if (item.kind == LibraryKind::Sprite) {
        const auto sprite = librarySprite(item.id);
        return sprite ? sprite->costumes[sprite->pose.costume].picture().thumbnail(box) : QImage();
    }
    if (item.kind == LibraryKind::Backdrop) {
        const auto backdrop = libraryBackdrop(item.id);
        return backdrop ? backdrop->picture().thumbnail(box) : QImage();
    }
    return themeIcon("sound", themeColours().accent).pixmap(box * 0.6, 1).toImage();
}

} // namespace

LibraryDialog::LibraryDialog(LibraryKind kind, QString language, QWidget* parent)
    : QDialog(parent), m_kind(kind), m_language(std::move(language)), m_search(new QLineEdit),
      m_view(new TileView(TileView::Arrangement::Grid,
                          kind == LibraryKind::Backdrop ? QSize(192, 166) : QSize(128, 124))),
      m_nothingFound(plainLabel(tr("Nothing has that name. Try another word."), nullptr, Role::Muted))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(kind == LibraryKind::Sprite     ? tr("Choose a sprite")
                   : kind == LibraryKind::Backdrop ? tr("Choose a backdrop")
                                                   : tr("Choose a sound"));
    resizeWithinWindow(*this, {816, 600});
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(240);
    m_search->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    m_nothingFound->setAlignment(Qt::AlignCenter);
    QPushButton* cancel = textButton(tr("Cancel"));
    cancel->setAutoDefault(false);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 0, 4, 0);
    header->addWidget(plainLabel(windowTitle(), nullptr, Role::Title), 1);
    header->addWidget(m_search);
    header->addWidget(cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_nothingFound, 1);

    const auto preview = [this](const QModelIndex& index) {
        if (index.isValid())
            Q_EMIT previewRequested(m_items[index.row()].id);
    };

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryDialog::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { choose(0); });
    connect(m_view, &TileView::tileChosen, this, &LibraryDialog::choose);
    connect(m_view, &TileView::entered, this, preview);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, preview](const QModelIndex& index) {
                if (m_view->hasFocus())
                    preview(index);
            });
    showMatches();
    m_search->setFocus();
}

void LibraryDialog::setPictures(std::function<QImage(const QString&, QSize)> pictureOf)
{
    m_pictureOf = std::move(pictureOf);
}

void LibraryDialog::showMatches()
{
    m_view->setCurrentRow(-1);
    m_items = libraryItems(m_kind, m_search->text());
    QList<AssetTile> tiles;
    for (const LibraryItem& item : std::as_const(m_items)) {
        const auto picture = [this, item](QSize box) {
            return m_pictureOf ? m_pictureOf(item.id, box) : libraryPicture(item, box);
        };
        tiles.append({.name = item.name.in(m_language), .pictureKey = item.id, .picture = picture});
    }
    m_view->setTiles(tiles);
    m_view->setVisible(!tiles.isEmpty());
    m_nothingFound->setVisible(tiles.isEmpty());
}

void LibraryDialog::choose(int index)
{
    if (index >= m_items.size())
        return;
    accept();
    Q_EMIT chosen(m_items[index].id);
}

} // namespace windfall
