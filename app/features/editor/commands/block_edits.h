#pragma once

#include "app/features/editor/workspace/workspace_view.h"
#include "blocks/notation/notice.h"
#include "projects/files/parcel.h"

// What menus, keys and drops do to the workspace's blocks. Each is one undo step.

namespace windfall {

enum class WithTail { No, Yes };

// A definition that is still called refuses, and says why. Returns whether the blocks are gone.
bool deleteBlocks(WorkspaceView& workspace, const BlockId& id, WithTail withTail);
void deleteAllScripts(WorkspaceView& workspace);
void cleanUpScripts(WorkspaceView& workspace);

// Joins new blocks on at the cursor, or as near to it as they fit, or else starts a script.
// `prepare` may change the project first.
void insertAtCursor(WorkspaceView& workspace, const QString& title, Stack stack,
                    const std::function<void(Project&)>& prepare = {});

// What a notice bar says of pasted or copied blocks.
QStringList linesOf(const TextNotices& notices);

QString copiedToText(const Sprite& receiver);
void copyToSprite(WorkspaceView& workspace, const Parcel& parcel, const SpriteId& sprite);
void switchToRelative(WorkspaceView& workspace, const BlockId& id, const BlockSpec& relative);
// Points a variable's or list's reporter at another.
void switchToName(WorkspaceView& workspace, const BlockId& id, const Block& reporter);

// To the block, or if its id is empty to the workspace at `position`. It opens for typing.
void addComment(WorkspaceView& workspace, const BlockId& block, QPointF position = {});

void askForNewCustomBlock(WorkspaceView& workspace);
// `block` is the definition to edit, or a call of it.
void askToEditCustomBlock(WorkspaceView& workspace, const Block& block);

} // namespace windfall
