#pragma once

#include "interpreter/compiler/program.h"

namespace windfall {

// Sets in a row, such as the steps of a force law, that give up as one. All but the last can be done over
// without harm, so a NaN may be stored on the way: only what none of the others reads is looked at.
class Chains {
public:
    struct Link {
        int first = 0; // Of its chain. Most statements are a chain by themselves.
        int last = 0;
        bool needsCheck = true;
    };

    Chains(const Program& program, const Routine& routine);

    const Link& of(int statement) const { return m_links[size_t(statement - m_entry)]; }

private:
    int m_entry;
    std::vector<Link> m_links;
};

} // namespace windfall
