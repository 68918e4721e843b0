#pragma once

#include "app/features/editor/workspace/workspace_view.h"
#include "projects/files/parcel.h"

// The clipboard holds blocks as scratchblocks text, so that they paste to and from forums and worksheets.
// Beside the text it holds their parcel, which Windfall prefers.

namespace windfall {

// A block and all that is below it, from either view. Empty if there is no such block.
Stack stackFrom(const BlockView& view, const BlockId& id);

// Of the current sprite's blocks.
Parcel parcelOf(const Document& document, const Stack& stack);

void copyBlocks(const BlockView& view, const BlockId& id);
void copyAllScripts(const WorkspaceView& workspace);
// At `position`, or else at the keyboard's cursor, or else where there is room. Shows the reader's notices.
void pasteBlocks(WorkspaceView& workspace, std::optional<QPointF> position = {});
void pasteParcel(WorkspaceView& workspace, const Parcel& parcel, std::optional<QPointF> position = {});

// Of the whole script that the block is in.
void askToSaveScriptPicture(WorkspaceView& workspace, const BlockId& id);

} // namespace windfall
