#pragma once

#include "app/document/document.h"
#include "app/features/assets/tile_view.h"
#include "projects/restore/backpack.h"

#include <QFrame>

namespace windfall {

// The strip under the editors that shows the learner's backpack. It reads nothing until it is opened.
class BackpackPanel : public QFrame {
    Q_OBJECT

public:
    BackpackPanel(Store& store, const Document& document);

    // Checked while it is open.
    QAction* action() const { return m_action; }
    TileView& view() { return *m_view; }

    // Says what came of it.
    void add(const Parcel& parcel);
    void refresh();
    void setLow(bool isLow);
    // For while something is held over it.
    void setHighlighted(bool isHighlighted);

Q_SIGNALS:
    // By a click, or by a drag that ended at this point of the screen.
    void taken(const windfall::Parcel& parcel, std::optional<QPoint> globalPos);
    void carried(windfall::Parcel::Kind kind, QPoint globalPos);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Thing {
        QString key;
        Result<Parcel> parcel;
    };

    void connectView();
    AssetTile tileOf(const Thing& thing) const;
    void take(int index, std::optional<QPoint> globalPos);
    void askToThrowAway(int index);
    void showMenu(QPoint pos);

    Backpack m_backpack;
    const Document& m_document;
    QAction* m_action;
    TileView* m_view;
    QLabel* m_emptyHint;
    std::vector<Thing> m_things;
};

} // namespace windfall
