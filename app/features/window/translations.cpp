#include "app/features/window/translations.h"

#include "app/platform/translation_files.h"

#include <QCoreApplication>
#include <QLocale>

namespace windfall {

void Translations::Words::install(const QString& file)
{
    bytes = translationFile(file);
    if (translator.load(reinterpret_cast<const uchar*>(bytes.constData()), int(bytes.size())))
        QCoreApplication::installTranslator(&translator);
}

Translations::Translations(const QString& language)
{
    // Blocks have the digits 0 to 9 in every language, and so has the Arabic of the Emirates.
    QLocale::setDefault(QLocale(language == u"ar" ? QStringLiteral("ar_AE") : language));
    if (language == u"en")
        return;
    m_qt.install("qtbase_" + language + ".qm");
    m_own.install("windfall_" + language + ".qm");
}

} // namespace windfall
