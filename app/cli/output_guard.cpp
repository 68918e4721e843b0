#include "app/cli/output_guard.h"

#include "app/cli/command.h"
#include "app/platform/disk.h"

#include <QDir>
#include <QFileInfo>

namespace windfall::cli {
namespace {

// How to know an earlier result of a kind.
struct Likeness {
    QStringList endings;
    QList<QByteArray> beginnings;
};

Likeness likenessOf(OutputKind kind)
{
    switch (kind) {
    case OutputKind::Table:
        return {{"csv"}, {"\uFEFFframe", "\uFEFFfile", "\uFEFFlearner"}};
    case OutputKind::Page:
        return {{"html", "htm"}, {"<!DOCTYPE html>\n<html lang="}};
    case OutputKind::Picture:
        return {{"png"}, {"\x89PNG"}};
    case OutputKind::Animation:
        return {{"gif"}, {"GIF8"}};
    case OutputKind::States:
        return {{"json", "jsonl"}, {"{\"frame\":"}};
    case OutputKind::ScriptText:
        break;
    }
    return {{"txt"}, {}};
}

bool holdsOtherWork(const Output& output)
{
    constexpr qint64 lengthOfBeginning = 64;
    QFile file(output.path);
    if (!QFileInfo(file).isFile() || file.size() == 0)
        return false;
    const QByteArray beginning = file.open(QIODevice::ReadOnly) ? file.read(lengthOfBeginning) : QByteArray();
    // Projects, sprites and exercises are zips or from Scratch 1.4, whatever they are called, or else
    // unpacked.
    if (beginning.startsWith("PK\x03\x04") || beginning.startsWith("ScratchV0")
        || QFileInfo(file).fileName() == u"project.json")
        return true;
    const Likeness likeness = likenessOf(output.kind);
    return !likeness.endings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive)
           && std::ranges::none_of(likeness.beginnings,
                                   [&](const QByteArray& bytes) { return beginning.startsWith(bytes); });
}

// Standard output and devices may be written twice.
bool isStream(const QString& path)
{
    const QFileInfo info(path);
    return path.isEmpty() || path == u"-" || (info.exists() && !info.isFile());
}

bool isSamePlace(const QString& path, const QString& other)
{
    const QFileInfo first(path);
    const QFileInfo second(other);
    // Windows and USB sticks take no notice of the letters' case.
    return isSameFile(path, other)
           || (first.fileName().compare(second.fileName(), Qt::CaseInsensitive) == 0
               && isSameFile(first.absolutePath(), second.absolutePath()));
}

} // namespace

Result<> checkOutputs(const QStringList& inputs, const QList<Output>& outputs)
{
    QStringList taken = inputs;
    taken.removeIf([](const QString& input) { return !QFileInfo::exists(input); });
    for (const Output& output : outputs) {
        if (isStream(output.path))
            continue;
        const QString name = QDir::toNativeSeparators(output.path);
        if (std::ranges::any_of(taken, [&](const QString& other) { return isSamePlace(output.path, other); }))
            return Error{CommandText::tr("\"%1\" is named twice and would be overwritten. Pick another name.")
                             .arg(name)};
        if (holdsOtherWork(output)) {
            return Error{
                CommandText::tr("\"%1\" holds other work and would be overwritten. Is the name of the "
                                "file to write missing?")
                    .arg(name)};
        }
        taken.append(output.path);
    }
    return {};
}

} // namespace windfall::cli
