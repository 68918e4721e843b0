#include "projects/files/html.h"

#include <QLocale>

namespace windfall {

QString htmlPageStart(const QString& language, const QString& title, const QString& styleSheet)
{
    return "<!DOCTYPE html>\n<html lang=\"" + QString(language).replace(u'_', u'-').toHtmlEscaped()
           + (QLocale(language).textDirection() == Qt::RightToLeft ? "\" dir=\"rtl" : "")
           + "\">\n<meta charset=\"utf-8\">\n" + htmlElement("title", title) + "<style>" + styleSheet
           + "</style>\n" + htmlElement("h1", title);
}

QString htmlElement(const QString& tag, const QString& text, const QString& style)
{
    const QString attribute = style.isEmpty() ? QString() : " class=\"" + style + u'"';
    return u'<' + tag + attribute + u'>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString htmlPicture(const QByteArray& png, int width, const QString& description)
{
    return "<img width=\"" + QString::number(width) + "\" alt=\"" + description.toHtmlEscaped()
           + "\" src=\"data:image/png;base64," + png.toBase64() + "\">";
}

} // namespace windfall
