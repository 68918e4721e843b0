#include "app/features/window/undo_guide.h"

#include "app/features/editor/code_editor.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/window/workbench.h"
#include "blocks/edits/difference.h"

#include <QCoreApplication>

namespace windfall {
namespace {

// Renaming a costume or a sound changes scripts too, so those come first.
std::optional<Workbench::Tab> tabOfChange(const Sprite& before, const Sprite& now)
{
    if (before.costumes != now.costumes)
        return Workbench::Tab::Costumes;
    if (before.sounds != now.sounds)
        return Workbench::Tab::Sounds;
    const bool isInCode =
        before.name == now.name && (before.scripts != now.scripts || before.comments != now.comments);
    return isInCode ? std::optional(Workbench::Tab::Code) : std::nullopt;
}

// Says whether the view had to move.
bool bringChangeIntoView(WorkspaceView& workspace, const Scripts& before)
{
    const QRectF visible = workspace.visibleArea();
    const auto isGone = [&](const Script& script) { return !workspace.scriptScene().find(script.id()); };
    if (const BlockId changed = firstChangedBlock(before, workspace.scripts()); !changed.isEmpty()) {
        workspace.scriptScene().setMark(ScriptScene::Mark::Found, {changed});
        workspace.scrollTo({changed});
    } else if (const auto gone = std::ranges::find_if(before, isGone);
               gone != before.end() && !visible.contains(gone->position)) {
        workspace.scrollFurther(workspace.transform().map(gone->position - visible.center()).toPoint());
    }
    return workspace.visibleArea() != visible;
}

} // namespace

void showWhatIsUndone(Document& document, Workbench& workbench)
{
    QObject::connect(&document.undoStack(), &UndoStack::stepped, &workbench,
                     [&document, &workbench](const QString& title, bool isUndo, const Project& before) {
                         const Sprite* earlier = before.sprite(document.currentSpriteId());
                         const std::optional<Workbench::Tab> tab =
                             earlier ? tabOfChange(*earlier, document.currentSprite()) : std::nullopt;
                         bool wasInView = tab == workbench.tab();
                         if (tab && !wasInView)
                             workbench.setTab(*tab);
                         if (tab == Workbench::Tab::Code
                             && bringChangeIntoView(workbench.codeEditor().workspace(), earlier->scripts))
                             wasInView = false;
                         if (!wasInView)
                             showToast(&workbench,
                                       (isUndo ? QCoreApplication::translate("UndoGuide", "Undone: %1")
                                               : QCoreApplication::translate("UndoGuide", "Done again: %1"))
                                           .arg(title));
                     });
}

} // namespace windfall
