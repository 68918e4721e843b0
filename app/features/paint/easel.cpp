#include "app/features/paint/easel.h"

#include "sprites/drawing/picture.h"

namespace windfall::paint {
namespace {

// How many of the units in which a costume states its centre make one stage pixel.
double unitsPerPixel(const Costume& costume)
{
    const Picture& picture = costume.picture();
    return picture.isVector() ? 1 : picture.fileRect().width() / picture.size().width();
}

} // namespace

Easel::Easel(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_artwork(std::make_unique<VectorArt>(Mount()))
{
}

void Easel::open(int index)
{
    const Sprite& sprite = m_document.currentSprite();
    const Costume& costume = sprite.costumes[index];
    const bool isSamePlace = sprite.id == m_sprite && index == m_index;
    const bool isSamePicture = isSamePlace && costume.pictureKey() == m_costume.pictureKey()
                               && costume.bitmapResolution() == m_costume.bitmapResolution();
    const Costume old = std::exchange(m_costume, costume);
    m_sprite = sprite.id;
    m_index = index;
    if (isSamePicture) {
        if (costume.rotationCentre() != old.rotationCentre()) {
            m_artwork->setCentre(m_artwork->mount().centre
                                 + (costume.rotationCentre() - old.rotationCentre())
                                       / unitsPerPixel(costume));
            Q_EMIT markingsChanged();
        }
        return;
    }

    const QPointF oldCentre = m_artwork->mount().centre;
    auto artwork =
        Artwork::open(costume, {.centre = isSamePlace ? oldCentre : QPointF(), .isBackdrop = sprite.isStage});
    m_problem = artwork ? QString() : artwork.error().message;
    m_artwork = artwork ? std::move(*artwork) : std::make_unique<VectorArt>(Mount());
    m_preview.reset();
    const bool hasJumped = (m_artwork->mount().centre - oldCentre).manhattanLength() > 1;
    Q_EMIT opened(!isSamePlace || hasJumped || costume.name() != old.name());
    Q_EMIT pictureChanged();
    Q_EMIT markingsChanged();
}

void Easel::select(const Change& change)
{
    change(*m_artwork);
    if (const VectorArt* drawing = vectorArt()) {
        Palette palette = m_palette;
        palette.colours = drawing->coloursOfSelection(palette.colours);
        setPalette(palette);
    }
    Q_EMIT markingsChanged();
}

void Easel::preview(const Change& change)
{
    std::unique_ptr<Artwork> changed = m_artwork->clone();
    change(*changed);
    preview(std::move(changed));
}

void Easel::preview(std::unique_ptr<Artwork> artwork)
{
    m_preview = std::move(artwork);
    Q_EMIT pictureChanged();
}

void Easel::endPreview()
{
    if (m_preview)
        preview(std::unique_ptr<Artwork>());
}

void Easel::commit(const QString& title, const Change& change, const QString& mergeKey)
{
    std::unique_ptr<Artwork> changed = m_artwork->clone();
    change(*changed);
    commit(title, std::move(changed), mergeKey);
}

void Easel::commit(const QString& title, std::unique_ptr<Artwork> artwork, const QString& mergeKey)
{
    m_preview.reset();
    if (!m_problem.isEmpty())
        return;
    const bool isChanged = !artwork->hasPictureOf(*m_artwork);
    const Costume costume = isChanged ? artwork->toCostume(m_costume) : m_costume;
    const QString problem = costume.picture().problem();
    if (problem.isEmpty())
        m_artwork = std::move(artwork);
    else
        Q_EMIT refused(problem);
    if (isChanged && problem.isEmpty())
        store(title, costume, mergeKey);
    Q_EMIT pictureChanged();
    Q_EMIT markingsChanged();
}

void Easel::moveCentre(QPointF centre, const QString& mergeKey)
{
    Costume costume = m_costume;
    costume.setRotationCentre(costume.rotationCentre()
                              + (centre - m_artwork->mount().centre) * unitsPerPixel(costume));
    m_artwork->setCentre(centre);
    store(tr("Move Centre"), costume, mergeKey);
    Q_EMIT markingsChanged();
}

void Easel::store(const QString& title, const Costume& costume, const QString& mergeKey)
{
    m_costume = costume;
    m_document.editSprite(
        title,
        [&](Sprite& sprite) {
            sprite.costumes[m_index] = costume;
            sprite.pose.costume = m_index;
        },
        mergeKey);
}

void Easel::setPalette(const Palette& palette)
{
    if (std::exchange(m_palette, palette) != palette)
        Q_EMIT paletteChanged();
}

void Easel::recolour(VectorArt::Part part, const Colours& colours, const QString& mergeKey)
{
    Palette palette = m_palette;
    palette.colours = colours;
    setPalette(palette);
    if (vectorArt() && m_artwork->selectionBounds())
        commit(
            tr("Change Colour"),
            [&](Artwork& artwork) { artwork.asVector()->recolourSelection(part, colours); }, mergeKey);
}

} // namespace windfall::paint
