#include "interpreter/machine/positions.h"

#include <algorithm>

namespace windfall {
namespace {

// A site with the registers of the call that is there.
template <typename Register>
struct Activation {
    const Program& program;
    int site;
    Register* registers;

    const Site& siteNumbered(int number) const { return program.sites[size_t(number)]; }
    const QStringList& parameters() const
    {
        return program.routines[size_t(siteNumbered(site).routine)].parameters;
    }
};

void copyRegisters(const Activation<const Value>& from, const Activation<Value>& to)
{
    for (qsizetype index = 0; index < to.parameters().size(); ++index) {
        const qsizetype old = from.parameters().lastIndexOf(to.parameters()[index]);
        to.registers[index] = old < 0 ? Value(0) : from.registers[old];
    }
    // A loop that has only now been put around the block has no rounds left.
    for (int loop = to.site; loop >= 0; loop = to.siteNumbered(loop).parent) {
        const Site& now = to.siteNumbered(loop);
        if (now.counter < 0)
            continue;
        int old = from.site;
        while (old >= 0 && from.siteNumbered(old).block != now.block)
            old = from.siteNumbered(old).parent;
        const int counter = old < 0 ? -1 : from.siteNumbered(old).counter;
        to.registers[now.counter] = counter < 0 ? Value(0) : from.registers[counter];
    }
}

} // namespace

bool restsAmidInputs(const Thread& thread, const Program& program)
{
    const Site& site = program.sites[size_t(thread.position.site)];
    return site.begun == site.end && site.parent >= 0
           && program.sites[size_t(site.parent)].block == site.block;
}

void moveOnAfterSleep(Thread& thread, const Program& program)
{
    for (int number = thread.position.site;;) {
        const Site& site = program.sites[size_t(number)];
        if (site.hasNext || (site.parent < 0 && thread.frames.empty())) {
            if (site.parent < 0 && !thread.frames.empty())
                thread.warps = thread.frames.back().callerWarps;
            thread.position = {number, Position::Phase::End};
            return;
        }
        if (site.parent < 0) {
            const CallFrame frame = thread.frames.back();
            thread.frames.pop_back();
            thread.warps = frame.callerWarps;
            thread.base -= frame.call->place.index();
            number = program.siteNumberOf(*frame.call);
            continue;
        }
        number = site.parent;
        if (program.sites[size_t(number)].isLoop()) {
            thread.position = {number, Position::Phase::Again};
            return;
        }
    }
}

std::optional<int> findRoutine(const Program& program, const BlockId& topBlock)
{
    const auto found = std::ranges::find(program.routines, topBlock, &Routine::topBlock);
    return found == program.routines.end() ? std::nullopt
                                           : std::optional(int(found - program.routines.begin()));
}

bool relocate(Thread& thread, const Program& from, const Program& to)
{
    // It goes back to the start of its block, so it must not wake as if that were done.
    if (thread.status == Thread::Status::Asleep && restsAmidInputs(thread, from))
        thread.status = Thread::Status::Running;
    thread.registers.resize(
        std::max(thread.registers.size(), size_t(thread.base) + size_t(from.mostRegisters)));
    std::vector<Value> registers;
    int oldBase = 0;
    int newBase = 0;
    for (size_t level = 0; level <= thread.frames.size(); ++level) {
        CallFrame* frame = level < thread.frames.size() ? &thread.frames[level] : nullptr;
        const int oldSite = frame ? from.siteNumberOf(*frame->call) : thread.position.site;
        const int newSite = to.siteOfBlock.value(from.sites[size_t(oldSite)].block, -1);
        if (newSite < 0 || (frame && to.sites[size_t(newSite)].call < 0))
            return false;
        const Site& site = to.sites[size_t(newSite)];
        registers.resize(size_t(newBase) + size_t(to.mostRegisters));
        copyRegisters({from, oldSite, &thread.registers[size_t(oldBase)]},
                      {to, newSite, &registers[size_t(newBase)]});
        if (level == 0)
            thread.routine = site.routine;
        if (frame) {
            oldBase += frame->call->place.index();
            frame->call = to.codeOf(site.call);
            newBase += frame->call->place.index();
        } else {
            const bool lostItsLoop = thread.position.phase == Position::Phase::Again && !site.isLoop();
            thread.position = {newSite, lostItsLoop ? Position::Phase::End : thread.position.phase};
        }
    }
    thread.base = newBase;
    thread.registers = std::move(registers);
    return true;
}

} // namespace windfall
