#include "projects/files/sb3/xml_letters.h"

namespace windfall::sb3 {
namespace {

// The letter itself if XML allows it.
char32_t standInForXml(char32_t letter)
{
    constexpr char32_t controlPictures = U'\u2400';
    // These two stay white space, which matters to a text that spells a number.
    if (letter == U'\v')
        return QChar::LineSeparator;
    if (letter == U'\f')
        return QChar::ParagraphSeparator;
    if (letter < U' ' && !QChar::isSpace(letter))
        return controlPictures + letter;
    if (QChar::isSurrogate(letter) || letter == 0xFFFE || letter == 0xFFFF)
        return QChar::ReplacementCharacter;
    return letter;
}

class ForbiddenLetters {
public:
    const StandIns& standIns() const { return m_standIns; }

    void note(QStringView text)
    {
        for (qsizetype index = 0; index < text.size(); ++index) {
            const char32_t letter = text[index].unicode();
            if (startsSurrogatePair(text.sliced(index)))
                ++index;
            else if (const char32_t standIn = standInForXml(letter); standIn != letter)
                m_standIns.insert(text[index], QChar(standIn));
        }
    }

    void note(const Block& block)
    {
        for (const Field& field : block.fields)
            note(field.value);
        for (const Input& input : block.inputs) {
            if (input.shadow)
                note(input.shadow->field.value);
        }
        if (block.comment)
            note(block.comment->text);
        if (block.procedure) {
            note(block.procedure->code);
            noteEach(block.procedure->parameters, &Parameter::name);
        }
    }

    template <typename Thing, typename TextOf>
    void noteEach(const QList<Thing>& things, TextOf textOf)
    {
        for (const Thing& thing : things)
            note(std::invoke(textOf, thing));
    }

private:
    StandIns m_standIns;
};

} // namespace

StandIns standInsForXml(const Project& project)
{
    ForbiddenLetters letters;
    letters.noteEach(project.messages, &Message::name);
    for (const Sprite& sprite : project.sprites) {
        letters.note(sprite.name);
        letters.noteEach(sprite.variables, &Variable::name);
        letters.noteEach(sprite.lists, &List::name);
        letters.noteEach(sprite.costumes, &Costume::name);
        letters.noteEach(sprite.sounds, &Sound::name);
        letters.noteEach(sprite.comments, &Comment::text);
        forEachBlock(sprite.scripts, [&](const Block& block) { letters.note(block); });
    }
    return letters.standIns();
}

} // namespace windfall::sb3
