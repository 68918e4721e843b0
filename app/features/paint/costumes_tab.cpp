#include "app/features/paint/costumes_tab.h"

#include "app/features/assets/asset_files.h"
#include "app/features/assets/asset_list.h"
#include "app/features/assets/asset_tiles.h"
#include "app/features/assets/costume_import.h"
#include "app/features/assets/library_dialog.h"
#include "app/features/paint/costume_edits.h"
#include "app/features/paint/paint_editor.h"
#include "app/platform/clipboard.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "blocks/language/interface_language.h"
#include "projects/files/project_warnings.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>

namespace windfall {
namespace {

// The one costume in which two lists differ, if there is just one.
std::optional<int> onlyChangedCostume(const QList<Costume>& before, const QList<Costume>& after)
{
    QList<int> changed;
    for (int index = 0; index < after.size() && before.size() == after.size(); ++index) {
        if (before[index] != after[index])
            changed.append(index);
    }
    return changed.size() == 1 ? std::optional(changed.first()) : std::nullopt;
}

} // namespace

CostumesTab::CostumesTab(Document& document, Courier* courier, QWidget* parent)
    : QWidget(parent), m_document(document), m_courier(courier)
{
    setAcceptDrops(true);
    connect(&document, &Document::changed, this, &CostumesTab::follow);
    connect(&document, &Document::replaced, this, &CostumesTab::showWornCostume);
    connect(&document, &Document::currentSpriteChanged, this, &CostumesTab::showWornCostume);
}

void CostumesTab::showEvent(QShowEvent*)
{
    if (!m_list)
        build();
    showWornCostume();
}

void CostumesTab::dragEnterEvent(QDragEnterEvent* event)
{
    // A project, sprite or sound that is dropped here is left to the window.
    const QRegularExpression others(R"(\.(sb[23]|sprite[23]|txt|wav|mp3)$)",
                                    QRegularExpression::CaseInsensitiveOption);
    if (holdsPictures(*event->mimeData()) && fileNamesIn(*event->mimeData()).filter(others).isEmpty())
        event->acceptProposedAction();
}

void CostumesTab::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addImported(importCostumes(*event->mimeData(), newName()));
}

void CostumesTab::build()
{
    m_list = new AssetList(tr("Costumes"), this);
    m_list->setKeepsLast(true);
    if (m_courier) {
        m_list->sendWith(*m_courier, Parcel::Kind::Costume, [this](int index) {
            return costumeParcel(m_document.currentSprite().costumes[index]);
        });
    }
    m_easel = new paint::Easel(m_document);
    m_editor = new paint::PaintEditor(*m_easel, this);
    m_easel->setParent(this); // After the editor, so that it is also deleted after it.
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(10);
    layout->addWidget(m_list);
    layout->addWidget(m_editor, 1);
    m_list->show();
    m_editor->show();
    setFocusProxy(m_editor);
    addAction(&m_editor->pasteAction());
    fillAddMenu();

    connect(m_list, &AssetList::chosen, this, [this](int index) {
        showCostume(index);
        paint::wearCostume(m_document, index);
    });
    connect(m_list, &AssetList::moveRequested, this,
            [this](int from, int to) { paint::moveCostume(m_document, from, to); });
    connect(m_list, &AssetList::duplicateRequested, this,
            [this](int index) { paint::duplicateCostume(m_document, index); });
    connect(m_list, &AssetList::deleteRequested, this,
            [this](int index) { paint::deleteCostume(m_document, index); });
    connect(m_list, &AssetList::exportRequested, this, [this](int index) {
        const Costume& costume = m_document.currentSprite().costumes[index];
        exportAsset(this, costume.name(), costume.asset());
    });
    connect(m_editor, &paint::PaintEditor::renameRequested, this,
            [this](const QString& name) { paint::setCostumeName(m_document, m_easel->index(), name); });
    connect(m_editor, &paint::PaintEditor::foreignPasteRequested, this, &CostumesTab::addFromClipboard);
}

