#pragma once

#include <QStringList>
#include <QTranslator>

namespace windfall {

// The first of the user's languages, such as "zh-Hant-HK", that Windfall speaks. Else "en".
QString nearestLanguage(const QStringList& wanted);

// Has the application speak one language for as long as it lives: our own texts from app/ui/translations,
// which are compiled in, and Qt's for its standard dialogs, where those are installed.
// It sets the default QLocale, which is how everything else knows the language.
class Translations {
public:
    explicit Translations(const QString& language);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace windfall
