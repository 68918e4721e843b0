#include "app/cli/output_file.h"

#include "app/cli/command.h"

#include <QFileDevice>

namespace windfall::cli {
namespace {

Error outputRefused()
{
    return {CommandText::tr("Standard output did not take the result. Is the disk full?")};
}

} // namespace

OutputFile::OutputFile(QString path, Console& console) : m_console(console), m_path(std::move(path)) {}

Result<> OutputFile::open()
{
    if (m_path == u"-")
        return {};
    Result<std::unique_ptr<FileSaver>> file = beginSaving(m_path);
    if (!file)
        return file.error();
    m_file = std::move(*file);
    return {};
}

Result<> OutputFile::write(const QByteArray& bytes)
{
    if (m_file)
        return m_file->write(bytes);
    return m_console.output().write(bytes) == bytes.size() ? Result<>() : outputRefused();
}

Result<> OutputFile::finish()
{
    if (m_file)
        return m_file->commit();
    auto* output = qobject_cast<QFileDevice*>(&m_console.output());
    return !output || output->flush() ? Result<>() : outputRefused();
}

Result<> writeResult(const QString& path, const QByteArray& bytes, Console& console)
{
    OutputFile output(path, console);
    if (Result<> opened = output.open(); !opened)
        return opened;
    if (Result<> written = output.write(bytes); !written)
        return written;
    return output.finish();
}

} // namespace windfall::cli
