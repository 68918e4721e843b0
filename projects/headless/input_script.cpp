#include "projects/headless/input_script.h"

#include "projects/files/storage/json.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace windfall {
namespace {

struct InputText {
    Q_DECLARE_TR_FUNCTIONS(InputScript)
};

// Scratch's name for a key, from that name or the browser's, in any case.
std::optional<QString> scratchKeyName(const QString& spelling)
{
    if (spelling.size() == 1)
        return spelling == u" " ? "space" : spelling;
    const QString name = spelling.toLower().remove(u' ');
    if (name == u"space" || name == u"enter")
        return name;
    for (const QString direction : {"left", "right", "up", "down"}) {
        if (name == direction || name == direction + "arrow" || name == "arrow" + direction)
            return direction + " arrow";
    }
    return std::nullopt;
}

std::optional<bool> strictBool(Json json)
{
    const QString spelling = json.toText().toLower();
    if (spelling == u"true" || spelling == u"1")
        return true;
    if (spelling == u"false" || spelling == u"0")
        return false;
    return std::nullopt;
}

std::optional<double> strictNumber(Json json)
{
    const double number = json.toNumber(qQNaN());
    if (std::isnan(number) || json.toValue().isBlank())
        return std::nullopt;
    return number;
}

bool isGiven(Json json)
{
    return json.exists() && json.type() != Json::Type::Null;
}

Result<InputEvent> readKeyEvent(Json json)
{
    const std::optional<QString> key = scratchKeyName(json["key"].toText());
    if (!key) {
        return Error{InputText::tr("There is no key \"%1\". Use one letter or digit, or: space, enter, "
                                   "left arrow, right arrow, up arrow, down arrow.")
                         .arg(json["key"].toText())};
    }
    const std::optional<bool> isDown = strictBool(json["down"]);
    if (!isDown)
        return Error{InputText::tr("\"down\" must be true or false.")};
    return InputEvent(KeyChange{*key, *isDown});
}

Result<InputEvent> readMouseEvent(Json json)
{
    const std::optional<double> x = strictNumber(json["mouse"].at(0));
    const std::optional<double> y = strictNumber(json["mouse"].at(1));
    if (!x || !y || json["mouse"].size() != 2)
        return Error{InputText::tr("\"mouse\" must be two numbers, such as [-120, 40].")};
    const std::optional<bool> isDown = strictBool(json["down"]);
    if (!isDown && isGiven(json["down"]))
        return Error{InputText::tr("\"down\" must be true or false.")};
    return InputEvent(MouseChange{.stagePos = {*x, *y}, .isDown = isDown});
}

Result<InputEvent> readEventContent(Json json)
{
    if (isGiven(json["key"]) + isGiven(json["mouse"]) + isGiven(json["answer"]) != 1)
        return Error{InputText::tr("It must have just one of \"key\", \"mouse\" and \"answer\".")};
    if (isGiven(json["key"]))
        return readKeyEvent(json);
    if (isGiven(json["mouse"]))
        return readMouseEvent(json);
    if (json["answer"].isArray() || json["answer"].isObject())
        return Error{InputText::tr("\"answer\" must be text.")};
    return InputEvent(Answer{json["answer"].toText()});
}

Result<ScriptedEvent> readScriptedEvent(Json json)
{
    constexpr double lastFrame = 1e15;
    // A misspelt "down" would otherwise turn a click into a move without a word.
    const QStringList unknown =
        json.otherMembers({"frame", "key", "mouse", "down", "answer", "comment", "note"}).keys();
    if (!unknown.isEmpty()) {
        return Error{
            InputText::tr("\"%1\" means nothing here. Use: frame, key, mouse, down, answer, comment.")
                .arg(unknown.first())};
    }
    const std::optional<double> frame = strictNumber(json["frame"]);
    if (!frame || *frame < 1 || *frame > lastFrame || *frame != std::floor(*frame))
        return Error{InputText::tr("It needs a \"frame\", which is a whole number from 1 up.")};
    const Result<InputEvent> event = readEventContent(json);
    if (!event)
        return event.error();
    return ScriptedEvent{qint64(*frame), *event};
}

bool isUnicodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    [[maybe_unused]] const QString text = decoder.decode(bytes);
    return !decoder.hasError();
}

Result<JsonDocument> parseInputFile(const QByteArray& bytes)
{
    if (!isUnicodeText(bytes))
        return Error{InputText::tr("It is not UTF-8 text. Save it again as UTF-8.")};
    Result<JsonDocument> document = JsonDocument::parse(bytes);
    if (document && !document->root().isArray())
        return Error{InputText::tr("It must be a list of events between [ and ].")};
    return document;
}

} // namespace

Result<InputScript> readInputScript(const QByteArray& bytes, const QString& fileName)
{
    const Result<JsonDocument> document = parseInputFile(bytes);
    if (!document) {
        //: %2 is a whole sentence that gives the cause.
        return Error{InputText::tr("The input file \"%1\" cannot be used. %2")
                         .arg(fileName, document.error().message)};
    }
    InputScript script;
    for (const Json json : document->root()) {
        const Result<ScriptedEvent> event = readScriptedEvent(json);
        if (!event) {
            //: %3 is a whole sentence that gives the cause.
            return Error{InputText::tr("Event %2 of the input file \"%1\" cannot be used. %3")
                             .arg(fileName, QString::number(script.size() + 1), event.error().message)};
        }
        script.append(*event);
    }
    return script;
}

} // namespace windfall
