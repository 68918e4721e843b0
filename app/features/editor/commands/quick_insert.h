#pragma once

#include "app/features/editor/fields/filter_list.h"
#include "app/features/editor/workspace/workspace_view.h"

namespace windfall {

// Type to insert: a list of the blocks that match what is typed, of which the chosen one goes to the cursor.
class QuickInsert : public FilterList {
    Q_OBJECT

public:
    // Offers the palette's blocks, and the parameters of the definition that the cursor is in.
    static void open(WorkspaceView& workspace, const BlockView& palette, const QString& typed);

private:
    QuickInsert(WorkspaceView& workspace, Stack offered);
    void showMatches();

    WorkspaceView& m_workspace;
    Stack m_offered;
    Stack m_matches;
};

} // namespace windfall
