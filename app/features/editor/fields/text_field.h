#pragma once

#include "app/features/editor/scene/block_view.h"

#include <QLineEdit>

namespace windfall {

// Edits a number or text where it stands on its block. Every key changes the block at once, and all of
// them together are one undo step. It deletes itself when the editing ends.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField(BlockView& view, Spot spot, Argument argument);

    // As if the user had typed it in place of what is there.
    void enter(const QString& value);

Q_SIGNALS:
    void finished();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::optional<QString> blockValue() const;
    void apply();
    void follow();
    void moveOn(int direction);
    void revert();
    void finish();

    BlockView& m_view;
    Spot m_spot;
    Argument m_argument;
    QString m_original;
    QString m_mergeKey = newId();
    int m_ownSteps = 0;  // How many undo steps the typing has made,
    int m_undoIndex = 0; // and where the last one is.
    int m_preeditWidth = 0;
    bool m_isFinished = false;
};

} // namespace windfall
