// Reading and writing variables and single list items are nodes and statements: see the compiler.

#include "interpreter/machine/operations.h"
#include "interpreter/machine/run_limits.h"
#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// A list of single letters reads as a word.
Value listAsText(BlockCall& call)
{
    const ValueList& list = call.list(0);
    const bool isSpelling = std::ranges::all_of(
        list, [](const Value& item) { return item.isSpelt() && item.spelling().size() == 1; });
    QString text;
    for (qsizetype place = 0; place < list.size() && text.size() <= limits::joinedLetters; ++place) {
        if (!isSpelling && place > 0)
            text += u' ';
        text += list.at(place).toText();
    }
    return allowsText(call.run, text.size()) ? text : QString();
}

void insertItem(BlockCall& call)
{
    ValueList& list = call.list(2);
    const qsizetype place = listPlace(call.value(1), list.size() + 1, call.run.random);
    if (place < 0 || place >= longestScriptedList)
        return;
    list.insert(place, call.value(0));
    if (list.size() > longestScriptedList)
        list.removeAt(list.size() - 1);
    list.allowQuickWrites();
}

void deleteAll(BlockCall& call)
{
    call.list(0).clear();
    call.list(0).allowQuickWrites();
}

void showVariable(BlockCall& call, bool visible)
{
    const auto [owner, index] = call.declaration(0);
    call.world.showMonitor(owner.variables[index].id, visible);
}

void showList(BlockCall& call, bool visible)
{
    const auto [owner, index] = call.declaration(0);
    call.world.showMonitor(owner.lists[index].id, visible);
}

} // namespace

void registerData(Primitives& primitives)
{
    primitives.addCommand("data_showvariable", [](BlockCall& call) { showVariable(call, true); });
    primitives.addCommand("data_hidevariable", [](BlockCall& call) { showVariable(call, false); });
    primitives.addCommand("data_showlist", [](BlockCall& call) { showList(call, true); });
    primitives.addCommand("data_hidelist", [](BlockCall& call) { showList(call, false); });

    primitives.addReporter("data_listcontents", listAsText);

    primitives.addCommand("data_deletealloflist", deleteAll);
    primitives.addCommand("data_insertatlist", insertItem);
    primitives.addReporter("data_itemnumoflist",
                           [](BlockCall& call) { return double(call.list(1).find(call.value(0)) + 1); });
    primitives.addReporter("data_listcontainsitem",
                           [](BlockCall& call) { return call.list(0).find(call.value(1)) >= 0; });
}

} // namespace windfall
