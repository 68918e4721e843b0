#include "app/features/stage/sprites/sprite_commands.h"

#include "app/features/assets/costume_import.h"
#include "app/features/assets/library_dialog.h"
#include "app/features/stage/sprites/sprite_chooser.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"
#include "blocks/language/interface_language.h"
#include "projects/files/project_file.h"
#include "projects/files/project_warnings.h"
#include "sprites/model/reserved_names.h"
#include "sprites/model/unique_ids.h"

namespace windfall {
namespace {

// A new sprite goes in front, and beside any other that stands where it would.
void appendSprite(Project& project, Sprite sprite)
{
    constexpr QPointF step(36, -24);
    constexpr int mostSteps = 5;
    const auto coversIt = [&](const Sprite& other) {
        return !other.isStage && other.pose.x == sprite.pose.x && other.pose.y == sprite.pose.y;
    };
    for (int steps = 0; steps < mostSteps && std::ranges::any_of(std::as_const(project.sprites), coversIt);
         ++steps) {
        sprite.pose.x += sprite.pose.x > stageWidth / 2.0 - step.x() ? -3 * step.x() : step.x();
        sprite.pose.y += sprite.pose.y < -stageHeight / 2.0 - step.y() ? -3 * step.y() : step.y();
    }
    sprite.name = unusedSpriteName(project, sprite.name);
    sprite.layer = int(project.sprites.size());
    project.sprites.append(std::move(sprite));
}

void appendCostumes(Sprite& sprite, const QList<Costume>& costumes)
{
    for (Costume costume : costumes) {
        costume.setName(unusedCostumeName(sprite, costume.name()));
        sprite.costumes.append(costume);
    }
}

Result<ImportedSprite> withSpriteFromFile(Project project, const UserFile& file)
{
    if (SpriteCommands::isSpriteFile(file.name))
        return importSprite(project, file.bytes, file.name);
    const Result<QList<Costume>> costumes = importCostumeFiles({file});
    if (!costumes)
        return costumes.error();
    Sprite sprite{.name = costumes->first().name()};
    appendCostumes(sprite, *costumes);
    appendSprite(project, sprite);
    return ImportedSprite{project, sprite.id};
}

} // namespace

SpriteCommands::SpriteCommands(Document& document, QWidget* widget)
    : QObject(widget), m_document(document), m_widget(widget)
{
}

bool SpriteCommands::isSpriteFile(const QString& name)
{
    return name.section(u'.', 1).section(u'.', -1).startsWith(u"sprite", Qt::CaseInsensitive);
}

void SpriteCommands::addSprite(const QString& title, const Sprite& sprite)
{
    m_document.edit(title, [&](Project& project) { appendSprite(project, sprite); });
    m_document.setCurrentSprite(sprite.id);
}

void SpriteCommands::addLibrarySprite(const QString& id)
{
    if (const Result<Sprite> sprite = librarySprite(id, interfaceLanguage()))
        addSprite(tr("Add Sprite"), *sprite);
    else
        showError(m_widget, tr("The sprite could not be added"), sprite.error().message);
}

void SpriteCommands::chooseSprite()
{
    auto* dialog = new LibraryDialog(LibraryKind::Sprite, interfaceLanguage(), m_widget);
    connect(dialog, &LibraryDialog::chosen, this, &SpriteCommands::addLibrarySprite);
    dialog->open();
}

void SpriteCommands::addAnySprite()
{
    addLibrarySprite(anyLibraryItem(LibraryKind::Sprite));
}

void SpriteCommands::paintSprite()
{
    addSprite(tr("Add Sprite"), {.name = tr("Sprite1"), .costumes = {blankCostume(tr("costume1"))}});
    Q_EMIT paintingRequested();
}

void SpriteCommands::chooseSpriteFiles()
{
    chooseFiles(m_widget, tr("Import a Sprite"),
                {tr("Sprites and pictures"), QStringList{"sprite3", "sprite2"} + pictureFileType().endings},
                [this](const QList<UserFile>& files) { importSprites(files); });
}

void SpriteCommands::importSprites(const QList<UserFile>& files)
{
    ImportedSprite all{m_document.snapshot()};
    for (const UserFile& file : files) {
        const Result<ImportedSprite> imported = withSpriteFromFile(all.project, file);
        if (!imported) {
            showError(m_widget, tr("The sprite could not be added"), imported.error().message);
            return;
        }
        all = {imported->project, imported->sprite, all.warnings + imported->warnings};
    }
    m_document.edit(tr("Import Sprite"), [&](Project& project) { project = all.project; });
    m_document.setCurrentSprite(all.sprite);
    if (!all.warnings.isEmpty())
        return showError(m_widget, tr("Some of the sprite was damaged"), all.warnings.join(u'\n'));
    const Sprite& added = m_document.currentSprite();
    if (const QStringList gaps = partlyDrawnCostumes(added.costumes, added.name); !gaps.isEmpty())
        showToast(m_widget, gaps.first());
}

void SpriteCommands::chooseOtherProject()
{
    chooseFile(m_widget, tr("Take a Sprite from a Project"), {tr("Projects"), {"sb3", "sb2", "sb"}},
               [this](const UserFile& file) { offerSpritesOf(file); });
}

void SpriteCommands::offerSpritesOf(const UserFile& file)
{
    const Result<OpenedProject> opened = readProject(file.bytes, file.name);
    if (!opened || opened->project.sprites.size() < 2) {
        return showError(m_widget, tr("The sprite could not be added"),
                         opened ? tr("\"%1\" has no sprites, only a stage.").arg(file.name)
                                : opened.error().message);
    }
    auto* dialog = new SpriteChooser(opened->project, file.name, m_widget);
    connect(dialog, &SpriteChooser::chosen, this, &SpriteCommands::addSpriteFrom);
    dialog->open();
}

void SpriteCommands::addSpriteFrom(const Parcel& parcel)
{
    SpriteId added;
    m_document.edit(tr("Add Sprite"),
                    [&](Project& project) { added = windfall::addSpriteFrom(parcel, project); });
    m_document.setCurrentSprite(added);
}

void SpriteCommands::addBackdrops(const QList<Costume>& backdrops)
{
    m_document.setCurrentSprite(SpriteId(m_document.project().stage().id));
    m_document.editSprite(tr("Add Backdrop"), [&](Sprite& stage) {
        appendCostumes(stage, backdrops);
        stage.pose.costume = int(stage.costumes.size()) - 1;
    });
}

void SpriteCommands::addLibraryBackdrop(const QString& id)
{
    if (const Result<Costume> backdrop = libraryBackdrop(id, interfaceLanguage()))
        addBackdrops({*backdrop});
    else
        showError(m_widget, tr("The backdrop could not be added"), backdrop.error().message);
}

void SpriteCommands::chooseBackdrop()
{
    auto* dialog = new LibraryDialog(LibraryKind::Backdrop, interfaceLanguage(), m_widget);
    connect(dialog, &LibraryDialog::chosen, this, &SpriteCommands::addLibraryBackdrop);
    dialog->open();
}

void SpriteCommands::addAnyBackdrop()
{
    addLibraryBackdrop(anyLibraryItem(LibraryKind::Backdrop));
}

void SpriteCommands::paintBackdrop()
{
    addBackdrops({blankCostume(tr("backdrop1"))});
    Q_EMIT paintingRequested();
}

void SpriteCommands::chooseBackdropFiles()
{
    chooseFiles(m_widget, tr("Import a Backdrop"), pictureFileType(),
                [this](const QList<UserFile>& files) { importBackdrops(files); });
}

void SpriteCommands::importBackdrops(const QList<UserFile>& files)
{
    if (const Result<QList<Costume>> backdrops = importCostumeFiles(files))
        addBackdrops(*backdrops);
    else
        showError(m_widget, tr("The backdrop could not be added"), backdrops.error().message);
}

void SpriteCommands::duplicateCurrent()
{
    if (!m_document.currentSprite().isStage)
        addSprite(tr("Duplicate Sprite"),
                  withNewIds(*m_document.snapshot().sprite(m_document.currentSpriteId())));
}

void SpriteCommands::deleteCurrent()
{
    const Sprite sprite = m_document.currentSprite();
    if (sprite.isStage)
        return;
    m_document.edit(tr("Delete Sprite"), [&](Project& project) {
        project.sprites.removeAt(project.indexOf(sprite.id));
        project.monitors.removeIf([&](const Monitor& monitor) { return monitor.sprite == sprite.id; });
    });
    showToast(m_widget, tr("\"%1\" is deleted. Undo brings it back.").arg(sprite.name.left(60)));
}

void SpriteCommands::exportCurrent()
{
    if (m_document.currentSprite().isStage)
        return;
    const Sprite sprite = *m_document.snapshot().sprite(m_document.currentSpriteId());
    if (const Result<QByteArray> bytes = writeSprite(sprite))
        saveFileAs(m_widget, {tr("Export Sprite"), {tr("Sprites"), {"sprite3"}}, sprite.name, *bytes});
    else
        showError(m_widget, tr("The sprite could not be exported"), bytes.error().message);
}

void SpriteCommands::move(int from, int to)
{
    m_document.edit(tr("Reorder Sprites"), [&](Project& project) { project.sprites.move(from + 1, to + 1); });
}

} // namespace windfall
