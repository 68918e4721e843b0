#include "sprites/audio/sound_file.h"

#include "sprites/audio/mp3_encoder.h"
#include "sprites/audio/sound_edits.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace windfall {
namespace {

constexpr float pcmFullScale = 32768;
constexpr qsizetype wavHeaderBytes = 44;
constexpr int lowestRateInChromium = 3000;
constexpr int lowestUsualRate = 8000;
constexpr int longestSoundSeconds = 40 * 60; // Fills the largest file at 32 kbit/s.

QByteArray wavHeader(const Samples& samples, qsizetype frames)
{
    const auto dataBytes = quint32(frames * samples.channels * sizeof(qint16));
    const auto frameBytes = quint16(samples.channels * sizeof(qint16));
    constexpr quint16 pcm = 1;
    constexpr quint16 bitsPerValue = 16;
    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << 36 + dataBytes;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32(16) << pcm << quint16(samples.channels) << quint32(samples.rate)
           << quint32(samples.rate * frameBytes) << frameBytes << bitsPerValue;
    stream.writeRawData("data", 4);
    stream << dataBytes;
    return header;
}

Sound soundOfFile(const QString& name, const QByteArray& bytes, const SoundFacts& facts)
{
    const bool isMp3 = facts.kind == SoundFacts::Kind::Mp3;
    return {.name = name,
            .asset = Asset::fromBytes(bytes, isMp3 ? QStringLiteral("mp3") : QStringLiteral("wav")),
            .rate = double(facts.rate),
            .sampleCount = double(facts.frameCount),
            .encoding = facts.kind == SoundFacts::Kind::AdpcmWav ? QStringLiteral("adpcm") : QString()};
}

// Hands each piece of the file to `take`, and gives the facts with the number of frames that there were.
template <typename Take>
Result<SoundFacts> readAllPieces(SoundReader& reader, const Take& take)
{
    if (!reader.facts())
        return reader.facts();
    SoundFacts facts = *reader.facts();
    facts.frameCount = 0;
    for (Samples piece = reader.readPiece(); !piece.values.isEmpty(); piece = reader.readPiece()) {
        facts.frameCount += piece.frameCount();
        take(piece);
    }
    if (facts.frameCount == 0 && reader.facts()->frameCount > 0)
        return damagedSound();
    return facts;
}

} // namespace

Result<SoundFacts> inspectSound(const QByteArray& bytes)
{
    return SoundReader(bytes).facts();
}

Result<Samples> decodeSound(const QByteArray& bytes)
{
    SoundReader reader(bytes);
    QList<float> values;
    values.reserve(reader.facts() ? reader.facts()->frameCount * reader.facts()->channels : 0);
    const Result<SoundFacts> facts =
        readAllPieces(reader, [&values](const Samples& piece) { values.append(piece.values); });
    if (!facts)
        return facts.error();
    return Samples{facts->rate, facts->channels, std::move(values)};
}

SoundLength measureSound(const QByteArray& bytes)
{
    const Result<SoundFacts> facts = inspectSound(bytes);
    return facts ? SoundLength{facts->rate, facts->frameCount} : aacLength(bytes).value_or(SoundLength());
}

QByteArray encodeWav(const Samples& samples, FrameRange range)
{
    QByteArray wav = wavHeader(samples, range.size());
    wav.resize(wavHeaderBytes + range.size() * samples.channels * qsizetype(sizeof(qint16)));
    char* output = wav.data() + wavHeaderBytes;
    for (qsizetype i = range.first * samples.channels; i < range.end * samples.channels; ++i) {
        const float scaled = std::clamp(samples.values[i] * pcmFullScale, -pcmFullScale, pcmFullScale - 1);
        qToLittleEndian(qint16(std::lround(scaled)), output);
        output += sizeof(qint16);
    }
    return wav;
}

QByteArray encodeWav(const Samples& samples)
{
    return encodeWav(samples, {0, samples.frameCount()});
}

Sound soundFromSamples(const QString& name, const Samples& samples)
{
    return soundOfFile(name, encodeWav(samples),
                       {samples.rate, samples.channels, samples.frameCount(), SoundFacts::Kind::PcmWav});
}

bool suitsScratch(const QByteArray& bytes)
{
    const Result<SoundFacts> facts = inspectSound(bytes);
    return facts && facts->kind != SoundFacts::Kind::Other && facts->rate >= lowestRateInChromium
           && bytes.size() <= mostScratchSoundBytes;
}

bool fitsInWav(qsizetype values)
{
    return wavHeaderBytes + values * qsizetype(sizeof(qint16)) <= mostScratchSoundBytes;
}

bool isOverlong(int rate, int channels, qsizetype frames)
{
    return qint64(frames) * channels > mostSoundValues || frames > qint64(rate) * longestSoundSeconds;
}

Result<Sound> soundForScratch(const QString& name, const Samples& samples)
{
    if (isOverlong(samples.rate, samples.channels, samples.frameCount()))
        return overlongSound();
    const Samples playable = samples.rate < lowestRateInChromium ? atRate(samples, lowestUsualRate) : samples;
    if (fitsInWav(playable.values.size()))
        return soundFromSamples(name, playable);
    const QByteArray mp3 = encodeMp3(playable, mostScratchSoundBytes);
    const Result<SoundFacts> facts = inspectSound(mp3);
    return facts ? Result<Sound>(soundOfFile(name, mp3, *facts)) : overlongSound();
}

Result<Sound> importSound(const QString& name, const QByteArray& bytes)
{
    if (!suitsScratch(bytes)) {
        const Result<Samples> samples = decodeSound(bytes);
        return samples ? soundForScratch(name, *samples) : samples.error();
    }
    SoundReader reader(bytes);
    const Result<SoundFacts> facts = readAllPieces(reader, [](const Samples&) {});
    return facts ? Result<Sound>(soundOfFile(name, bytes, *facts)) : facts.error();
}

} // namespace windfall
