#pragma once

#include <QStringView>

#include <algorithm>
#include <array>

namespace windfall::sb3 {

// The commonest small blocks are stored as [code, value] or [code, name, id] in place of an object.
struct CompactBlock {
    int code;
    QStringView opcode;
    QStringView field;

    bool hasId() const { return code >= 11; }
    bool isReporter() const { return code >= 12; }
};

inline constexpr std::array<CompactBlock, 10> compactBlocks = {{
    {4, u"math_number", u"NUM"},
    {5, u"math_positive_number", u"NUM"},
    {6, u"math_whole_number", u"NUM"},
    {7, u"math_integer", u"NUM"},
    {8, u"math_angle", u"NUM"},
    {9, u"colour_picker", u"COLOUR"},
    {10, u"text", u"TEXT"},
    {11, u"event_broadcast_menu", u"BROADCAST_OPTION"},
    {12, u"data_variable", u"VARIABLE"},
    {13, u"data_listcontents", u"LIST"},
}};

template <typename Key, typename Member>
const CompactBlock* findCompactBlock(const Key& key, Member CompactBlock::*member)
{
    const auto found =
        std::ranges::find_if(compactBlocks, [&](const CompactBlock& each) { return each.*member == key; });
    return found == compactBlocks.end() ? nullptr : &*found;
}

// The first item of an input's array, which says what the others are.
enum InputLayout { ShadowOnly = 1, BlockOnly = 2, BlockOverShadow = 3 };

} // namespace windfall::sb3
