#include "blocks/language/label.h"

namespace windfall {
namespace {

void appendLabelWords(QList<LabelPart>& parts, QStringView words)
{
    if (!words.trimmed().isEmpty())
        parts.append({.text = words.trimmed().toString()});
}

QStringView iconNameAt(QStringView text)
{
    for (const QStringView name : {u"greenFlag", u"turnRight", u"turnLeft"}) {
        if (text.startsWith(name))
            return name;
    }
    return {};
}

} // namespace

QList<LabelPart> splitLabel(QStringView label)
{
    QList<LabelPart> parts;
    qsizetype wordsStart = 0;
    for (qsizetype at = 0; at + 1 < label.size(); ++at) {
        const QStringView icon = label[at] == u'@' ? iconNameAt(label.mid(at + 1)) : QStringView();
        const int argument = label[at] == u'%' ? label[at + 1].digitValue() - 1 : -1;
        if (icon.isEmpty() && argument < 0)
            continue;
        appendLabelWords(parts, label.mid(wordsStart, at - wordsStart));
        if (argument >= 0)
            parts.append({.kind = LabelPart::Kind::Argument, .argument = argument});
        else
            parts.append({.kind = LabelPart::Kind::Icon, .text = icon.toString()});
        wordsStart = at + 1 + (argument >= 0 ? 1 : icon.size());
    }
    appendLabelWords(parts, label.mid(wordsStart));
    return parts;
}

QList<LabelPart> splitProcedureCode(QStringView code)
{
    QList<LabelPart> parts;
    const auto appendWords = [&](QStringView words) {
        // Scratch puts a backslash before a percent sign that the user typed.
        appendLabelWords(parts, words.toString().replace(QLatin1String("\\%"), QLatin1String("%")));
    };
    qsizetype wordsStart = 0;
    int arguments = 0;
    for (qsizetype at = 0; at + 1 < code.size(); ++at) {
        const bool isEscaped = at > 0 && code[at - 1] == u'\\';
        if (code[at] != u'%' || isEscaped || !QStringView(u"snb").contains(code[at + 1]))
            continue;
        appendWords(code.mid(wordsStart, at - wordsStart));
        parts.append({.kind = LabelPart::Kind::Argument, .text = code[at + 1], .argument = arguments++});
        wordsStart = at + 2;
    }
    appendWords(code.mid(wordsStart));
    return parts;
}

} // namespace windfall
