#pragma once

#include "app/document/document.h"
#include "app/features/paint/artwork/vector_art.h"

namespace windfall::paint {

// What the tools draw with.
struct Palette {
    Colours colours = {QColor(0x4C, 0x97, 0xFF), QColor(0x35, 0x28, 0x4A), 3};
    int brushSize = 8;
    int eraserSize = 24;
    QString font = QStringLiteral("Sans Serif");

    // For a brush, line or text, which have one colour only and cannot do without it.
    QColor ink() const
    {
        return colours.fill.isValid()      ? colours.fill.plain()
               : colours.outline.isValid() ? colours.outline.plain()
                                           : Qt::black;
    }
    bool operator==(const Palette&) const = default;
};

// The costume that is being painted, between the tools and the Document. The Document is the truth: each
// finished gesture becomes one edit that replaces the costume, and any other change opens it anew.
// A costume keeps its bytes until its picture changes.
class Easel : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Artwork&)>;

    explicit Easel(Document& document, QObject* parent = nullptr);

    // Opens that costume of the current sprite, unless it is open already just as it is.
    void open(int index);
    int index() const { return m_index; }
    const Costume& costume() const { return m_costume; }
    // Why the costume cannot be painted on, if so. The artwork is then empty.
    const QString& problem() const { return m_problem; }
    const Artwork& artwork() const { return *m_artwork; }
    // Null for a bitmap.
    const VectorArt* vectorArt() const { return m_artwork->asVector(); }
    // The artwork, or what a gesture in progress would make of it.
    const Artwork& shown() const { return m_preview ? *m_preview : *m_artwork; }

    // For a change that leaves the picture as it is.
    void select(const Change& change);
    void preview(const Change& change);
    void preview(std::unique_ptr<Artwork> artwork);
    void endPreview();
    void commit(const QString& title, const Change& change, const QString& mergeKey = {});
    void commit(const QString& title, std::unique_ptr<Artwork> artwork, const QString& mergeKey = {});
    void moveCentre(QPointF centre, const QString& mergeKey = {});

    const Palette& palette() const { return m_palette; }
    void setPalette(const Palette& palette);
    // Sets the palette's colours, and that part of the selection's.
    void recolour(VectorArt::Part part, const Colours& colours, const QString& mergeKey = {});

Q_SIGNALS:
    // The artwork was read anew, so a gesture must start again. If `isElsewhere`, so must the view.
    void opened(bool isElsewhere);
    void pictureChanged();
    // The selection or the centre.
    void markingsChanged();
    void paletteChanged();
    // An edit was not made, since it would have given a picture that cannot be shown.
    void refused(const QString& problem);

private:
    void store(const QString& title, const Costume& costume, const QString& mergeKey);

    Document& m_document;
    SpriteId m_sprite;
    int m_index = -1;
    Costume m_costume;
    QString m_problem;
    std::unique_ptr<Artwork> m_artwork;
    std::unique_ptr<Artwork> m_preview;
    Palette m_palette;
};

} // namespace windfall::paint
