#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace windfall {

// A bundled text in each language that it was written in. See interfaceLanguages().
class LocalisedText {
public:
    LocalisedText() = default;
    // Reads {"en": "Ball", "zh_TW": "球"}. A text may be an array of lines.
    static LocalisedText fromJson(const QJsonValue& json);

    // English stands in for a language that is missing.
    QString in(const QString& language) const;
    bool has(const QString& language) const { return !m_texts.value(language).isEmpty(); }
    void set(const QString& language, const QString& text) { m_texts.insert(language, text); }
    QStringList inEveryLanguage() const { return m_texts.values(); }

    bool operator==(const LocalisedText&) const = default;

private:
    QMap<QString, QString> m_texts;
};

} // namespace windfall
