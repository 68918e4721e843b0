#pragma once

#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/paint/canvas.h"
#include "app/features/window/workbench.h"

namespace windfall {

// What the user has brought into view on a workbench, to be carried over to the one that replaces it.
class ViewState {
public:
    explicit ViewState(Workbench& workbench);

    // Call it once the workbench has its size.
    void applyTo(Workbench& workbench) const;

private:
    Workbench::Tab m_tab;
    bool m_showsNotes;
    bool m_showsPalette;
    bool m_showsBackpack;
    bool m_isFullScreen;
    WorkspaceView::Vantages m_vantages;
    int m_paletteScroll;
    std::optional<Notice> m_editorNotice;
    std::optional<paint::Canvas::Vantage> m_canvasVantage;
};

} // namespace windfall
