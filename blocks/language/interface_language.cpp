#include "blocks/language/interface_language.h"

#include "blocks/language/block_language.h"

#include <QLocale>

#include <atomic>

namespace windfall {
namespace {

std::atomic<const BlockLanguage*> chosenForBlocks = nullptr;

} // namespace

const QStringList& interfaceLanguages()
{
    static const QStringList codes = {"en", "es", "de", "ar", "zh_CN", "zh_TW"};
    return codes;
}

QString interfaceLanguage()
{
    return nearestLanguage({QLocale().name()});
}

QString nearestLanguage(const QStringList& wanted, const QStringList& offered)
{
    for (const QString& name : wanted) {
        const QLocale locale(name);
        for (const QString& code : offered) {
            const QLocale language(code);
            if (language.language() == locale.language() && language.script() == locale.script())
                return code;
        }
    }
    return QStringLiteral("en");
}

const BlockLanguage& blockLanguage()
{
    const BlockLanguage* chosen = chosenForBlocks;
    return chosen ? *chosen : BlockLanguage::forLocale(interfaceLanguage());
}

void setBlockLanguage(const QString& code)
{
    chosenForBlocks = code.isEmpty() ? nullptr : &BlockLanguage::forLocale(code);
}

} // namespace windfall
