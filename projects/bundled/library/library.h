#pragma once

#include "blocks/result.h"
#include "projects/bundled/library/localised_text.h"
#include "sprites/model/project.h"

// The starter library: sprites, backdrops and sounds that a learner can add to any project.

namespace windfall {

enum class LibraryKind { Sprite, Backdrop, Sound };

struct LibraryItem {
    LibraryKind kind = LibraryKind::Sprite;
    QString id; // "pip", "night-sky": unique within its kind.
    LocalisedText name;
    LocalisedText tags; // Search words, with commas between them.
};

// In the order in which to show them. Each word of `search` must occur in an item's name or tags, in
// any language.
QList<LibraryItem> libraryItems(LibraryKind kind, const QString& search = {});
// The id of one, at random.
QString anyLibraryItem(LibraryKind kind);

// Each is named in `language`. A sprite has all its costumes and sounds, a fresh id and no scripts.
// Nothing is drawn until asked for, so `costume.picture().thumbnail(box)` is the picture for a chooser.
Result<Sprite> librarySprite(const QString& id, const QString& language = QStringLiteral("en"));
Result<Costume> libraryBackdrop(const QString& id, const QString& language = QStringLiteral("en"));
Result<Sound> librarySound(const QString& id, const QString& language = QStringLiteral("en"));

// What a learner starts from: Pip the apple in the orchard, above a `Ground` to land on, and no scripts.
Project newProject();

// Resource paths of SVG files: the application's icon (square), and Pip standing.
QString applicationIconPath();
QString mascotPicturePath();

} // namespace windfall
