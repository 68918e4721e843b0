#include "app/features/paint/costume_edits.h"

#include "app/document/renaming.h"
#include "app/features/assets/list_edits.h"
#include "sprites/model/reserved_names.h"

#include <QCoreApplication>

namespace windfall::paint {
namespace {

void insertCostumes(Sprite& sprite, int index, const QList<Costume>& costumes)
{
    sprite.pose.costume = index;
    for (Costume costume : costumes) {
        costume.setName(unusedCostumeName(sprite, costume.name()));
        sprite.costumes.insert(index++, costume);
    }
}

QString titleFor(const Document& document, const QString& ofCostume, const QString& ofBackdrop)
{
    return document.currentSprite().isStage ? ofBackdrop : ofCostume;
}

} // namespace

void addCostumes(Document& document, const QList<Costume>& costumes)
{
    if (costumes.isEmpty())
        return;
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Add Costume"),
                                   QCoreApplication::translate("Paint", "Add Backdrop"));
    document.editSprite(
        title, [&](Sprite& sprite) { insertCostumes(sprite, int(sprite.costumes.size()), costumes); });
}

void duplicateCostume(Document& document, int index)
{
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Duplicate Costume"),
                                   QCoreApplication::translate("Paint", "Duplicate Backdrop"));
    document.editSprite(title,
                        [&](Sprite& sprite) { insertCostumes(sprite, index + 1, {sprite.costumes[index]}); });
}

void deleteCostume(Document& document, int index)
{
    if (document.currentSprite().costumes.size() < 2)
        return;
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Delete Costume"),
                                   QCoreApplication::translate("Paint", "Delete Backdrop"));
    document.editSprite(title, [&](Sprite& sprite) {
        sprite.costumes.removeAt(index);
        sprite.pose.costume = std::min(index, int(sprite.costumes.size()) - 1);
    });
}

void moveCostume(Document& document, int from, int to)
{
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Reorder Costumes"),
                                   QCoreApplication::translate("Paint", "Reorder Backdrops"));
    document.editSprite(title, [&](Sprite& sprite) {
        sprite.costumes.move(from, to);
        sprite.pose.costume = indexAfterMove(sprite.pose.costume, from, to);
    });
}

void setCostumeName(Document& document, int index, const QString& name)
{
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Rename Costume"),
                                   QCoreApplication::translate("Paint", "Rename Backdrop"));
    document.edit(title, [&](Project& project) {
        renameCostume(project, document.catalogue(), document.currentSpriteId(), index, name);
    });
}

void wearCostume(Document& document, int index)
{
    const QString title = titleFor(document, QCoreApplication::translate("Paint", "Switch Costume"),
                                   QCoreApplication::translate("Paint", "Switch Backdrop"));
    document.editSprite(
        title, [&](Sprite& sprite) { sprite.pose.costume = index; }, "wear costume");
}

} // namespace windfall::paint
