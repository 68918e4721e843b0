#pragma once

#include <QTranslator>

namespace windfall {

// Has the application speak one language for as long as it lives: our own texts from app/ui/translations,
// and Qt's for its standard dialogs.
// It sets the default QLocale, which is how everything else knows the language.
class Translations {
public:
    explicit Translations(const QString& language);

private:
    // A translator reads its bytes where they lie.
    struct Words {
        void install(const QString& file);

        QByteArray bytes;
        QTranslator translator;
    };

    Words m_qt;
    Words m_own;
};

} // namespace windfall
