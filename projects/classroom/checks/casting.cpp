#include "projects/classroom/checks/casting.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr qsizetype mostCastsTried = 6;

enum class Likeness { None, Shape, Looks };

class Audition {
    Q_DECLARE_TR_FUNCTIONS(Casting)

public:
    Audition(const MarkingScheme& scheme, const Project& project, std::function<Verdict(const Cast&)> examine)
        : m_scheme(scheme), m_project(project), m_examine(std::move(examine)),
          m_checks(checksIn(scheme.checker))
    {
    }

    Verdict run() const
    {
        QList<const Part*> open;
        for (const Part& part : m_scheme.parts) {
            if (!spriteCalled(m_project, part.name))
                open.append(&part);
        }
        Verdict verdict = bestAmong(open);
        if (verdict.isPerfect())
            return verdict;

        // A learner who brings a sprite of their own often just hides ours.
        const qsizetype absent = open.size();
        for (const Part& part : m_scheme.parts) {
            if (!open.contains(&part) && wasHidden(part, verdict))
                open.append(&part);
        }
        if (open.size() > absent) {
            if (Verdict other = bestAmong(open); scoreOf(other) > scoreOf(verdict))
                return other;
        } else {
            verdict.warnings += remarksOnUnderstudies(verdict);
        }
        return verdict;
    }

private:
    double scoreOf(const Verdict& verdict) const { return verdict.score(m_checks); }

    static bool wasHidden(const Part& part, const Verdict& verdict)
    {
        return std::ranges::any_of(verdict.results, [&](const CheckResult& result) {
            return result.seen.contains(Observation{observed::hidden, part.name});
        });
    }

    Likeness likenessOf(const Sprite& sprite, const Part& part) const
    {
        const auto isOurs = [&](const Costume& costume) {
            return part.pictures.contains(costume.pictureKey());
        };
        if (std::ranges::any_of(sprite.costumes, isOurs)
            || sprite.name.contains(part.name, Qt::CaseInsensitive))
            return Likeness::Looks;
        const auto isAnothers = [&](const Costume& costume) {
            return m_scheme.starterPictures.contains(costume.pictureKey());
        };
        if (std::ranges::any_of(sprite.costumes, isAnothers) || (!part.isStill && !hasMovingBlocks(sprite)))
            return Likeness::None;
        constexpr double mostStretch = 3;
        const double stretch =
            part.aspect > 0 ? aspectOf(m_project, m_project.indexOf(sprite.id)) / part.aspect : 1;
        // A costume that was painted over keeps its name.
        const auto hasOurName = [&](const Costume& costume) {
            return part.costumeNames.contains(costume.name());
        };
        return (stretch < mostStretch && stretch > 1 / mostStretch)
                       || std::ranges::any_of(sprite.costumes, hasOurName)
                   ? Likeness::Shape
                   : Likeness::None;
    }

    // A sprite that still has a name from the starter is taken to be that one.
    QStringList candidatesFor(const Part& part, Likeness least) const
    {
        QStringList names;
        for (const Likeness wanted : {Likeness::Looks, Likeness::Shape}) {
            for (const Sprite& sprite : m_project.sprites) {
                const QString name = sprite.name.trimmed();
                const bool isTaken = sprite.isStage
                                     || m_scheme.starterNames.contains(name, Qt::CaseInsensitive)
                                     || m_scheme.part(name);
                if (!isTaken && names.size() < mostCastsTried && (wanted >= least || names.isEmpty())
                    && likenessOf(sprite, part) == wanted)
                    names.append(sprite.name);
            }
        }
        return names;
    }

    // A part for which nobody is left keeps its own name.
    QList<Cast> castsFor(const QList<const Part*>& open, Likeness least) const
    {
        QList<Cast> casts = {{}};
        for (const Part* part : open) {
            QList<Cast> longer;
            const QStringList candidates = candidatesFor(*part, least);
            for (const Cast& cast : std::as_const(casts)) {
                for (const QString& name : candidates) {
                    if (!cast.values().contains(name))
                        longer.emplace_back(cast).insert(part->name, name);
                }
            }
            if (!longer.isEmpty())
                casts = longer.mid(0, mostCastsTried);
        }
        return casts;
    }

    Verdict bestAmong(const QList<const Part*>& open) const
    {
        QList<Verdict> verdicts;
        const auto best = [&] {
            return std::ranges::max_element(verdicts, {},
                                            [this](const Verdict& one) { return scoreOf(one); });
        };
        for (const Likeness least : {Likeness::Looks, Likeness::Shape}) {
            if (!verdicts.isEmpty() && scoreOf(*best()) > 0)
                break;
            for (const Cast& cast : castsFor(open, least)) {
                if (std::ranges::find(verdicts, cast, &Verdict::cast) == verdicts.end())
                    verdicts.append(m_examine(cast));
            }
        }
        Verdict chosen = *best();
        for (const Verdict& other : std::as_const(verdicts)) {
            if (const QString doubt = doubtBetween(chosen, other); !doubt.isEmpty()) {
                chosen.warnings.append(doubt);
                break;
            }
        }
        return chosen;
    }

    // Empty unless the other sprite is a real try at the same part, and fares differently.
    QString doubtBetween(const Verdict& chosen, const Verdict& other) const
    {
        for (const auto& [partName, name] : other.cast.asKeyValueRange()) {
            const Sprite& rival = *m_project.spriteNamed(name);
            const bool isRealTry =
                scoreOf(other) > 0 || likenessOf(rival, *m_scheme.part(partName)) == Likeness::Looks;
            if (scoreOf(other) != scoreOf(chosen) && !chosen.cast.values().contains(name) && isRealTry
                && hasMovingBlocks(rival)) {
                return tr("Is \"%1\" or \"%2\" meant to be %3? These marks are for \"%1\". The other gets "
                          "%4.")
                    .arg(chosen.cast.value(partName), name, partName, roundedText(scoreOf(other)));
            }
        }
        return {};
    }

    // The task names its sprite, so the marks are that one's. But the work may be in another.
    QStringList remarksOnUnderstudies(const Verdict& verdict) const
    {
        for (const Part& part : m_scheme.parts) {
            const Sprite* own = spriteCalled(m_project, part.name);
            if (part.isStill || !own)
                continue;
            for (const QString& name : candidatesFor(part, Likeness::Looks).mid(0, 2)) {
                const Sprite& other = *m_project.spriteNamed(name);
                if (!hasMovingBlocks(other) || verdict.cast.values().contains(name))
                    continue;
                Cast cast = verdict.cast;
                cast.insert(part.name, name);
                if (m_examine(cast).isPerfect())
                    return {tr("\"%1\" does what %2 should. These marks are for %2.").arg(name, own->name)};
            }
        }
        return {};
    }

    const MarkingScheme& m_scheme;
    const Project& m_project;
    std::function<Verdict(const Cast&)> m_examine;
    QList<Check> m_checks;
};

} // namespace

const Sprite* spriteCalled(const Project& project, const QString& name)
{
    if (const Sprite* exact = project.spriteNamed(name))
        return exact;
    const auto found = std::ranges::find_if(project.sprites, [&](const Sprite& sprite) {
        return !sprite.isStage && sprite.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
    });
    return found == project.sprites.end() ? nullptr : &*found;
}

Verdict verdictOfBestCast(const MarkingScheme& scheme, const Project& project,
                          const std::function<Verdict(const Cast&)>& examine)
{
    return Audition(scheme, project, examine).run();
}

} // namespace windfall
