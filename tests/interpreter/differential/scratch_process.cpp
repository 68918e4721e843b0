#include "tests/interpreter/differential/scratch_process.h"

#include "projects/files/project_file.h"
#include "tests/support/input_script_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {

Result<Trace> ScratchProcess::run(const Trial& trial)
{
    const Result<QByteArray> file = writeProject(trial.project);
    if (!file)
        return file.error();
    if (m_node.state() == QProcess::NotRunning) {
        m_node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_node.start("node", {m_serverScript});
    }
    const QJsonObject job = {{"project", QString::fromLatin1(file->toBase64())},
                             {"seed", qint64(trial.seed)},
                             {"frames", trial.frames},
                             {"input", QJsonDocument::fromJson(writeInputScript(trial.input)).array()}};
    m_node.write(QJsonDocument(job).toJson(QJsonDocument::Compact) + '\n');

    Trace trace;
    std::optional<QByteArray> line;
    while ((line = readLine()) && *line != "\n")
        trace.append(QJsonDocument::fromJson(*line).object());
    if (!line) {
        stop();
        return Error{"Scratch gave no answer."};
    }
    if (!trace.isEmpty() && trace.last().contains(u"error"))
        return Error{"Scratch failed: " + trace.last().value(u"error").toString()};
    return trace;
}

std::optional<QByteArray> ScratchProcess::readLine()
{
    constexpr int patienceMs = 120'000;
    while (!m_node.canReadLine()) {
        if (!m_node.waitForReadyRead(patienceMs))
            return std::nullopt;
    }
    return m_node.readLine();
}

void ScratchProcess::stop()
{
    m_node.kill();
    m_node.waitForFinished();
    m_node.close();
}

} // namespace windfall
