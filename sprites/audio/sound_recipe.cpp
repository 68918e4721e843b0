#include "sprites/audio/sound_recipe.h"

#include "sprites/audio/sound_file.h"
#include "sprites/audio/tone.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace windfall {
namespace {

constexpr int recipeRate = 22050;
constexpr double longestRecipeSeconds = 60;
constexpr double mostToneSeconds = 600; // Of all tones together, which bounds the work.
constexpr float loudestRecipeValue = 0.95F;

std::optional<double> frequencyOfNote(const QString& name)
{
    static const QRegularExpression pattern(QStringLiteral("^([A-G])([#b]?)([0-8])$"));
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    const qsizetype semitone = QStringView(u"C D EF G A B").indexOf(match.capturedView(1));
    const int accidental = int(match.capturedView(2) == u"#") - int(match.capturedView(2) == u"b");
    return midiNoteFrequency(12 * (match.capturedView(3).toInt() + 1) + semitone + accidental);
}

// Takes the keys of one tone and remembers the first that is wrong, so that a slip is never silent.
class ToneReader {
public:
    explicit ToneReader(QJsonObject json) : m_json(std::move(json)) {}

    QList<Tone> read()
    {
        const Tone tone = readTone();
        QList<Tone> tones = m_json.contains(u"notes") ? readNotes(tone) : QList{tone};
        if (!m_json.isEmpty())
            reject(m_json.begin().key());
        return tones;
    }

    const std::optional<QString>& wrongKey() const { return m_wrongKey; }

private:
    Tone readTone()
    {
        Tone tone;
        readWave(tone.wave);
        readSweep("pitch", tone.pitch);
        readSweep("lowpass", tone.lowpass);
        readSweep("highpass", tone.highpass);
        readNumber("start", tone.start, 0, longestRecipeSeconds);
        readNumber("length", tone.length, 0.001, longestRecipeSeconds);
        readNumber("attack", tone.attack, 0, longestRecipeSeconds);
        readNumber("decay", tone.decay, 0, longestRecipeSeconds);
        readNumber("release", tone.release, 0, longestRecipeSeconds);
        readNumber("volume", tone.volume, 0, 10);
        readNumber("resonance", tone.resonance, 0.1, 50);
        readWobble("vibrato", tone.vibrato, 48);
        readWobble("tremolo", tone.tremolo, 1);
        return tone;
    }

    QList<Tone> readNotes(Tone tone)
    {
        double step = tone.length;
        readNumber("step", step, 0, longestRecipeSeconds);
        const QJsonArray notes = m_json.take(u"notes").toArray();
        if (notes.isEmpty())
            reject("notes");
        QList<Tone> tones;
        for (const QJsonValue note : notes) {
            if (!note.isNull()) {
                tone.pitch = toSweep("notes", note);
                tones.append(tone);
            }
            tone.start += step;
        }
        return tones;
    }

    void readWave(Wave& wave)
    {
        if (!m_json.contains(u"wave"))
            return;
        const QStringList names = {"sine", "triangle", "square", "saw", "noise"};
        const qsizetype index = names.indexOf(m_json.take(u"wave").toString());
        if (index < 0)
            reject("wave");
        else
            wave = Wave(index);
    }

    void readNumber(const QString& key, double& number, double least, double most)
    {
        if (!m_json.contains(key))
            return;
        number = m_json.take(key).toDouble(least - 1);
        if (number < least || number > most)
            reject(key);
    }

    void readSweep(const QString& key, Sweep& sweep)
    {
        if (m_json.contains(key))
            sweep = toSweep(key, m_json.take(key));
    }

    Sweep toSweep(const QString& key, const QJsonValue& json)
    {
        Sweep sweep;
        for (const QJsonValue point : json.isArray() ? json.toArray() : QJsonArray{json})
            sweep.append(frequencyOfNote(point.toString()).value_or(point.toDouble()));
        if (sweep.isEmpty()
            || std::ranges::any_of(sweep, [](double hertz) { return hertz < 1 || hertz > 1e5; }))
            reject(key);
        return sweep;
    }

    void readWobble(const QString& key, Wobble& wobble, double deepest)
    {
        if (!m_json.contains(key))
            return;
        const QJsonValue json = m_json.take(key);
        wobble = {.rate = json[u"rate"].toDouble(-1), .depth = json[u"depth"].toDouble(-1)};
        if (wobble.rate < 0 || wobble.rate > 500 || wobble.depth < 0 || wobble.depth > deepest)
            reject(key);
    }

    void reject(const QString& key) { m_wrongKey = m_wrongKey.value_or(key); }

    QJsonObject m_json;
    std::optional<QString> m_wrongKey;
};

Error wrongRecipeKey(const QString& key)
{
    return {QCoreApplication::translate("SoundRecipe", "the sound recipe has a mistake in “%1”").arg(key)};
}

Result<QList<Tone>> readRecipe(QJsonObject recipe)
{
    if (!recipe.contains(u"tones"))
        recipe = {{"tones", QJsonArray{recipe}}};
    const QJsonArray entries = recipe.take(u"tones").toArray();
    if (!recipe.isEmpty())
        return wrongRecipeKey(recipe.begin().key());
    QList<Tone> tones;
    for (const QJsonValue entry : entries) {
        if (!entry.isObject())
            return wrongRecipeKey("tones");
        ToneReader reader(entry.toObject());
        tones += reader.read();
        if (reader.wrongKey())
            return wrongRecipeKey(*reader.wrongKey());
    }
    if (tones.isEmpty())
        return wrongRecipeKey("tones");
    return tones;
}

void turnDownToFit(QList<float>& values)
{
    float peak = loudestRecipeValue;
    for (const float value : std::as_const(values))
        peak = std::max(peak, std::abs(value));
    for (float& value : values)
        value *= loudestRecipeValue / peak;
}

} // namespace

Result<Sound> soundFromRecipe(const QString& name, const QJsonObject& recipe)
{
    const auto tones = readRecipe(recipe);
    if (!tones)
        return tones.error();
    double seconds = 0;
    double toneSeconds = 0;
    for (const Tone& tone : *tones) {
        seconds = std::max(seconds, tone.start + tone.length);
        toneSeconds += tone.length;
    }
    if (seconds > longestRecipeSeconds || toneSeconds > mostToneSeconds)
        return Error{QCoreApplication::translate("SoundRecipe", "the sound recipe is too long")};

    Samples samples{.rate = recipeRate, .values = QList<float>(std::lround(seconds * recipeRate))};
    for (Tone tone : *tones) {
        const qsizetype first = std::lround(std::exchange(tone.start, 0) * recipeRate);
        ToneGenerator(tone, recipeRate).addTo(samples.values.data() + first, samples.values.size() - first);
    }
    turnDownToFit(samples.values);
    return soundFromSamples(name, samples);
}

} // namespace windfall
