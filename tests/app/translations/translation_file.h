#pragma once

#include <QFile>
#include <QStringList>
#include <QXmlStreamReader>

namespace windfall {

// One entry of a Qt translation file.
struct TranslatedText {
    QString context;
    QString source;
    QStringList forms; // More than one where the language has plurals.
    bool isFinished = true;

    QString name() const { return context + ": " + source; }
};

inline QString translationFilePath(const QString& language)
{
    return QStringLiteral(WINDFALL_SOURCE_DIR "/app/ui/translations/windfall_%1.ts").arg(language);
}

// Empty if the file is missing or is not well formed.
inline QList<TranslatedText> readTranslationFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QXmlStreamReader xml(&file);
    QList<TranslatedText> texts;
    QString context;
    bool hasPlurals = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            hasPlurals = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            texts.append({.context = context, .source = xml.readElementText()});
        } else if (xml.name() == u"translation") {
            texts.last().isFinished = !xml.attributes().hasAttribute("type");
            if (!hasPlurals)
                texts.last().forms.append(xml.readElementText());
        } else if (xml.name() == u"numerusform") {
            texts.last().forms.append(xml.readElementText());
        }
    }
    return xml.hasError() ? QList<TranslatedText>() : texts;
}

} // namespace windfall
