#pragma once

#include "catalog/catalog.h"
#include "host/host.h"
#include "inventory/inventory.h"
#include "packages/package_change.h"

namespace gpuready {

/// Runs pip, uv and conda, with their output relayed to the task and their temporary files in our staging folder.
class PackageTools {
public:
    PackageTools(Host& host, const Inventory& inventory, Task& task)
        : m_host(host), m_inventory(inventory), m_task(task)
    {
    }

    /// Once its packages are fetched: what the change is going to touch. Changes nothing, and fails if the framework
    /// among them has no CUDA.
    Result<ReplacedPackages> foresee(const PackageChange& change) const;
    /// `python` is activated for it, if the inventory has it. Returns what the program printed.
    Result<QByteArray> run(const ToolRun& run, const QString& python, bool relays = true) const;
    /// For a command that changes nothing: what it printed, whether or not it succeeded. Fails only for a cancel.
    Result<QByteArray> ask(const QStringList& words, const QString& python, const QByteArray& input = {}) const;

private:
    Status readWheels(const QString& folder, const CudaMark& mark, ReplacedPackages& step, QStringList& names) const;
    Environment variablesFor(const QString& program, const QString& python) const;
    const Program* find(const QString& python) const;

    Host& m_host;
    const Inventory& m_inventory;
    Task& m_task;
};

} // namespace gpuready
