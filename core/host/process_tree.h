#pragma once

#include <QProcess>

namespace gpuready {

/// A process with all that it starts. Make it before the process is started.
class ProcessTree {
public:
    explicit ProcessTree(QProcess& process);
    /// What still runs is left running.
    ~ProcessTree(); // NOLINT(performance-trivially-destructible): not on Windows
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Call it once the process has started.
    void adopt();
    /// Returns when they have all ended, or after a few seconds.
    void kill();

private:
    QProcess& m_process;
    /// Windows: the job, and the system's record of the process. Linux: the process group.
    [[maybe_unused]] void* m_job = nullptr;
    [[maybe_unused]] void* m_started = nullptr;
    [[maybe_unused]] qint64 m_group = 0;
};

} // namespace gpuready
