#pragma once

#include "projects/headless/input_script.h"
#include "sprites/model/project.h"

#include <QJsonObject>
#include <QProcess>

namespace windfall {

// A project with all that its run depends on.
struct Trial {
    Project project;
    InputScript input;
    quint32 seed = 1;
    int frames = 0;
};

using Trace = QList<QJsonObject>;

// Scratch's virtual machine in a Node process that is kept from one run to the next.
class ScratchProcess {
public:
    explicit ScratchProcess(QString serverScript) : m_serverScript(std::move(serverScript)) {}
    ~ScratchProcess() { stop(); }
    Q_DISABLE_COPY_MOVE(ScratchProcess)

    // Fails if Node cannot be started, or Scratch refuses the project, throws or takes too long.
    Result<Trace> run(const Trial& trial);

private:
    std::optional<QByteArray> readLine();
    void stop();

    QString m_serverScript;
    QProcess m_node;
};

} // namespace windfall
