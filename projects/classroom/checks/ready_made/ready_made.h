#pragma once

#include "interpreter/primitives/block_call.h"
#include "projects/classroom/checks/examination.h"

// Whole checks for the common tasks, as single blocks. Each sets up several situations in fresh runs, and
// judges the motion by its own scale, so that it holds for any speed, size or gravity.

namespace windfall {

struct ReadyMadeCheck {
    const char* opcode;
    void (*run)(BlockCall&, Examination&);
};

void expectFall(BlockCall& call, Examination& exam);
void expectGravity(BlockCall& call, Examination& exam);
void expectLanding(BlockCall& call, Examination& exam);
void expectJump(BlockCall& call, Examination& exam);
void expectBounce(BlockCall& call, Examination& exam);
void expectOrbit(BlockCall& call, Examination& exam);
void expectFallingClones(BlockCall& call, Examination& exam);
void expectStayingOnStage(BlockCall& call, Examination& exam);

inline QList<ReadyMadeCheck> readyMadeChecks()
{
    return {{"checks_falls", expectFall},
            {"checks_gravity", expectGravity},
            {"checks_lands", expectLanding},
            {"checks_jumps", expectJump},
            {"checks_bounces", expectBounce},
            {"checks_orbits", expectOrbit},
            {"checks_clonesFall", expectFallingClones},
            {"checks_staysOnStage", expectStayingOnStage}};
}

} // namespace windfall
