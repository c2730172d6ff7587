#pragma once

#include "base/lists.h"
#include "inventory/inventory.h"

namespace gpuready {

/// Those that can be the base of a venv, the newest first.
inline QList<Program> basePythons(const Inventory& machine)
{
    QList<Program> bases = machine.programs;
    bases.removeIf([](const Program& one) {
        return one.architecture == "x86" || one.python.manager == Python::Manager::Embedded;
    });
    std::ranges::stable_sort(bases, std::greater<>(), [](const Program& one) { return one.python.version; });
    return bases;
}

/// The versions that a new environment can have, the installed ones first. Empty when conda can fetch any.
inline QList<Version> obtainablePythons(const Inventory& machine)
{
    if (!machine.condaProgram.isEmpty())
        return {};
    QList<Version> series =
        listOf(basePythons(machine), [](const Program& one) { return majorMinor(one.python.version); });
    constexpr int oldestOfUv = 8;
    constexpr int newestOfUv = 14;
    for (int minor = newestOfUv; !machine.uvProgram.isEmpty() && minor >= oldestOfUv; --minor)
        series.append(Version(3, minor));
    return series;
}

} // namespace gpuready
