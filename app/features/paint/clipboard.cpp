#include "app/features/paint/clipboard.h"

#include "app/platform/clipboard.h"
#include "sprites/drawing/painted_picture.h"

#include <QDataStream>
#include <QMimeData>

namespace windfall::paint {
namespace {

constexpr char selectionMimeType[] = "application/x-windfall-paint";

} // namespace

void copySelection(const Artwork& artwork)
{
    const std::unique_ptr<Artwork> selection = artwork.clone();
    selection->keepOnlySelection();
    const Costume costume = selection->toCostume({});
    const Asset asset = costume.asset();
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    stream << asset.bytes << asset.format << costume.rotationCentre() << costume.bitmapResolution();

    auto data = std::make_unique<QMimeData>();
    data->setData(selectionMimeType, packed);
    if (selection->asVector())
        data->setData("image/svg+xml", asset.bytes);
    else
        data->setImageData(costume.painted()->pixels());
    putOnClipboard(std::move(data));
}

std::unique_ptr<Artwork> copiedArtwork(const QMimeData& clipboard)
{
    if (!clipboard.hasFormat(selectionMimeType))
        return nullptr;
    QByteArray bytes;
    QString format;
    QPointF centre;
    double resolution = 1;
    QDataStream stream(clipboard.data(selectionMimeType));
    stream >> bytes >> format >> centre >> resolution;
    auto artwork = Artwork::open({{}, Asset::fromBytes(bytes, format), centre, resolution}, {});
    return artwork ? std::move(*artwork) : nullptr;
}

} // namespace windfall::paint
