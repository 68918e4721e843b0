#pragma once

#include "projects/files/sb/object_table.h"
#include "sprites/audio/samples.h"

namespace windfall::sb {

// A sound of one channel, as plain 16-bit values or in Squeak's ADPCM of 2 to 5 bits a value.
class SoundMedia {
public:
    explicit SoundMedia(Object media);

    int rate() const { return m_rate; }
    // None if it is damaged.
    qint64 sampleCount() const;
    // With the rate and the bits of a value, this tells one sound from another.
    Object data() const { return m_data; }
    int bitsInValue() const { return m_bitsInValue; }

    Samples decode() const;

private:
    Object m_data;
    int m_bitsInValue = 0;
    int m_rate = 0;
};

} // namespace windfall::sb
