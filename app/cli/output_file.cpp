#include "app/cli/output_file.h"

#include "app/cli/command.h"
#include "projects/files/disk.h"

#include <QFileInfo>

#include <cerrno>

namespace windfall::cli {
namespace {

// Empty for what may be written twice, such as standard output or the null device.
QString placeOnDisk(const QString& path)
{
    const QFileInfo info(path);
    if (path.isEmpty() || path == u"-" || (info.exists() && !info.isFile()))
        return {};
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

} // namespace

Result<> OutputFile::open()
{
    m_file.setFileName(m_path);
    if (m_path != u"-" && !m_file.open(QIODevice::WriteOnly))
        return writeFailure(m_path, errno);
    return {};
}

Result<> OutputFile::write(const QByteArray& bytes)
{
    if (device().write(bytes) != bytes.size())
        return writeFailure(m_path, errno);
    return {};
}

Result<> OutputFile::finish()
{
    auto* file = qobject_cast<QFileDevice*>(&device());
    if (file && !file->flush())
        return writeFailure(m_path, errno);
    return {};
}

Result<> writeResult(const QString& path, const QByteArray& bytes, Console& console)
{
    if (path != u"-")
        return writeFile(path, bytes);
    OutputFile output(path, console);
    const Result<> written = output.write(bytes);
    return written ? output.finish() : written;
}

Result<> checkOutputsAreApart(const QStringList& inputs, const QStringList& outputs)
{
    QStringList taken;
    for (const QString& input : inputs) {
        if (QFileInfo::exists(input))
            taken.append(placeOnDisk(input));
    }
    for (const QString& output : outputs) {
        const QString place = placeOnDisk(output);
        if (!place.isEmpty() && taken.contains(place))
            return Error{CommandText::tr("\"%1\" is named twice and would be overwritten. Pick another name.")
                             .arg(output)};
        taken.append(place);
    }
    return {};
}

} // namespace windfall::cli
