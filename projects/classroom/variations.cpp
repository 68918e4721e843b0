#include "projects/classroom/variations.h"

#include "blocks/language/interface_language.h"
#include "blocks/notation/writer.h"
#include "projects/classroom/checks/miss_text.h"
#include "sprites/model/mentions.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr qsizetype mostBroken = 12;

Block withoutMouths(Block block)
{
    block.inputs.removeIf([](const Input& input) { return input.name.startsWith(mouthName(0)); });
    block.comment.reset();
    return block;
}

QString firstLineOf(const Block& block, const BlockLanguage& language = BlockLanguage::english())
{
    return writeStack({withoutMouths(block)}, language).section(u'\n', 0, 0);
}

// Blocks that set a start or only decorate may go without harm.
bool doesTheWork(const Block& block)
{
    static const QStringList opcodes = {"motion_changexby",      "motion_changeyby",   "motion_movesteps",
                                        "motion_turnleft",       "motion_turnright",   "motion_pointtowards",
                                        "data_changevariableby", "data_setvariableto", "control_if",
                                        "control_if_else",       "control_repeat",     "control_repeat_until",
                                        "control_forever",       "procedures_call"};
    return opcodes.contains(block.opcode);
}

bool isStep(const Block& block)
{
    return block.opcode.startsWith(u"motion_change") || block.opcode == u"motion_movesteps"
           || block.opcode == u"data_changevariableby";
}

// Gives false if there is none to change. With `onlyFirst`, the others stay.
bool scaleNumbersIn(Block& block, double factor, bool onlyFirst)
{
    bool hasChanged = false;
    for (Input& input : block.inputs) {
        if (input.name.startsWith(mouthName(0)) || input.name == u"TIMES" || (hasChanged && onlyFirst))
            continue;
        if (!input.blocks.isEmpty()) {
            hasChanged = (onlyFirst && scaleNumbersIn(input.blocks.first(), factor, true)) || hasChanged;
        } else if (const double number = input.shadow ? Value(input.shadow->field.value).toNumber() : 0;
                   number != 0) {
            input.shadow->field.value = roundedText(number * factor);
            hasChanged = true;
        }
    }
    return hasChanged;
}

void removeBlock(Stack& stack, const BlockId& id)
{
    stack.removeIf([&](const Block& block) { return block.id == id; });
    for (Block& block : stack) {
        for (Input& input : block.inputs)
            removeBlock(input.blocks, id);
    }
}

class Varier {
    Q_DECLARE_TR_FUNCTIONS(Variations)

public:
    explicit Varier(const Exercise& exercise) : m_starter(exercise.starter), m_answer(exercise.answer.value())
    {
        findLearnersBlocks();
    }

    QList<Variation> all() const
    {
        QList<Variation> harmless = {{tr("with a pause of 2 seconds first"), true, withPause()},
                                     {tr("with other names for its sprites"), true, renamed()},
                                     {tr("with a smaller sprite"), true, smaller()},
                                     {tr("with smaller steps"), true, withSteps(0.6)},
                                     {tr("with bigger steps"), true, withSteps(1.5)}};
        harmless.removeIf([this](const Variation& variation) { return variation.project == m_answer; });
        return harmless + broken();
    }

    static QString lostMarks(const QString& change, const QString& check, const QString& why)
    {
        //: %1 is such as "with a pause first". %3 is a whole sentence.
        return tr("The model answer %1 fails \"%2\". %3").arg(change, check, why);
    }

    static QString keptMarks(const QString& change)
    {
        return tr("The model answer %1 still gets full marks.").arg(change);
    }

private:
    struct Written {
        qsizetype sprite = 0;
        Block block;
    };

