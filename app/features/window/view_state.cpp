#include "app/features/window/view_state.h"

#include "app/features/editor/code_editor.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/window/backpack/backpack_panel.h"

#include <QAction>
#include <QScrollBar>

namespace windfall {

ViewState::ViewState(Workbench& workbench)
    : m_tab(workbench.tab()), m_showsNotes(workbench.notesAction()->isChecked()),
      m_showsPalette(workbench.codeEditor().paletteAction()->isChecked()),
      m_showsBackpack(workbench.backpack().action()->isChecked()),
      m_isFullScreen(workbench.stagePanel().fullScreenAction()->isChecked()),
      m_vantages(workbench.codeEditor().workspace().vantages()),
      m_paletteScroll(workbench.codeEditor().paletteView().verticalScrollBar()->value()),
      m_editorNotice(workbench.codeEditor().findChild<NoticeBar*>()->notice())
{
    if (const auto* canvas = workbench.findChild<paint::Canvas*>())
        m_canvasVantage = canvas->vantage();
}

void ViewState::applyTo(Workbench& workbench) const
{
    CodeEditor& editor = workbench.codeEditor();
    workbench.notesAction()->setChecked(m_showsNotes);
    editor.paletteAction()->setChecked(m_showsPalette);
    workbench.backpack().action()->setChecked(m_showsBackpack);
    if (m_editorNotice) {
        editor.findChild<NoticeBar*>()->showNotice(m_editorNotice->kind, m_editorNotice->title,
                                                   m_editorNotice->lines);
    }
    editor.workspace().setVantages(m_vantages);
    editor.paletteView().verticalScrollBar()->setValue(m_paletteScroll);
    workbench.setTab(m_tab);
    workbench.stagePanel().fullScreenAction()->setChecked(m_isFullScreen);
    if (auto* canvas = workbench.findChild<paint::Canvas*>(); canvas && m_canvasVantage)
        canvas->lookFrom(*m_canvasVantage);
}

} // namespace windfall
