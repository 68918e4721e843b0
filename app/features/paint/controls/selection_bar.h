#pragma once

#include "app/features/paint/canvas.h"

class QMimeData;

namespace windfall::paint {

// The buttons and shortcuts that act on the selection: the clipboard, flipping, stacking and grouping.
class SelectionBar : public QWidget {
    Q_OBJECT

public:
    SelectionBar(Easel& easel, Canvas& canvas, QWidget* parent = nullptr);

    QAction& pasteAction() { return *m_paste; }

Q_SIGNALS:
    // Something is about to be selected, which only the select tool shows.
    void selectToolNeeded();
    // The clipboard holds something that was not copied in the paint editor.
    void foreignPasteRequested();

private:
    enum class Needs : quint8 { Nothing, Selection, Pieces, SeveralPieces, Group };
    struct Command {
        QString name; // Also the icon's, if it has a button.
        QString text;
        QList<QKeySequence> keys;
        Needs needs = Needs::Selection;
        bool hasButton = true;
    };

    void addClipboardCommands();
    void addArrangingCommands();
    QAction* addCommand(const Command& command, const std::function<void()>& act);
    void addEdit(const Command& command, const Easel::Change& change);
    void copy();
    void paste(const QMimeData& clipboard);
    bool isMet(Needs needs) const;
    void refresh();
    void showMenu(QPoint position);

    Easel& m_easel;
    Canvas& m_canvas;
    QList<std::pair<QAction*, Needs>> m_commands;
    QAction* m_paste = nullptr;
    int m_copiesInPlace = 0; // So that a pasted thing does not hide exactly behind its twin.
};

} // namespace windfall::paint
