#pragma once

#include "app/features/paint/artwork/artwork.h"

#include <QImage>

namespace windfall::paint {

// A bitmap with two pixels to a stage pixel. It grows to hold what is drawn, and is cropped when saved.
// Selected pixels float above the rest until they are let go, so moving them again wipes nothing out.
class BitmapArt final : public Artwork {
public:
    static constexpr int resolution = 2;
    // A stroke needs about five copies of them for a moment.
    static constexpr qint64 mostPixels = 34'000'000;

    BitmapArt(const Costume& costume, const Mount& mount);
    static std::unique_ptr<BitmapArt> pictureOf(const Artwork& artwork);
    std::unique_ptr<Artwork> clone() const override { return std::make_unique<BitmapArt>(*this); }

    void paint(QPainter& painter) const override;
    QRectF bounds() const override;
    bool hasPictureOf(const Artwork& other) const override;
    Costume toCostume(const Costume& earlier) const override;

    void add(const Mark& mark) override;
    void erase(const Mark& trail) override;
    void fillAt(QPointF point, const Paint& paint) override;
    void write(const Lettering& lettering) override;
    void paste(const Artwork& other, QPointF offset) override;

    std::optional<QRectF> selectionBounds() const override;
    bool selectAt(QPointF point, double reach, bool extends) override;
    void selectWithin(const QRectF& area, bool extends) override;
    void deselect() override;
    void transformSelection(const QTransform& transform) override;
    void deleteSelection() override { m_patch.reset(); }
    void keepOnlySelection() override { m_image.fill(Qt::transparent); }

private:
    struct Patch {
        QImage image;
        QTransform placement; // From its pixels to stage pixels.
    };

    explicit BitmapArt(const Mount& mount);
    QTransform fromPixels() const;
    QRect pixelsOf(const QRectF& area) const;
    QRect usablePixels() const;
    void reframe(const QRect& pixels);
    // Lets the selection go, makes room for `area`, and paints in stage pixels with hard edges.
    void paintOn(const QRectF& area, const std::function<void(QPainter&)>& painting);
    BitmapArt cropped() const;

    QImage m_image;
    QPointF m_origin; // Of the image's top left corner.
    std::optional<Patch> m_patch;
};

} // namespace windfall::paint
