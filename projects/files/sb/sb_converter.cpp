#include "projects/files/sb/sb_converter.h"

#include "projects/files/sb/media_converter.h"
#include "projects/files/sb/script_rewriter.h"
#include "projects/files/sb/sound_decoder.h"

#include <cmath>

namespace windfall::sb {
namespace {

// Sprites and the stage share these.
enum ScriptableField : quint8 {
    OwnBounds = 0,
    OwnChildren = 2,
    OwnFlags = 4,
    OwnVariables = 7,
    OwnScripts = 8,
    OwnMedia = 10,
    OwnCostume = 11,
    OwnLists = 20,
};
enum SpriteField : quint8 { SpriteScale = 13, SpriteTurn, SpriteRotationStyle, SpriteIsDraggable = 18 };
enum StageField : quint8 { StageSpriteList = 16, StageTempo = 18 };
enum MediaField : quint8 { MediaName = 0, MediaRotationCentre = 2 };
enum ListField : quint8 { ListName = 8, ListContents = 9 };

QPointF pointOf(Object pointOrRectangle)
{
    return {pointOrRectangle[0].toNumber(), pointOrRectangle[1].toNumber()};
}

// Writes project.json. Scratch 3 leaves out the monitors that were on the stage, and so does this.
class Describer {
public:
    Describer(const MediaConverter& media, Loading& loading) : m_media(media), m_loading(loading) {}

    QByteArray describe(Object stage)
    {
        constexpr double videoAlpha = 0.5;
        m_json.beginObject();
        writeScriptable(stage);
        if (const double tempo = stage[StageTempo].toNumber(); tempo > 0)
            m_json.key(u"tempoBPM").finiteNumber(tempo);
        m_json.key(u"videoAlpha").number(videoAlpha);
        writeSprites(stage);
        return m_json.endObject().bytes();
    }

private:
    void write(QStringView key, Object value) { writeValue(value, m_json.key(key), m_loading); }

    // The stage has its children from front to back.
    void writeSprites(Object stage)
    {
        const Object list = stage[StageSpriteList];
        QHash<quint32, qsizetype> placesInList;
        for (qsizetype place = list.size() - 1; place >= 0; --place) {
            if (list[place].is(ObjectClass::Sprite))
                placesInList.insert(list[place].identity(), place);
        }
        m_json.key(u"children").beginArray();
        for (qsizetype index = stage[OwnChildren].size() - 1; index >= 0; --index) {
            const Object child = stage[OwnChildren][index];
            if (!child.is(ObjectClass::Sprite) || !m_loading.allow(Loading::Limit::Sprites))
                continue;
            m_json.beginObject()
                .key(u"indexInLibrary")
                .number(double(placesInList.value(child.identity(), -1)));
            writeScriptable(child);
            writePose(child);
            m_json.endObject();
        }
        m_json.endArray();
    }

    void writeScriptable(Object owner)
    {
        const qsizetype things =
            owner[OwnMedia].size() + (owner[OwnVariables].size() + owner[OwnLists].size()) / 2;
        if (!m_loading.allow(Loading::Limit::Things, things))
            return;
        write(u"objName", owner[nameField]);
        writeVariables(owner[OwnVariables]);
        writeLists(owner[OwnLists]);
        writeCostumes(owner[OwnMedia], owner[OwnCostume]);
        writeSounds(owner[OwnMedia]);
        rewriteScripts(owner[OwnScripts], m_json, m_loading);
    }

