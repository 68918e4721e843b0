#include "blocks/catalogue.h"

namespace windfall {

void Catalogue::add(Category category)
{
    for (BlockSpec& spec : category.blocks)
        spec.category = category.id;
    const auto& added = m_categories.emplace_back(std::make_shared<const Category>(std::move(category)));
    for (const BlockSpec& spec : added->blocks)
        m_rows.insert(spec.opcode, &spec);
}

const Category* Catalogue::category(const QString& id) const
{
    for (const auto& category : m_categories) {
        if (category->id == id)
            return category.get();
    }
    return nullptr;
}

QString mouthName(int mouth)
{
    return mouth == 0 ? QStringLiteral("SUBSTACK") : QStringLiteral("SUBSTACK%1").arg(mouth + 1);
}

Block makeBlock(const BlockSpec& spec)
{
    Block block{.id = newId(), .opcode = spec.opcode};
    for (const Argument& argument : spec.arguments) {
        if (argument.isField()) {
            block.fields.append({.name = argument.name, .value = argument.initial});
        } else if (!argument.shadowOpcode.isEmpty()) {
            const Field content{.name = argument.shadowField, .value = argument.initial};
            block.inputs.append({.name = argument.name, .shadow = Shadow{argument.shadowOpcode, content}});
        }
    }
    return block;
}

Shape shapeOf(const BlockSpec& spec, const Block& block)
{
    if (spec.opcode == u"control_stop" && block.fieldValue(u"STOP_OPTION").startsWith(u"other"))
        return Shape::Stack;
    return spec.shape;
}

} // namespace windfall
