#include "app/features/stage/monitors/monitor_text.h"

namespace windfall {
namespace {

QString reporterWords(const Monitor& monitor, const BlockSpec& spec, const BlockLanguage& language)
{
    QStringList words;
    for (const LabelPart& part : splitLabel(language.label(spec))) {
        if (part.kind == LabelPart::Kind::Words) {
            words.append(part.text);
        } else if (part.kind == LabelPart::Kind::Argument) {
            const Argument& argument = spec.arguments[part.argument];
            words.append(language.menuLabel(argument.menu, monitor.parameters.value(argument.name)));
        }
    }
    return words.join(u' ');
}

} // namespace

QString monitorLabel(const Monitor& monitor, const Project& project, const Catalogue& catalogue,
                     const BlockLanguage& language)
{
    const BlockSpec* spec = catalogue.find(monitor.opcode);
    const QString words = spec ? reporterWords(monitor, *spec, language) : monitor.opcode;
    const Sprite* sprite = project.sprite(monitor.sprite);
    return firstLineOf(sprite && !sprite->isStage ? sprite->name + ": " + words : words);
}

QString monitorText(const Value& value)
{
    if (!value.isNumber() || !std::isfinite(value.quickNumber()))
        return firstLineOf(value.toText());
    return Value(QString::number(value.quickNumber(), 'f', 6).toDouble()).toText();
}

QString firstLineOf(const QString& text)
{
    constexpr qsizetype mostLetters = 300;
    return text.left(mostLetters).replace(u'\n', u' ').replace(u'\r', u' ').replace(u'\t', u' ');
}

} // namespace windfall
