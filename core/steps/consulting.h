#pragma once

#include "packages/package_change.h"
#include "steps/worksite.h"

namespace gpuready {

/// Asks the installers for a plan's steps, before consent.
class Consulting {
public:
    /// `answers` outlives one plan: it is made again after consent, and has to read the same then.
    Consulting(Host& host, const Inventory& machine, Task& task, QMap<QString, Resolution>& answers)
        : m_host(host), m_machine(machine), m_task(task), m_answers(answers)
    {
    }

    Host& host() const { return m_host; }
    const Inventory& machine() const { return m_machine; }

    Result<Resolution> ask(const WheelOrder& order, const Pip& pip);
    /// From then on the order has only the channel that answered.
    Result<Resolution> ask(CondaOrder& order, const QString& python);
    /// Fills in its resolution, and what it breaks.
    Status askAbout(PackageChange& change);

private:
    Result<Resolution> askOnce(const QStringList& question, const std::function<Result<Resolution>()>& asking);

    Host& m_host;
    const Inventory& m_machine;
    Task& m_task;
    QMap<QString, Resolution>& m_answers;
};

} // namespace gpuready
