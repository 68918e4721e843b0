#include "blocks/notation/custom_blocks.h"

#include "blocks/notation/symbols.h"

#include <QRegularExpression>

namespace windfall::notation {
namespace {

QString wordsAsCode(QString words)
{
    static const QRegularExpression looksLikeSlot(QStringLiteral("%(?=[snb])"));
    return words.contains(u'%') ? words.replace(looksLikeSlot, QStringLiteral("\\%")) : words;
}

QString slotAsCode(const Piece& slot)
{
    return slot.kind == Piece::Kind::Angle ? QStringLiteral("%b") : QStringLiteral("%s");
}

std::optional<Parameter> declaredParameter(const Piece& slot)
{
    const bool isEmptyRound = slot.kind == Piece::Kind::Number && slot.text.isEmpty();
    if (slot.kind == Piece::Kind::Text || isEmptyRound)
        return Parameter{.id = newId(), .name = slot.text};
    if (!slot.isBlock() || !slot.isOnlyWords())
        return std::nullopt;
    return Parameter{.id = newId(),
                     .name = readName(slot.body),
                     .fallback = slot.kind == Piece::Kind::Angle ? "false" : ""};
}

} // namespace

QString keyOfCode(const QString& code)
{
    QString key;
    for (const LabelPart& part : splitProcedureCode(code))
        key += part.kind == LabelPart::Kind::Argument ? QString(slotMark) : labelKey(part.text);
    return key;
}

QString codeOfCall(const Piece& call)
{
    QStringList words;
    for (const Piece& part : call.parts)
        words.append(part.isSlot() ? slotAsCode(part) : wordsAsCode(part.text));
    return words.join(u' ');
}

bool isDefinition(const Piece& line, const Phrasebook& phrasebook)
{
    // In Portuguese, some of Scratch's own blocks start with the same word.
    return !line.hints.has(u"stack") && !line.hints.has(u"raw") && phrasebook.signatureIn(line)
           && (line.hints.has(u"hat") || !phrasebook.isStatement(line.key()));
}

std::optional<Procedure> declaredProcedure(const Piece& line, const Phrasebook& phrasebook)
{
    Procedure procedure;
    QStringList words;
    for (const Piece& part : phrasebook.signatureIn(line).value_or(QList<Piece>())) {
        if (!part.isSlot()) {
            if (!part.text.isEmpty())
                words.append(wordsAsCode(part.text));
        } else if (const auto parameter = declaredParameter(part)) {
            procedure.parameters.append(*parameter);
            words.append(part.hints.has(u"number") ? QStringLiteral("%n") : slotAsCode(part));
        } else {
            return std::nullopt;
        }
    }
    procedure.code = line.hints.value(u"code").value_or(words.join(u' '));
    return procedure;
}

void CustomBlocks::add(const Procedure& procedure, bool isInText)
{
    if (const auto known = m_byCode.find(procedure.code); known != m_byCode.end()) {
        known->isInText |= isInText;
        return;
    }
    m_byCode.insert(procedure.code, {procedure, isInText});
    QStringList& codes = m_codesByKey[keyOfCode(procedure.code)];
    codes.insert(isInText && !codes.isEmpty() && !withCode(codes.first())->isInText ? 0 : codes.size(),
                 procedure.code);
}

const CustomBlocks::Entry* CustomBlocks::find(const Piece& call) const
{
    if (const auto code = call.hints.value(u"code"))
        return withCode(*code);
    const auto codes = m_codesByKey.find(call.key());
    if (codes == m_codesByKey.end())
        return nullptr;
    const Entry* first = withCode(codes->second.first());
    const Entry* exact = withCode(codeOfCall(call));
    return exact && (exact->isInText || !first->isInText) ? exact : first;
}

const CustomBlocks::Entry* CustomBlocks::withCode(const QString& code) const
{
    const auto found = m_byCode.constFind(code);
    return found == m_byCode.constEnd() ? nullptr : &*found;
}

qsizetype CustomBlocks::countWithKey(const QString& key) const
{
    const auto codes = m_codesByKey.find(key);
    return codes == m_codesByKey.end() ? 0 : codes->second.size();
}

bool CustomBlocks::startsKey(const QString& prefix) const
{
    const auto next = m_codesByKey.lower_bound(prefix);
    return next != m_codesByKey.end() && next->first.startsWith(prefix);
}

} // namespace windfall::notation
