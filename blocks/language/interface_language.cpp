#include "blocks/language/interface_language.h"

#include "blocks/language/block_language.h"

#include <QLocale>

namespace windfall {

QString interfaceLanguage()
{
    return BlockLanguage::forLocale(QLocale().name()).code();
}

} // namespace windfall