    // Those of the answer that the starter's sprite lacks.
    void findLearnersBlocks()
    {
        for (qsizetype index = 0; index < m_answer.sprites.size(); ++index) {
            QStringList given;
            if (const Sprite* before = m_starter.spriteNamed(m_answer.sprites[index].name))
                forEachBlock(before->scripts, [&](const Block& block) { given.append(firstLineOf(block)); });
            forEachBlock(m_answer.sprites[index].scripts, [&](const Block& block) {
                if (doesTheWork(block) && !given.removeOne(firstLineOf(block)))
                    m_written.append({index, block});
            });
        }
    }

    Project withPause() const
    {
        Project project = m_answer;
        for (Sprite& sprite : project.sprites) {
            for (Script& script : sprite.scripts) {
                Block pause = makeBlock(*Catalogue::standard().find("control_wait"));
                pause.inputs.first().shadow.value().field.value = "2";
                if (script.blocks.first().opcode == u"event_whenflagclicked")
                    script.blocks.insert(1, pause);
            }
        }
        return project;
    }

    Project renamed() const
    {
        Project project = m_answer;
        for (qsizetype index = 1; index < project.sprites.size(); ++index) {
            const QString name = tr("Sprite %1").arg(index);
            const QString before = std::exchange(project.sprites[index].name, name);
            for (Sprite& sprite : project.sprites)
                renameInMenus(sprite.scripts, Catalogue::standard(), MenuSource::Sprites, before, name);
        }
        return project;
    }

    Project smaller() const
    {
        Project project = m_answer;
        for (Sprite& sprite : project.sprites)
            sprite.pose.size *= hasMovingBlocks(sprite) ? 0.7 : 1;
        return project;
    }

    // Only numbers that a learner chooses, and not those of the small steps out of the ground.
    Project withSteps(double factor) const
    {
        Project project = m_answer;
        for (const Written& written : m_written) {
            for (Script& script : project.sprites[written.sprite].scripts) {
                if (const auto& procedure = script.blocks.first().procedure; procedure && procedure->warp)
                    continue;
                changeBlocks(
                    script.blocks,
                    [&](const Block& block) { return block.id == written.block.id && isStep(block); },
                    [factor](Block& block) { scaleNumbersIn(block, factor, false); });
            }
        }
        return project;
    }

    QList<Variation> broken() const
    {
        QList<Variation> variations;
        for (const Written& written : m_written) {
            const QString words = firstLineOf(written.block, BlockLanguage::forLocale(interfaceLanguage()));
            Project project = m_answer;
            Scripts& scripts = project.sprites[written.sprite].scripts;
            for (Script& script : scripts)
                removeBlock(script.blocks, written.block.id);
            scripts.removeIf([](const Script& script) { return script.blocks.isEmpty(); });
            variations.append({tr("without \"%1\"").arg(words), false, project});

            Block turned = written.block;
            if (!scaleNumbersIn(turned, -1, true))
                continue;
            project = m_answer;
            changeBlocks(
                project.sprites[written.sprite].scripts,
                [&](const Block& block) { return block.id == turned.id; },
                [&](Block& block) { block = turned; });
            variations.append({tr("with the sign turned in \"%1\"").arg(words), false, project});
        }
        return variations.mid(0, mostBroken);
    }

    const Project& m_starter;
    const Project& m_answer;
    QList<Written> m_written;
};

} // namespace

QList<Variation> variationsOf(const Exercise& exercise)
{
    return Varier(exercise).all();
}

QString misjudgement(const Exercise& exercise, const Variation& variation, const Verdict& verdict)
{
    if (verdict.isPerfect() == variation.isHarmless)
        return {};
    if (!variation.isHarmless)
        return Varier::keptMarks(variation.change);
    const qsizetype index = verdict.checkToExplain(exercise.checks());
    const CheckResult miss = verdict.results.value(index);
    const MissText text(exercise, interfaceLanguage(), verdict.cast);
    return Varier::lostMarks(variation.change, text.say(exercise.checks().value(index).name),
                             miss.expected ? text.whatHappened(miss) : verdict.problemText());
}

} // namespace windfall
