#pragma once

#include "blocks/value_list.h"

namespace windfall {

// Where a value or a list is: so many bytes from the first of its space.
class Operand {
public:
    // A spare is a bare number, put aside in the middle of a formula.
    enum class Space : quint32 { Register, Constant, Own, Stage, OwnList, StageList, Spare };
    static constexpr size_t spaceCount = size_t(Space::Spare) + 1;

    Operand() = default;
    Operand(Space space, int index) : m_space(space), m_bytes(quint32(index) * bytesOfEach(space)) {}

    Space space() const { return m_space; }
    int index() const { return int(m_bytes / bytesOfEach(m_space)); }
    quint32 bytes() const { return m_bytes; }
    bool isOfStage() const { return m_space == Space::Stage || m_space == Space::StageList; }
    bool operator==(const Operand&) const = default;
    bool operator<(const Operand& other) const
    {
        return std::pair(m_space, m_bytes) < std::pair(other.m_space, other.m_bytes);
    }

private:
    static constexpr quint32 bytesOfEach(Space space)
    {
        if (space == Space::OwnList || space == Space::StageList)
            return sizeof(ValueList);
        return space == Space::Spare ? sizeof(double) : sizeof(Value);
    }

    Space m_space = Space::Register;
    quint32 m_bytes = 0;
};

} // namespace windfall
