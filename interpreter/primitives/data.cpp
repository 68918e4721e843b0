// Reading and writing variables and single list items are instructions: see the compiler.

#include "interpreter/machine/operations.h"
#include "interpreter/machine/run_limits.h"
#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// A list of single letters reads as a word.
Value listAsText(BlockCall& call)
{
    const QList<Value>& list = call.list(0);
    const bool isSpelling =
        std::ranges::all_of(list, [](const Value& item) { return item.isText() && item.text().size() == 1; });
    QString text;
    for (const Value& item : list) {
        if (text.size() > limits::joinedLetters)
            break;
        if (!isSpelling && &item != &list.first())
            text += u' ';
        text += item.toText();
    }
    return allowsText(call.run, text.size()) ? text : QString();
}

void deleteItem(BlockCall& call)
{
    QList<Value>& list = call.list(1);
    if (call.is(0, u"all"))
        list.clear();
    else if (const qsizetype place = listPlace(call.value(0), list.size(), call.run.random); place >= 0)
        list.removeAt(place);
}

void insertItem(BlockCall& call)
{
    QList<Value>& list = call.list(2);
    const qsizetype place = listPlace(call.value(1), list.size() + 1, call.run.random);
    if (place < 0 || place >= longestScriptedList)
        return;
    list.insert(place, call.value(0));
    if (list.size() > longestScriptedList)
        list.removeLast();
}

// From 1, or 0 if it is not there.
double numberOfItem(const QList<Value>& list, const Value& wanted)
{
    const auto found =
        std::ranges::find_if(list, [&](const Value& item) { return Value::equal(item, wanted); });
    return found == list.end() ? 0 : double(found - list.begin() + 1);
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
    primitives.addCommand("data_deleteoflist", deleteItem);
    primitives.addCommand("data_deletealloflist", [](BlockCall& call) { call.list(0).clear(); });
    primitives.addCommand("data_insertatlist", insertItem);
    primitives.addReporter("data_itemnumoflist",
                           [](BlockCall& call) { return numberOfItem(call.list(1), call.value(0)); });
    primitives.addReporter("data_listcontainsitem",
                           [](BlockCall& call) { return numberOfItem(call.list(0), call.value(1)) > 0; });
}

} // namespace windfall
