#pragma once

#include "app/document/courier.h"
#include "blocks/result.h"
#include "projects/bundled/library/library.h"
#include "sprites/model/project.h"

#include <QWidget>

namespace windfall {

class AssetList;
class Document;

namespace paint {
class Easel;
class PaintEditor;
} // namespace paint

// The current sprite's costumes, or the stage's backdrops, beside the paint editor.
// It keeps to the chosen costume while scripts switch to others, and does no work while it is hidden.
class CostumesTab : public QWidget {
    Q_OBJECT

public:
    explicit CostumesTab(Document& document, Courier* courier = nullptr, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void fillAddMenu();
    void showWornCostume();
    void follow(const Project& before);
    void showCostume(int index);

    void addFromLibrary();
    LibraryKind libraryKind() const;
    void addLibraryItem(const QString& id);
    void addBlank();
    void addFromFiles();
    void addFromClipboard();
    void addImported(const Result<QList<Costume>>& costumes);
    bool isStage() const;
    QString newName() const;

    Document& m_document;
    Courier* m_courier;
    // These are made when the tab is first shown.
    AssetList* m_list = nullptr;
    paint::PaintEditor* m_editor = nullptr;
    paint::Easel* m_easel = nullptr;
};

} // namespace windfall
