#include "blocks/notation/tidy.h"

#include <QRectF>

#include <algorithm>

namespace windfall {
namespace {

constexpr double plainBlockHeight = 48;
constexpr double hatExtraHeight = 40;
constexpr double nestedExtraHeight = 8;
constexpr double mouthExtraHeight = 32;
constexpr double mouthIndent = 16;
constexpr double letterWidth = 8.5;
constexpr double blockPadding = 16;
constexpr double pointedEndsWidth = 40;
constexpr double slotPadding = 36;
constexpr double tidyGap = 48;

bool isMouthInput(const Input& input)
{
    return input.name.startsWith(u"SUBSTACK");
}

double textWidth(const QString& text)
{
    const auto wideLetters =
        std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x2E80; });
    return letterWidth * double(text.size() + wideLetters);
}

// Of the block's own line, without its mouths.
QSizeF rowSize(const Block& block, const Catalogue& catalogue, const BlockLanguage& language)
{
    const BlockSpec* spec = catalogue.find(block.opcode);
    const QString label = spec ? language.label(*spec) : block.opcode;
    QSizeF size(blockPadding + textWidth(label) - textWidth("%1") * double(label.count(u'%')),
                plainBlockHeight);
    if (spec && spec->shape == Shape::Boolean)
        size.rwidth() += pointedEndsWidth;
    if (block.procedure) {
        size.rwidth() += textWidth(block.procedure->code);
        for (const Parameter& parameter : block.procedure->parameters)
            size.rwidth() += slotPadding + textWidth(parameter.name);
    }
    for (const Field& field : block.fields)
        size.rwidth() += slotPadding + textWidth(field.value);
    for (const Input& input : block.inputs) {
        if (isMouthInput(input))
            continue;
        const QSizeF inner =
            input.blocks.isEmpty()
                ? QSizeF(slotPadding + (input.shadow ? textWidth(input.shadow->field.value) : 0), 0)
                : rowSize(input.blocks.first(), catalogue, language);
        size = {size.width() + inner.width(), std::max(size.height(), inner.height() + nestedExtraHeight)};
    }
    if (spec && spec->shape == Shape::Hat)
        size.rheight() += hatExtraHeight;
    return size;
}

// Walks down a stack, and notes how wide it is and beside what each comment belongs.
struct StackMeasure {
    const Catalogue& catalogue;
    const BlockLanguage& language;
    double y = 0;
    double right = 0;
    QHash<BlockId, double> commentYs;
    QList<QRectF> rows;

    // How far right the rows near a comment reach. One long row elsewhere must not push it out of sight.
    double rightBeside(double top, double bottom) const
    {
        double reach = 0;
        for (const QRectF& row : rows) {
            if (row.bottom() > top - tidyGap && row.top() < bottom + tidyGap)
                reach = std::max(reach, row.right());
        }
        return reach;
    }

    void noteComments(const Block& block)
    {
        if (block.comment)
            commentYs.insert(block.id, y);
        for (const Input& input : block.inputs) {
            if (!isMouthInput(input) && !input.blocks.isEmpty())
                noteComments(input.blocks.first());
        }
    }

    void walk(const Stack& stack, double x)
    {
        for (const Block& block : stack) {
            noteComments(block);
            const QSizeF row = rowSize(block, catalogue, language);
            rows.append(QRectF({x, y}, row));
            right = std::max(right, x + row.width());
            y += row.height();
            const BlockSpec* spec = catalogue.find(block.opcode);
            const auto mouths = spec ? spec->mouths : std::ranges::count_if(block.inputs, isMouthInput);
            for (int mouth = 0; mouth < mouths; ++mouth) {
                const Input* input = block.input(mouthName(mouth));
                if (input && !input->blocks.isEmpty())
                    walk(input->blocks, x + mouthIndent);
                else
                    y += mouthExtraHeight;
                y += mouthExtraHeight;
            }
        }
    }
};

bool hasComment(const Block& block)
{
    return block.comment.has_value();
}

// Gives the comment a size for its text, and returns the y below it.
double placeComment(Comment& comment, QPointF position)
{
    constexpr double width = 220;
    constexpr double lineWidth = 180; // Less the margins, and what wrapping leaves unused.
    constexpr double barHeight = 56;
    constexpr double lineHeight = 22;
    double lines = 0;
    for (const QString& paragraph : comment.text.split(u'\n'))
        lines += 1 + std::floor(textWidth(paragraph) / lineWidth);
    comment.position = position;
    comment.size = {width, barHeight + lineHeight * std::min(lines, 20.0)};
    return position.y() + comment.size.height() + nestedExtraHeight;
}

} // namespace

void tidyPositions(Scripts& scripts, QList<Comment>& comments, const Catalogue& catalogue,
                   const BlockLanguage& language)
{
    double y = 0;
    double right = 0;
    for (Script& script : scripts) {
        script.position = {0, y};
        StackMeasure measure{.catalogue = catalogue, .language = language, .y = y};
        measure.walk(script.blocks, 0);
        changeBlocks(script.blocks, hasComment, [&](Block& block) {
            const double top = std::max(y, measure.commentYs.value(block.id));
            y = placeComment(*block.comment, {0, top});
            block.comment->position.setX(measure.rightBeside(top, y) + tidyGap / 2);
            right = std::max(right, block.comment->position.x() + block.comment->size.width() + tidyGap);
        });
        right = std::max(right, measure.right + tidyGap);
        y = std::max(y, measure.y) + tidyGap;
    }
    y = 0;
    for (Comment& comment : comments)
        y = placeComment(comment, {right, y});
}

void movePositions(Scripts& scripts, QList<Comment>& comments, QPointF offset)
{
    for (Script& script : scripts)
        script.position += offset;
    changeBlocks(scripts, hasComment, [&](Block& block) { block.comment->position += offset; });
    for (Comment& comment : comments)
        comment.position += offset;
}

} // namespace windfall
