#include "app/platform/user_store.h"

#include "app/platform/browser/page.h"

#include <QCoreApplication>

namespace windfall {
namespace {

class PageClaim final : public Store::Claim {
public:
    explicit PageClaim(JsValue release) : m_release(std::move(release)) {}
    ~PageClaim() override { m_release(); }
    Q_DISABLE_COPY_MOVE(PageClaim)

private:
    JsValue m_release;
};

// See page/store.js, which keeps a copy of everything in memory and writes behind.
class PageStore final : public Store {
    Q_DECLARE_TR_FUNCTIONS(PageStore)

public:
    PageStore()
    {
        m_store.call<void>("onFailure", browser::callback(&m_listener, [this](const JsValue&) {
                               if (onLateFailure)
                                   onLateFailure();
                           }));
    }

    QList<Entry> list(const QString& group) const override
    {
        QList<Entry> entries;
        for (const JsValue& entry :
             browser::itemsOf(m_store.call<JsValue>("list", (group + u'/').toEcmaString())))
            entries.append({browser::textOf(entry["key"]), entry["size"].as<int>()});
        return entries;
    }

    Result<QByteArray> read(const QString& key) const override
    {
        return browser::bytesOf(m_store.call<JsValue>("read", key.toEcmaString()));
    }

    Result<> write(const QString& key, const QByteArray& bytes) override
    {
        const QString fault =
            browser::textOf(m_store.call<JsValue>("write", key.toEcmaString(), browser::arrayOf(bytes)));
        if (fault.isEmpty())
            return {};
        return Error{
            fault == u"full"
                ? tr("This browser has no more room for Windfall. Before you close this page, download "
                     "your work with File > Save.")
                : tr("This browser does not let Windfall keep anything. Before you close this page, "
                     "download your work with File > Save.")};
    }

    void remove(const QString& key) override { m_store.call<void>("remove", key.toEcmaString()); }

    std::unique_ptr<Claim> claim(const QString& name) override
    {
        const auto release = browser::pagePart("claims").call<JsValue>("take", name.toEcmaString());
        return release.isNull() ? nullptr : std::make_unique<PageClaim>(release);
    }

    // A tab can go without warning, and at most five seconds may go with it.
    std::chrono::seconds longestWait() const override { return std::chrono::seconds(3); }
    // All of it is read at every visit.
    qint64 roomForRestorePoints() const override { return qint64(64) << 20; }

private:
    JsValue m_store = browser::pagePart("store");
    QObject m_listener;
};

} // namespace

std::unique_ptr<Store> openUserStore()
{
    return std::make_unique<PageStore>();
}

} // namespace windfall
