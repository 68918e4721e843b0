#include "projects/classroom/exercise.h"

#include "projects/classroom/checks/check_blocks.h"
#include "projects/files/disk.h"
#include "projects/files/text/plain_art.h"

#include <QCoreApplication>

namespace windfall {
namespace {

QString typedInto(const Block& block, QStringView name)
{
    const Input* input = block.input(name);
    return input && input->shadow ? input->shadow->field.value : QString();
}

} // namespace

QList<Check> checksIn(const Sprite& checker)
{
    constexpr double mostMarks = 1000;
    Scripts scripts = checker.scripts;
    std::ranges::stable_sort(scripts, {}, [](const Script& script) { return script.position.y(); });
    QList<Check> checks;
    for (const Script& script : std::as_const(scripts)) {
        if (const Block& hat = script.blocks.first(); hat.opcode == checkHatOpcode) {
            const double marks = Value(typedInto(hat, u"MARKS")).toNumber();
            checks.append({hat.id, typedInto(hat, u"NAME"), std::clamp(marks, 0.0, mostMarks)});
        }
    }
    return checks;
}

QList<Check> Exercise::checks() const
{
    return checksIn(checker);
}

double Exercise::totalMarks() const
{
    double total = 0;
    for (const Check& check : checks())
        total += check.marks;
    return total;
}

QString Exercise::say(const QString& text, const QString& language) const
{
    const LocalisedText translated = translations.value(text);
    return translated.has(language) ? translated.in(language) : text;
}

Exercise Exercise::forLearners() const
{
    Exercise copy = *this;
    copy.answer.reset();
    return copy;
}

Sprite newChecker()
{
    const Result<QByteArray> picture = readFile(QStringLiteral(":/exercises/checker.svg"));
    const QString name = QCoreApplication::translate("Exercise", "Checks");
    Sprite checker{.name = name, .costumes = {Costume(name, Asset::fromBytes(*picture, "svg"), {})}};
    checker.pose.visible = false;
    return checker;
}

Project projectAround(const Sprite& checker)
{
    Project project{
        .sprites = {{.name = "Stage", .isStage = true, .costumes = {defaultCostume(true)}}, checker}};
    project.sprites.last().layer = 1;
    return project;
}

} // namespace windfall
