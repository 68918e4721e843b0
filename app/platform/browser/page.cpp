#include "app/platform/browser/page.h"

#include <QHash>
#include <QObject>

#include <emscripten/bind.h>

namespace windfall::browser {
namespace {

class Callback final : public QObject {
public:
    Callback(QObject* context, std::function<void(const JsValue&)> function, bool isForOneCall)
        : QObject(context), m_function(std::move(function)), m_isForOneCall(isForOneCall)
    {
        living.insert(m_id, this);
    }
    ~Callback() override { living.remove(m_id); }

    JsValue asFunction() const
    {
        return JsValue::module_property("callBack").call<JsValue>("bind", JsValue::null(), m_id);
    }

    // The call may delete the callback's context.
    static void call(int id, JsValue argument)
    {
        const Callback* callback = living.value(id);
        if (!callback)
            return;
        const std::function<void(const JsValue&)> function = callback->m_function;
        if (callback->m_isForOneCall)
            delete callback;
        function(argument);
    }

private:
    static inline QHash<int, Callback*> living;
    static inline int lastId = 0;

    int m_id = ++lastId;
    std::function<void(const JsValue&)> m_function;
    bool m_isForOneCall;
};

EMSCRIPTEN_BINDINGS(windfall)
{
    emscripten::function("callBack", &Callback::call);
}

} // namespace

JsValue pagePart(const char* name)
{
    return JsValue::module_property("page")[name];
}

QString textOf(const JsValue& string)
{
    return QString::fromEcmaString(string);
}

QByteArray bytesOf(const JsValue& uint8Array)
{
    return QByteArray::fromEcmaUint8Array(uint8Array);
}

JsValue arrayOf(QByteArrayView bytes)
{
    const auto view =
        emscripten::typed_memory_view(size_t(bytes.size()), reinterpret_cast<const quint8*>(bytes.data()));
    return JsValue(view).call<JsValue>("slice");
}

QList<JsValue> itemsOf(const JsValue& array)
{
    const std::vector<JsValue> items = emscripten::vecFromJSArray<JsValue>(array);
    return {items.begin(), items.end()};
}

JsValue callback(QObject* context, std::function<void(const JsValue&)> function)
{
    return (new Callback(context, std::move(function), false))->asFunction();
}

JsValue callbackOnce(QObject* context, std::function<void(const JsValue&)> function)
{
    return (new Callback(context, std::move(function), true))->asFunction();
}

} // namespace windfall::browser
