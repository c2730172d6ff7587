#pragma once

#include "planner/plan.h"
#include "support/machine.h"

namespace gpuready::test {

/// Three environments that want different files of the same names, and copies of those strewn about.
struct RivalEnvironments {
    RivalEnvironments(Machine& machine, quint32 seed, const QString& systemFolder);

    QStringList all;
    /// What the user asks a repair for.
    QStringList chosen;
    std::optional<Placement> target;
};

} // namespace gpuready::test
