#pragma once

#include "projects/bundled/library/library.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace windfall {

class TileView;

// Shows the library's sprites, backdrops or sounds with a search field. One click chooses and closes.
// It deletes itself when closed: `auto* dialog = new LibraryDialog(...); connect(...); dialog->open();`
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    // `language` is one of interfaceLanguages().
    LibraryDialog(LibraryKind kind, QString language, QWidget* parent);

    // Other pictures than the usual, such as the waveforms of sounds. Call it before open().
    void setPictures(std::function<QImage(const QString& id, QSize box)> pictureOf);

    // For tests, which send mouse events to its viewport().
    TileView& view() { return *m_view; }

Q_SIGNALS:
    void chosen(const QString& id);
    // The mouse or the keyboard has come to an item: the time to play a sound.
    void previewRequested(const QString& id);

private:
    void showMatches();
    void choose(int index);

    LibraryKind m_kind;
    QString m_language;
    QList<LibraryItem> m_items;
    std::function<QImage(const QString&, QSize)> m_pictureOf;
    QLineEdit* m_search;
    TileView* m_view;
    QLabel* m_nothingFound;
};

} // namespace windfall
