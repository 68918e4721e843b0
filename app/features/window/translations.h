#pragma once

#include <QStringList>
#include <QTranslator>

namespace windfall {

// The first of the user's languages, such as "zh-Hant-HK", that Windfall speaks. Else "en".
QString nearestLanguage(const QStringList& wanted);
// That of the Windfall which started this process to mark a project, or else English: programs read what
// the command line writes, so it must not change with the system's language.
QString inheritedLanguage();

// Has the application speak one language for as long as it lives: our own texts from app/ui/translations,
// which are compiled in, and Qt's for its standard dialogs, where those are installed.
class Translations {
public:
    explicit Translations(const QString& language);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace windfall
