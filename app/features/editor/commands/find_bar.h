#pragma once

#include "app/features/editor/names/names.h"
#include "app/features/editor/workspace/workspace_view.h"

#include <QFrame>

class QLabel;

namespace windfall {

class FilterList;

// Lists blocks from all sprites, by their words or by the variable, list, message or custom block that
// they use. Choosing a row goes to that block. The list follows edits.
class FindBar : public QFrame {
    Q_OBJECT

public:
    explicit FindBar(WorkspaceView& workspace, QWidget* parent = nullptr);

    void startSearch();
    void listUses(const Name& name);
    void listCalls(const QString& code);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Search = std::function<QList<BlockRef>()>;

    void present(const QString& text, Search search);
    QList<BlockRef> blocksSaying(const QString& text);
    void refresh();
    void addRowsOf(const Sprite& sprite);
    void goTo(int row);
    void dismiss();

    WorkspaceView& m_workspace;
    FilterList* m_filter;
    QLabel* m_count;
    Layouter m_layouter;
    Search m_search;
    QList<BlockRef> m_found;
};

} // namespace windfall
