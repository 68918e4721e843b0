#include "app/platform/browser/page.h"

#include <QHash>
#include <QObject>

#include <emscripten/bind.h>

namespace windfall::browser {
namespace {

class Callback final : public QObject {
public:
    Callback(QObject* context, std::function<void(const Script&)> function, bool isForOneCall)
        : QObject(context), m_function(std::move(function)), m_isForOneCall(isForOneCall)
    {
        living.insert(m_id, this);
    }
    ~Callback() override { living.remove(m_id); }

    Script asScript() const
    {
        return Script::module_property("callBack").call<Script>("bind", Script::null(), m_id);
    }

    // The call may delete the callback's context.
    static void call(int id, Script argument)
    {
        const Callback* callback = living.value(id);
        if (!callback)
            return;
        const std::function<void(const Script&)> function = callback->m_function;
        if (callback->m_isForOneCall)
            delete callback;
        function(argument);
    }

private:
    static inline QHash<int, Callback*> living;
    static inline int lastId = 0;

    int m_id = ++lastId;
    std::function<void(const Script&)> m_function;
    bool m_isForOneCall;
};

EMSCRIPTEN_BINDINGS(windfall)
{
    emscripten::function("callBack", &Callback::call);
}

} // namespace

Script pagePart(const char* name)
{
    return Script::module_property("page")[name];
}

QString textOf(const Script& string)
{
    return QString::fromEcmaString(string);
}

QByteArray bytesOf(const Script& uint8Array)
{
    return QByteArray::fromEcmaUint8Array(uint8Array);
}

Script arrayOf(QByteArrayView bytes)
{
    const auto view =
        emscripten::typed_memory_view(size_t(bytes.size()), reinterpret_cast<const quint8*>(bytes.data()));
    return Script(view).call<Script>("slice");
}

QList<Script> itemsOf(const Script& array)
{
    const std::vector<Script> items = emscripten::vecFromJSArray<Script>(array);
    return {items.begin(), items.end()};
}

Script callback(QObject* context, std::function<void(const Script&)> function)
{
    return (new Callback(context, std::move(function), false))->asScript();
}

Script callbackOnce(QObject* context, std::function<void(const Script&)> function)
{
    return (new Callback(context, std::move(function), true))->asScript();
}

} // namespace windfall::browser
