#pragma once

#include "app/features/paint/artwork/marks.h"
#include "blocks/result.h"
#include "sprites/model/asset.h"

#include <memory>

namespace windfall::paint {

class VectorArt;

// Where an artwork stands. A backdrop ends at the edge of the stage, and a costume may go on.
struct Mount {
    QPointF centre; // The rotation centre.
    bool isBackdrop = false;

    QRectF stageRect() const;
};

// A costume that is open for editing, with the part of it that is selected. Lengths are stage pixels, and
// what is drawn stays in its place when the centre moves. Tools work on a clone(), so a gesture that is
// given up leaves nothing behind. `reach` is how far a click may miss.
class Artwork {
public:
    // A bitmap is put with its centre at the mount's. An SVG has coordinates of its own.
    static Result<std::unique_ptr<Artwork>> open(const Costume& costume, Mount mount);
    virtual ~Artwork() = default;
    virtual std::unique_ptr<Artwork> clone() const = 0;

    const Mount& mount() const { return m_mount; }
    void setCentre(QPointF centre) { m_mount.centre = centre; }
    // Null for a bitmap.
    virtual VectorArt* asVector() { return nullptr; }

    virtual void paint(QPainter& painter) const = 0;
    // Around all that is drawn. Null if nothing is.
    virtual QRectF bounds() const = 0;
    // Invalid where nothing is drawn.
    QColor colourAt(QPointF point) const;
    // The selection and the centre do not count.
    virtual bool hasPictureOf(const Artwork& other) const = 0;
    // `earlier` with this picture and centre.
    virtual Costume toCostume(const Costume& earlier) const = 0;

    virtual void add(const Mark& mark) = 0;
    virtual void erase(const Mark& trail) = 0;
    virtual void fillAt(QPointF point, const Paint& paint) = 0;
    // Lettering without text removes the text that it came from.
    virtual void write(const Lettering& lettering) = 0;
    // Puts `other` in front, with its centre `offset` from ours, and selects it.
    virtual void paste(const Artwork& other, QPointF offset) = 0;

    virtual std::optional<QRectF> selectionBounds() const = 0;
    // Whether the point is on the selection afterwards. With `extends`, a piece is added or taken out.
    virtual bool selectAt(QPointF point, double reach, bool extends) = 0;
    virtual void selectWithin(const QRectF& area, bool extends) = 0;
    void selectAll() { selectWithin(bounds().adjusted(-1, -1, 1, 1), false); }
    virtual void deselect() = 0;
    virtual void transformSelection(const QTransform& transform) = 0;
    virtual void deleteSelection() = 0;
    virtual void keepOnlySelection() = 0;
    // The copy is selected.
    void duplicateSelection(QPointF offset);

protected:
    explicit Artwork(const Mount& mount) : m_mount(mount) {}
    Artwork(const Artwork&) = default;

private:
    Mount m_mount;
};

} // namespace windfall::paint