void CostumesTab::fillAddMenu()
{
    QMenu& menu = m_list->addMenu();
    menu.addAction(themeIcon("search"), tr("Choose from the library…"), this, &CostumesTab::addFromLibrary);
    menu.addAction(themeIcon("brush"), tr("Paint a new one"), this, &CostumesTab::addBlank);
    menu.addAction(themeIcon("surprise"), tr("Surprise me"), this,
                   [this] { addLibraryItem(anyLibraryItem(libraryKind())); });
    menu.addAction(themeIcon("import"), tr("Import a picture…"), this, &CostumesTab::addFromFiles);
    menu.addAction(themeIcon("paste"), tr("Paste a picture"), this, &CostumesTab::addFromClipboard);
}

void CostumesTab::showWornCostume()
{
    if (isVisible())
        showCostume(m_document.world()
                        .original(m_document.project().indexOf(m_document.currentSpriteId()))
                        .pose.costume);
}

void CostumesTab::follow(const Project& before)
{
    const Sprite& now = m_document.currentSprite();
    const Sprite* was = before.sprite(now.id);
    if (!isVisible() || !was)
        return;
    if (const auto changed = onlyChangedCostume(was->costumes, now.costumes))
        showCostume(*changed);
    else if (was->costumes != now.costumes || was->pose.costume != now.pose.costume)
        showWornCostume();
}

void CostumesTab::showCostume(int index)
{
    QList<AssetTile> tiles;
    for (const Costume& costume : m_document.currentSprite().costumes)
        tiles.append(costumeTile(costume));
    m_list->setTiles(tiles, index);
    m_easel->open(index);
    m_editor->showName();
}

LibraryKind CostumesTab::libraryKind() const
{
    return isStage() ? LibraryKind::Backdrop : LibraryKind::Sprite;
}

void CostumesTab::addFromLibrary()
{
    auto* dialog = new LibraryDialog(libraryKind(), interfaceLanguage(), this);
    connect(dialog, &LibraryDialog::chosen, this, &CostumesTab::addLibraryItem);
    dialog->open();
}

void CostumesTab::addLibraryItem(const QString& id)
{
    if (isStage()) {
        const auto backdrop = libraryBackdrop(id, interfaceLanguage());
        addImported(backdrop ? Result<QList<Costume>>({*backdrop}) : backdrop.error());
    } else {
        const auto sprite = librarySprite(id, interfaceLanguage());
        addImported(sprite ? Result<QList<Costume>>(sprite->costumes) : sprite.error());
    }
}

void CostumesTab::addBlank()
{
    addImported(QList<Costume>{blankCostume(newName())});
}

void CostumesTab::addFromFiles()
{
    chooseFiles(this, tr("Import a picture"), pictureFileType(),
                [this](const QList<UserFile>& files) { addImported(importCostumeFiles(files)); });
}

void CostumesTab::addFromClipboard()
{
    readClipboard(this, [this](const QMimeData& data) {
        if (holdsPictures(data))
            addImported(importCostumes(data, newName()));
        else
            showToast(this, tr("There is no picture to paste. Copy one first."));
    });
}

void CostumesTab::addImported(const Result<QList<Costume>>& costumes)
{
    if (!costumes) {
        showError(this, tr("Could not add the picture"), costumes.error().message);
        return;
    }
    paint::addCostumes(m_document, *costumes);
    if (const QStringList gaps = partlyDrawnCostumes(*costumes, m_document.currentSprite().name);
        !gaps.isEmpty())
        showToast(this, gaps.first());
    m_editor->setFocus();
}

bool CostumesTab::isStage() const
{
    return m_document.currentSprite().isStage;
}

QString CostumesTab::newName() const
{
    return (isStage() ? tr("backdrop%1") : tr("costume%1"))
        .arg(m_document.currentSprite().costumes.size() + 1);
}

} // namespace windfall
