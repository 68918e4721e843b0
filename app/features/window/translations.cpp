#include "app/features/window/translations.h"

#include "blocks/language/block_language.h"

#include <QCoreApplication>
#include <QLocale>

namespace windfall {

QString nearestLanguage(const QStringList& wanted)
{
    const QString& english = BlockLanguage::english().code();
    for (const QString& locale : wanted) {
        const QString& code = BlockLanguage::forLocale(locale).code();
        if (code != english || locale.startsWith(english))
            return code;
    }
    return english;
}

Translations::Translations(const QString& language)
{
    QLocale::setDefault(QLocale(language));
    if (m_qt.load(":/translations/qtbase_" + language + ".qm"))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/translations/windfall_" + language + ".qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace windfall
