#include "app/platform/font_supply.h"

#include "app/platform/browser/page.h"
#include "app/platform/browser/startup.h"
#include "blocks/language/interface_language.h"
#include "sprites/drawing/fonts.h"

#include <QGuiApplication>
#include <QTimer>

// A costume waits for its font, since its letters decide what it touches. The interface does not: it shows
// boxes, and the font is fetched meanwhile.

namespace windfall {
namespace {

class FontSupply final : public QObject {
public:
    FontSupply(QObject* context, FontNews news) : QObject(context), m_news(std::move(news))
    {
        present = this;
    }
    ~FontSupply() override { present = nullptr; }

    static inline FontSupply* present = nullptr;

    // No font may be added while Qt is setting text.
    void noteText(QStringView text)
    {
        constexpr char16_t lastLatinLetter = 0x24F;
        if (std::ranges::none_of(text, [](QChar unit) { return unit.unicode() > lastLatinLetter; }))
            return;
        for (const char32_t character : text.toUcs4()) {
            if (!QChar::isPrint(character) || m_seen.contains(character))
                continue;
            m_seen.insert(character);
            QTimer::singleShot(0, this, [this, character] { findFontFor(character); });
        }
    }

    void noteFailure()
    {
        if (m_news.onMissing)
            QTimer::singleShot(0, this, std::exchange(m_news.onMissing, {}));
    }

private:
    void findFontFor(char32_t character)
    {
        // Qt has the second built in.
        if (hasCharacter(plainFontFamily, character) || hasCharacter(u"DejaVu Sans", character))
            return;
        const QStringView cjkFamily = interfaceLanguage() == u"zh_CN" ? cjkFontFamily : traditionalFontFamily;
        for (const QList<const FontFile*>& files : fontsToTryFor(character, cjkFamily)) {
            if (!isLoaded(*files.first()))
                return fetch(files, character);
            if (hasCharacter(files.first()->family, character))
                return;
        }
    }

    void fetch(const QList<const FontFile*>& files, char32_t character)
    {
        JsValue paths = JsValue::array();
        for (const FontFile* file : files)
            paths.call<void>("push", file->path.toString().toEcmaString());
        const auto take = [this, files, character](const JsValue& hasCome) {
            if (!hasCome.as<bool>())
                return noteFailure();
            if (!isLoaded(*files.first())) {
                for (const FontFile* file : files)
                    loadFont(*file);
                m_news.onArrived();
            }
            findFontFor(character);
        };
        browser::pagePart("supplies").call<void>("fetchThen", paths, browser::callbackOnce(this, take));
    }

    FontNews m_news;
    QSet<char32_t> m_seen;
};

} // namespace

void followFonts(QObject* context, const FontNews& news)
{
    new FontSupply(context, news);
}

void browser::fetchFontsOnDemand()
{
    readFontsWith([](const FontFile& file) {
        const QByteArray packed =
            bytesOf(pagePart("supplies").call<JsValue>("waitFor", file.path.toString().toEcmaString()));
        if (packed.isEmpty() && FontSupply::present)
            FontSupply::present->noteFailure();
        return packed.isEmpty() ? packed : qUncompress(packed);
    });
}

} // namespace windfall

// Qt has no signal for a letter that it cannot draw, so the linker sends by here all the text that it shapes.
extern "C" void __real_hb_buffer_add_utf16(void* buffer, const char16_t* text, int length, unsigned first,
                                           int count);
extern "C" void __wrap_hb_buffer_add_utf16(void* buffer, const char16_t* text, int length, unsigned first,
                                           int count)
{
    if (windfall::FontSupply::present)
        windfall::FontSupply::present->noteText({text + first, count});
    __real_hb_buffer_add_utf16(buffer, text, length, first, count);
}
