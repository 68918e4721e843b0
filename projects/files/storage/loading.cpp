#include "projects/files/storage/loading.h"

#include "projects/files/limits.h"

namespace windfall {
namespace {

constexpr std::array<qsizetype, size_t(Loading::Limit::Count)> loadingLimits = {
    limits::unpackedBytes, limits::jsonBytes, limits::sprites,  limits::blocks,
    limits::blockParts,    limits::things,    limits::listItems};

constexpr qsizetype mostWarnings = 100;

} // namespace

bool Loading::allow(Limit limit, qsizetype amount)
{
    if (amount > left(limit))
        refuse(reasonFor(limit));
    else
        m_used.at(size_t(limit)) += amount;
    return !m_refusal;
}

bool Loading::allowBlock(int depth)
{
    if (depth > limits::nesting)
        refuse(tr("Its blocks are nested more than %1 deep.").arg(limits::nesting));
    return allow(Limit::Blocks);
}

bool Loading::allowBlockParts(qsizetype partsOfOneBlock)
{
    if (partsOfOneBlock > limits::partsPerBlock)
        refuse(tr("One of its blocks has more than %L1 inputs.").arg(limits::partsPerBlock));
    return allow(Limit::BlockParts, partsOfOneBlock);
}

qsizetype Loading::left(Limit limit) const
{
    return loadingLimits.at(size_t(limit)) - m_used.at(size_t(limit));
}

void Loading::refuse(const QString& reason)
{
    if (!m_refusal)
        m_refusal = Error{reason};
}

void Loading::warn(const QString& warning)
{
    if (m_warnings.size() < mostWarnings && !m_warnings.contains(warning))
        m_warnings.append(warning);
    else if (m_warnings.size() == mostWarnings && !m_warnings.contains(warning))
        m_warnings.append(tr("More is damaged than can be listed here."));
}

QString Loading::reasonFor(Limit limit)
{
    const qsizetype most = loadingLimits.at(size_t(limit));
    switch (limit) {
    case Limit::UnpackedBytes:
        return tr("It unpacks to more than %1 MB.").arg(most / limits::megabyte);
    case Limit::BlockText:
        return tr("Its scripts take up more than %1 MB.").arg(most / limits::megabyte);
    case Limit::Sprites:
        return tr("It has more than %L1 sprites.").arg(most);
    case Limit::Blocks:
        return tr("It has more than %L1 blocks.").arg(most);
    case Limit::BlockParts:
        return tr("Its blocks have more than %L1 inputs.").arg(most);
    case Limit::ListItems:
        return tr("Its lists have more than %L1 items.").arg(most);
    default:
        return tr("It has more than %L1 costumes, sounds, variables, lists, messages and comments.")
            .arg(most);
    }
}

} // namespace windfall
