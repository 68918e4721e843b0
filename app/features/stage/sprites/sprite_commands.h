#pragma once

#include "app/document/document.h"
#include "projects/files/parcel.h"
#include "projects/files/user_file.h"

class QMimeData;

namespace windfall {

// What can be done to the list of sprites and to the stage's backdrops. Each is one step to undo, and
// selects the sprite that it has changed. A failure is shown, and leaves the project as it was.
class SpriteCommands : public QObject {
    Q_OBJECT

public:
    // Dialogs open over `widget`, which also owns this.
    SpriteCommands(Document& document, QWidget* widget);

    void chooseSprite();
    void addAnySprite();
    void paintSprite();
    void chooseSpriteFiles();
    // Sprite files and pictures. Each becomes a sprite.
    void importSprites(const QList<UserFile>& files);
    void chooseOtherProject();
    void addSpriteFrom(const Parcel& parcel);

    void chooseBackdrop();
    void addAnyBackdrop();
    void paintBackdrop();
    void chooseBackdropFiles();
    void importBackdrops(const QList<UserFile>& files);

    // These leave the stage alone.
    void duplicateCurrent();
    void deleteCurrent();
    void exportCurrent();
    // Places in the sprite list, which the stage is not in.
    void move(int from, int to);

    static bool isSpriteFile(const QString& name);

Q_SIGNALS:
    // A blank costume or backdrop is waiting to be drawn on.
    void paintingRequested();

private:
    void addLibrarySprite(const QString& id);
    void addLibraryBackdrop(const QString& id);
    void offerSpritesOf(const UserFile& file);
    void addSprite(const QString& title, const Sprite& sprite);
    void addBackdrops(const QList<Costume>& backdrops);

    Document& m_document;
    QWidget* m_widget;
};

} // namespace windfall
