#include "app/features/editor/palette/palette_contents.h"

#include "app/features/editor/names/choices.h"
#include "app/features/editor/names/names.h"
#include "blocks/edits/signatures.h"

#include <QCoreApplication>

namespace windfall {
namespace {

class PaletteWriter {
    Q_DECLARE_TR_FUNCTIONS(PaletteWriter)

public:
    const Project& project;
    const Sprite& sprite;
    const Pose& pose;
    const Catalogue& catalogue;
    const BlockLanguage& language;
    QList<PaletteEntry> entries;
    QMap<NameKind, QList<Name>> namesByKind;

    void addCategory(const Category& category)
    {
        entries.append({PaletteEntry::Kind::Heading, language.categoryName(category), category.id});
        if (category.id == u"data") {
            entries.append({PaletteEntry::Kind::MakeVariable, tr("Make a Variable")});
            addNamed(NameKind::Variable, &category);
            entries.append(
                {.kind = PaletteEntry::Kind::MakeList, .text = tr("Make a List"), .startsGroup = true});
            addNamed(NameKind::List, catalogue.category("lists"));
        } else if (category.id == u"procedures") {
            entries.append({PaletteEntry::Kind::MakeBlock, tr("Make a Block")});
            addCalls();
        } else {
            addRows(category);
        }
        if (entries.last().kind == PaletteEntry::Kind::Heading && sprite.isStage)
            entries.append({PaletteEntry::Kind::Note, tr("These blocks are for sprites only.")});
    }

private:
    PaletteEntry& addBlock(Block block, const QString& detail = {})
    {
        block.id = "palette/" + block.opcode + u'/' + detail;
        return entries.emplace_back(PaletteEntry{.block = std::move(block)});
    }

    void addCalls()
    {
        QList<Procedure> procedures = proceduresIn(sprite.scripts);
        std::ranges::stable_sort(procedures, [](const Procedure& left, const Procedure& right) {
            return left.code.compare(right.code, Qt::CaseInsensitive) < 0;
        });
        for (const Procedure& procedure : std::as_const(procedures))
            addBlock(makeCall(catalogue, procedure), procedure.code);
    }

    // Many blocks ask, and there may be thousands to sort.
    const QList<Name>& sortedNames(NameKind kind)
    {
        if (!namesByKind.contains(kind))
            namesByKind.insert(kind, namesFor(project, sprite, kind));
        return namesByKind[kind];
    }

    void addNamed(NameKind kind, const Category* category)
    {
        const QList<Name> names = sortedNames(kind);
        for (const Name& name : names)
            addBlock(makeNameReporter(name), name.id).isMonitorable = true;
        if (!names.isEmpty() && category)
            addRows(*category);
    }

    void addRows(const Category& category)
    {
        const UsableBy barred = sprite.isStage ? UsableBy::Sprites : UsableBy::Stage;
        bool startsGroup = false;
        for (const BlockSpec& spec : category.blocks) {
            startsGroup |= spec.startsGroup;
            Block block = makeBlock(spec);
            if (spec.hidden || spec.usableBy == barred || isNameReporter(block))
                continue;
            QStringList taken;
            for (const Argument& argument : spec.arguments)
                fillIn(block, argument, taken);
            PaletteEntry& entry = addBlock(std::move(block));
            entry.startsGroup = std::exchange(startsGroup, false);
            entry.isMonitorable = spec.monitorable;
        }
    }

    // `taken` has what the block's earlier menus show, so that nothing begins by landing on itself.
    void fillIn(Block& block, const Argument& argument, QStringList& taken)
    {
        if (argument.kind == Argument::Kind::Text)
            return setValue(block, argument, language.initialText(argument));
        if (block.opcode.startsWith(u"motion_") && (argument.name == u"X" || argument.name == u"Y"))
            return setValue(block, argument,
                            Value(roundHalfUp(argument.name == u"X" ? pose.x : pose.y)).toText());
        if (argument.menu.source == MenuSource::None)
            return;
        if (const auto kind = nameKindOf(argument.menu.source)) {
            const QList<Name>& names = sortedNames(*kind);
            const auto usual = std::ranges::find(names, argument.initial, &Name::text);
            if (const auto name = usual == names.end() ? names.begin() : usual; name != names.end())
                setValue(block, argument, name->text, name->id);
            return;
        }
        const QList<Choice> choices = choicesFor(project, sprite, language, block, argument);
        auto choice = std::ranges::find(choices, argument.initial, &Choice::value);
        if (choice == choices.end() || argument.menu.source == MenuSource::Backdrops)
            choice = choices.begin();
        if (choice == choices.end())
            return;
        if (taken.contains(choice->value) && std::next(choice) != choices.end())
            ++choice;
        setValue(block, argument, choice->value, choice->id);
        taken.append(choice->value);
    }
};

bool haveTheSameNames(const Sprite& left, const Sprite& right)
{
    const auto isSameData = [](const auto& a, const auto& b) { return a.id == b.id && a.name == b.name; };
    return left.name == right.name && std::ranges::equal(left.variables, right.variables, isSameData)
           && std::ranges::equal(left.lists, right.lists, isSameData)
           && std::ranges::equal(left.costumes, right.costumes, {}, &Costume::name, &Costume::name)
           && std::ranges::equal(left.sounds, right.sounds, {}, &Sound::name, &Sound::name);
}

} // namespace

QList<const Category*> paletteCategories(const Catalogue& catalogue, const QStringList& extensions)
{
    QList<const Category*> categories;
    for (const auto& category : catalogue.categories()) {
        if (category->id != u"lists" && (!category->isExtension || extensions.contains(category->id)))
            categories.append(category.get());
    }
    return categories;
}

QList<PaletteEntry> paletteEntries(const Project& project, const Sprite& sprite, const Pose& pose,
                                   const Catalogue& catalogue, const BlockLanguage& language,
                                   const QStringList& extensions)
{
    PaletteWriter writer{project, sprite, pose, catalogue, language};
    for (const Category* category : paletteCategories(catalogue, extensions))
        writer.addCategory(*category);
    return writer.entries;
}

bool offerTheSame(const Project& left, const Project& right, const SpriteId& sprite)
{
    return left.messages == right.messages && left.extensions == right.extensions && left.sprite(sprite)
           && right.sprite(sprite) && std::ranges::equal(left.sprites, right.sprites, haveTheSameNames)
           && proceduresIn(left.sprite(sprite)->scripts) == proceduresIn(right.sprite(sprite)->scripts);
}

} // namespace windfall