    // Squeak counts pixels from the top left, and degrees from the right.
    void writePose(Object sprite)
    {
        constexpr double millionths = 1e6;
        const QPointF centre = pointOf(sprite[OwnBounds]) + pointOf(sprite[OwnCostume][MediaRotationCentre]);
        const double turn = std::floor(sprite[SpriteTurn].toNumber() * millionths + 0.5) / millionths;
        const bool isHidden = std::fmod(sprite[OwnFlags].toNumber(), 2) != 0;
        m_json.key(u"scratchX").finiteNumber(centre.x() - stageWidth / 2.0);
        m_json.key(u"scratchY").finiteNumber(stageHeight / 2.0 - centre.y());
        m_json.key(u"direction").finiteNumber(turn - 270).key(u"visible").boolean(!isHidden);
        write(u"scale", sprite[SpriteScale][0]);
        write(u"rotationStyle", sprite[SpriteRotationStyle]);
        write(u"isDraggable", sprite[SpriteIsDraggable]);
    }

    void writeVariables(Object dictionary)
    {
        m_json.key(u"variables").beginArray();
        for (qsizetype key = 0; key + 1 < dictionary.size(); key += 2) {
            m_json.beginObject();
            write(u"name", dictionary[key]);
            write(u"value", dictionary[key + 1]);
            m_json.endObject();
        }
        m_json.endArray();
    }

    void writeLists(Object dictionary)
    {
        m_json.key(u"lists").beginArray();
        for (qsizetype key = 0; key + 1 < dictionary.size(); key += 2) {
            const Object items = dictionary[key + 1][ListContents];
            if (!m_loading.allow(Loading::Limit::ListItems, items.size()))
                break;
            m_json.beginObject();
            write(u"listName", dictionary[key + 1][ListName]);
            m_json.key(u"contents").beginArray();
            for (qsizetype index = 0; index < items.size(); ++index)
                writeValue(items[index], m_json, m_loading);
            m_json.endArray().endObject();
        }
        m_json.endArray();
    }

    // Scratch 3 wears the first costume that looks like the one that was worn.
    void writeCostumes(Object media, Object worn)
    {
        QStringList files;
        m_json.key(u"costumes").beginArray();
        for (qsizetype index = 0; index < media.size(); ++index) {
            const Object costume = media[index];
            if (!costume.is(ObjectClass::ImageMedia))
                continue;
            files.append(m_media.fileName(costume));
            m_json.beginObject().key(u"baseLayerMD5").text(files.last());
            write(u"costumeName", costume[MediaName]);
            write(u"rotationCenterX", costume[MediaRotationCentre][0]);
            write(u"rotationCenterY", costume[MediaRotationCentre][1]);
            m_json.endObject();
        }
        m_json.endArray().key(u"currentCostumeIndex").number(double(files.indexOf(m_media.fileName(worn))));
    }

    void writeSounds(Object media)
    {
        m_json.key(u"sounds").beginArray();
        for (qsizetype index = 0; index < media.size(); ++index) {
            if (!media[index].is(ObjectClass::SoundMedia))
                continue;
            const SoundMedia sound(media[index]);
            m_json.beginObject().key(u"md5").text(m_media.fileName(media[index]));
            write(u"soundName", media[index][MediaName]);
            m_json.key(u"rate").number(sound.rate()).key(u"sampleCount").number(double(sound.sampleCount()));
            m_json.endObject();
        }
        m_json.endArray();
    }

    const MediaConverter& m_media;
    Loading& m_loading;
    JsonWriter m_json;
};

} // namespace

bool looksLikeProject(QByteArrayView bytes)
{
    return bytes.startsWith("ScratchV0");
}

Result<Scratch2Parts> convertToScratch2(QByteArrayView file)
{
    const Result<ObjectTable> table = ObjectTable::read(file);
    if (!table)
        return table.error();
    // Objects can be shared or hold themselves, so only the limits bring the conversion to an end.
    // Each step has its own count of them, as the next would count the same things again.
    Loading decoding;
    const MediaConverter media(*table, decoding);
    if (decoding.refusal())
        return *decoding.refusal();
    Loading describing;
    const QByteArray description = Describer(media, describing).describe((*table)[0]);
    if (describing.refusal())
        return *describing.refusal();
    return Scratch2Parts{description, media.convertAll()};
}

} // namespace windfall::sb
