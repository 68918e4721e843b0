#pragma once

#include "app/features/editor/scene/block_view.h"

namespace windfall {

// While a run goes block by block, this outlines the block that is next and labels its inputs with
// their values. It brings that block into view, in whichever sprite it is.
class StepMarker : public QObject {
public:
    explicit StepMarker(BlockView& view);

    // By the input's name. Only for inputs that hold a reporter, since the others show their own value.
    QMap<QString, QString> shownValues() const;
    void paint(QPainter& painter) const;

private:
    void followRun();

    BlockView& m_view;
    std::optional<NextBlock> m_next;
};

} // namespace windfall
